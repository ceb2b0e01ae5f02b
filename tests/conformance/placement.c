// Where things go. Each picture is worked out from the definitions, and holds the CPU as well as the GPU.
#include "suite.h"

TEST(flips_apply_the_diagonal_first) {
    static const struct {
        twotri_tile tile;
        const char *rows;
    } cases[] = {
        {1, "RG/BY"},          {2147483649, "GR/YB"}, {1073741825, "BY/RG"},
        {536870913, "RB/GY"},  {2684354561, "BR/YG"}, {0xC0000001, "YB/GR"},
        {0x60000001, "GY/RB"}, {0xE0000001, "YG/BR"}, {0x10000001, "RG/BY"},
    };
    twotri_map *map = square_map(1, 1, 2);
    int layer = add_full_layer(map, add_tile(map, "RG/BY"));
    twotri_view view = view_of(0, 0, 2, 2);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put(map, layer, 0, 0, cases[i].tile);
        assert_both_show(map, &view, cases[i].rows);
    }
    twotri_map_destroy(map);
}

TEST(each_pixel_shows_the_map_under_its_centre) {
    twotri_map *map = square_map(1, 1, 4);
    add_full_layer(map, add_tile(map, "RGBY/CMWK/GRYB/MCKW"));
    twotri_view view = view_of(-1, -1, 6, 3);
    assert_both_show(map, &view, "....../.RGBY./.CMWK.");
    // Pixel centres fall on the corners of texels, and a corner belongs to the texel below and to the right.
    view = view_of(0.5, 0.5, 4, 2);
    assert_both_show(map, &view, "MWK./RYB.");
    view = (twotri_view){.width = 4, .height = 3, .center_x = 1, .center_y = 0.75, .zoom = 2};
    assert_both_show(map, &view, "RRGG/RRGG/CCMM");
    view = (twotri_view){.width = 2, .height = 2, .center_x = 2, .center_y = 2, .zoom = 0.5};
    assert_both_show(map, &view, "MK/CW");
    view = (twotri_view){.width = 4, .height = 4, .center_x = 2, .center_y = 2, .rotation = PI / 2};
    assert_both_show(map, &view, "MGCR/CRMG/KYWB/WBKY");
    twotri_map_destroy(map);
}

TEST(render_order_decides_which_overlapping_tile_is_in_front) {
    // Each tile is twice as wide and high as its cell.
    static const char *const pictures[] = {
        [TWOTRI_RIGHT_DOWN] = "RGG/BYY/BYY",
        [TWOTRI_RIGHT_UP] = "RGG/RGG/BYY",
        [TWOTRI_LEFT_DOWN] = "RRG/BBY/BBY",
        [TWOTRI_LEFT_UP] = "RRG/RRG/BBY",
    };
    for (size_t order = 0; order < COUNT_OF(pictures); order++) {
        twotri_map *map = map_from((twotri_map_desc){
            .width = 2, .height = 2, .cell_width = 1, .cell_height = 1, .render_order = (twotri_render_order)order});
        add_sheet(map, picture_of("RRGGBBYY/RRGGBBYY"), (twotri_tileset_desc){.tile_width = 2, .tile_height = 2});
        int layer = add_plain_layer(map);
        for (int32_t i = 0; i < 4; i++) {
            put(map, layer, i % 2, i / 2, (twotri_tile)i + 1);
        }
        twotri_view view = view_of(0, -1, 3, 3);
        assert_both_show(map, &view, pictures[order]);
        twotri_map_destroy(map);
    }
}

TEST(large_tile_shows_when_its_cell_is_out_of_view) {
    twotri_map *map = square_map(12, 12, 16);
    struct picture tile = picture_create(96, 96, BLUE);
    picture_fill(&tile, (twotri_area){80, 0, 16, 16}, RED);
    put(map, add_plain_layer(map), 0, 10, add_sheet(map, tile, (twotri_tileset_desc){0}));
    twotri_view view = view_of(80, 64, 32, 32);
    assert_both_give(map, &view, 0, 16, RED);
    assert_both_give(map, &view, 15, 31, RED);
    assert_both_give(map, &view, 16, 16, CLEAR);
    assert_both_give(map, &view, 15, 15, CLEAR);
    twotri_map_destroy(map);
}

TEST(diagonal_flip_swaps_a_tall_tiles_sides_and_keeps_its_bottom_left) {
    twotri_map *map = square_map(3, 3, 16);
    struct picture tile = picture_create(16, 32, RED);
    picture_fill(&tile, (twotri_area){0, 16, 16, 16}, GREEN);
    put(map, add_plain_layer(map), 0, 1, add_sheet(map, tile, (twotri_tileset_desc){0}) | TWOTRI_FLIP_DIAGONAL);
    twotri_view view = {.width = 6, .height = 6, .center_x = 24, .center_y = 24, .zoom = 1.0 / 8};
    assert_both_show(map, &view, "....../....../RRGG../RRGG../....../......");
    view = view_of(30, 15, 3, 2);
    assert_both_show(map, &view, ".../GG.");
    twotri_map_destroy(map);
}

TEST(tile_offset_moves_a_tile_and_scales_when_it_is_stretched) {
    twotri_map *map = square_map(3, 1, 4);
    int layer = add_plain_layer(map);
    put(map, layer, 0, 0, add_sheet(map, picture_of("RG"), (twotri_tileset_desc){.offset_x = 1, .offset_y = -2}));
    put(map, layer, 1, 0, add_sheet(map, picture_of("BY"), (twotri_tileset_desc){.fit_to_cell = true}));
    twotri_tileset_desc shapely = {.fit_to_cell = true, .keep_aspect = true, .offset_x = 1};
    put(map, layer, 2, 0, add_sheet(map, picture_of("CM"), shapely));
    twotri_view view = view_of(0, 0, 14, 4);
    assert_both_show(map, &view, "....BBYY....../.RG.BBYY..CCMM/....BBYY..CCMM/....BBYY......");
    twotri_map_destroy(map);
}

/// A tile of one texel shows the bottom left of its cell's box.
static void assert_box_at(twotri_map_desc desc, twotri_block block, int32_t left, int32_t bottom) {
    twotri_map *map = map_from(desc);
    block.tile = add_tile(map, "R");
    assert_succeeds(twotri_map_set_block(map, add_plain_layer(map), block, &error));
    twotri_view view = view_of(left - 1, bottom - 2, 3, 3);
    assert_both_show(map, &view, ".../.R./...");
    twotri_map_destroy(map);
}

TEST(isometric_cells_and_blocks_lie_where_the_formula_says) {
    twotri_map_desc desc = {.orientation = TWOTRI_ISOMETRIC, .width = 8, .height = 5, .elevation_step = 8};
    desc.cell_width = 32;
    desc.cell_height = 16;
    assert_box_at(desc, (twotri_block){.x = 0, .y = 0}, 64, 16);
    assert_box_at(desc, (twotri_block){.x = 3, .y = 1}, 64 + 32, 16 + 32);
    assert_box_at(desc, (twotri_block){.x = 1, .y = 4, .z = 2}, 64 - 48, 16 + 40 - 16);
    desc.cell_width = 7;
    desc.cell_height = 5;
    desc.infinite = true;
    assert_box_at(desc, (twotri_block){.x = 1, .y = 0}, 17, 7);
    assert_box_at(desc, (twotri_block){.x = -7, .y = 0}, -11, -13);
}

TEST(hexagonal_cells_lie_where_the_formula_says_on_both_axes_and_indexes) {
    twotri_map_desc desc = {.orientation = TWOTRI_HEXAGONAL, .infinite = true, .hex_side = 12, .stagger_x = true};
    desc.cell_width = 52;
    desc.cell_height = 24;
    assert_box_at(desc, (twotri_block){.x = 1}, 32, 12 + 24);
    assert_box_at(desc, (twotri_block){.x = 2}, 64, 24);
    assert_box_at(desc, (twotri_block){.x = -1, .y = -1}, -32, 12);
    desc.stagger_even = true;
    assert_box_at(desc, (twotri_block){.x = 1}, 32, 24);
    assert_box_at(desc, (twotri_block){.x = 2, .y = 1}, 64, 36 + 24);
    // Rows of 25 by 24 with a side of 7 have boxes of 24 by 23, and are 15 apart.
    desc = (twotri_map_desc){
        .orientation = TWOTRI_HEXAGONAL, .infinite = true, .hex_side = 7, .cell_width = 25, .cell_height = 24};
    assert_box_at(desc, (twotri_block){.x = 2, .y = 1}, 48 + 12, 15 + 23);
    desc.stagger_even = true;
    assert_box_at(desc, (twotri_block){.x = 2, .y = 1}, 48, 15 + 23);
    assert_box_at(desc, (twotri_block){.x = 0, .y = 2}, 12, 30 + 23);
}

TEST(staggered_cells_are_drawn_where_they_are_picked) {
    twotri_map_desc desc = {
        .orientation = TWOTRI_STAGGERED, .width = 4, .height = 4, .cell_width = 64, .cell_height = 32};
    assert_box_at(desc, (twotri_block){.x = 0, .y = 0}, 0, 32);
    assert_box_at(desc, (twotri_block){.x = 0, .y = 1}, 32, 48);
    twotri_map *map = map_from(desc);
    twotri_cell cell = twotri_map_cell_at(map, TWOTRI_NO_LAYER, (twotri_point){32, 16});
    assert_true(cell.x == 0 && cell.y == 0);
    cell = twotri_map_cell_at(map, TWOTRI_NO_LAYER, (twotri_point){60, 30});
    assert_true(cell.x == 0 && cell.y == 1);
    twotri_map_destroy(map);
}

TEST(oblique_cells_are_sheared_by_their_bottom_left) {
    twotri_map_desc desc = {.orientation = TWOTRI_OBLIQUE, .width = 8, .height = 8, .skew_x = 5, .skew_y = -3};
    desc.cell_width = 16;
    desc.cell_height = 10;
    assert_box_at(desc, (twotri_block){.x = 0, .y = 0}, 5, 10);
    assert_box_at(desc, (twotri_block){.x = 2, .y = 3}, 32 + 20, 40 - 6);
}

TEST(upper_cells_of_a_row_of_shifted_columns_are_drawn_before_its_lower_ones) {
    twotri_map *map = map_from((twotri_map_desc){.orientation = TWOTRI_STAGGERED,
                                                 .stagger_x = true,
                                                 .width = 3,
                                                 .height = 1,
                                                 .cell_width = 2,
                                                 .cell_height = 2});
    add_sheet(map, picture_of("RRGGBB/RRGGBB"), (twotri_tileset_desc){.tile_width = 2, .tile_height = 2});
    int layer = add_plain_layer(map);
    for (int32_t x = 0; x < 3; x++) {
        put(map, layer, x, 0, (twotri_tile)x + 1);
    }
    twotri_view view = view_of(0, 0, 4, 3);
    assert_both_show(map, &view, "RRBB/RGGB/.GG.");
    twotri_map_destroy(map);
}

TEST(hexagonal_turn_bits_turn_a_tile_clockwise_about_its_centre) {
    twotri_map *map = map_from((twotri_map_desc){
        .orientation = TWOTRI_HEXAGONAL, .width = 1, .height = 1, .cell_width = 32, .cell_height = 32, .hex_side = 16});
    // A red spot 12 pixels above the centre, and a green one 12 to the right.
    struct picture tile = picture_create(32, 32, BLUE);
    picture_fill(&tile, (twotri_area){14, 2, 4, 4}, RED);
    picture_fill(&tile, (twotri_area){26, 14, 4, 4}, GREEN);
    int layer = add_full_layer(map, add_sheet(map, tile, (twotri_tileset_desc){0}));
    twotri_view view = view_of(0, 0, 32, 32);
    put(map, layer, 0, 0, 0x20000001);
    assert_both_give(map, &view, 26, 10, RED);
    put(map, layer, 0, 0, 0x10000001);
    assert_both_give(map, &view, 26, 22, RED);
    put(map, layer, 0, 0, 0x30000001);
    assert_both_give(map, &view, 16, 28, RED);
    // Flipped first, the green spot starts on the left, and ends above and left of the centre.
    put(map, layer, 0, 0, 0x20000001 | TWOTRI_FLIP_X);
    assert_both_give(map, &view, 10, 5, GREEN);
    twotri_map_destroy(map);
}

TEST(blocks_are_drawn_by_row_then_by_height_then_along_the_row) {
    twotri_map *map =
        map_from((twotri_map_desc){.width = 2, .height = 2, .cell_width = 1, .cell_height = 1, .elevation_step = 1});
    add_sheet(map, picture_of("RRGGBB/RRGGBB"), (twotri_tileset_desc){.tile_width = 2, .tile_height = 2});
    int layer = add_plain_layer(map);
    twotri_view view = view_of(0, -2, 3, 4);
    assert_succeeds(twotri_map_set_block(map, layer, (twotri_block){0, 0, 1, 1}, &error));
    put(map, layer, 1, 0, 2);
    assert_both_show(map, &view, "RR./RRG/.GG/...");
    assert_succeeds(twotri_map_set_block(map, layer, (twotri_block){0, 1, 0, 3}, &error));
    assert_both_show(map, &view, "RR./RRG/BBG/BB.");
    twotri_map_destroy(map);
}

TEST(loose_tiles_go_over_the_cells_in_the_order_added_even_outside_the_map) {
    twotri_map *map = square_map(2, 1, 2);
    add_sheet(map, picture_of("RRGGBB/RRGGBB"), (twotri_tileset_desc){.tile_width = 2, .tile_height = 2});
    int layer = add_full_layer(map, 1);
    static const twotri_loose_tile tiles[] = {
        {.x = 1, .y = 1, .tile = 2}, {.x = 2, .y = 0, .tile = 3}, {.x = -3, .tile = 2}};
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        assert_succeeds(twotri_map_add_loose_tile(map, layer, &tiles[i], &error));
    }
    twotri_view view = view_of(-3, 0, 7, 3);
    assert_both_show(map, &view, "GG.RRBB/GG.RGBB/....GG.");
    twotri_map_destroy(map);
}

TEST(parallax_factors_multiply_down_through_groups) {
    twotri_map *map = square_map(4, 4, 1);
    twotri_style half = {.parallax_lag = {0.5, 0.5}};
    int layer = add_layer(map, (twotri_layer_desc){.group = add_group(map, 0, half), .style = half});
    put(map, layer, 0, 0, add_tile(map, "R"));
    twotri_view view = {.width = 64, .height = 2};
    assert_both_give(map, &view, 32, 1, RED);
    view.center_x = 100;
    assert_both_give(map, &view, 32 - 25, 1, RED);
    view.no_parallax = true;
    view.center_x = 20;
    assert_both_give(map, &view, 32 - 20, 1, RED);
    twotri_map_destroy(map);
}

TEST(parallax_is_measured_from_the_maps_origin_and_offsets_add) {
    twotri_map *map = map_from(
        (twotri_map_desc){.width = 4, .height = 4, .cell_width = 1, .cell_height = 1, .parallax_origin = {10, 0}});
    twotri_style style = {.offset = {1, 0}, .parallax_lag = {0.5, 0}};
    int group = add_group(map, add_group(map, 0, (twotri_style){.offset = {2, 1}}), (twotri_style){0});
    put(map, add_layer(map, (twotri_layer_desc){.group = group, .style = style}), 0, 0, add_tile(map, "R"));
    twotri_view view = view_of(-1, 0, 6, 2); // The centre is 8 left of the origin, so the layer moves by 3 - 4.
    assert_both_show(map, &view, "....../R.....");
    twotri_map_destroy(map);
}

TEST(layers_with_one_lag_move_apart_by_their_own_parallax_origins) {
    twotri_map *map = map_from(
        (twotri_map_desc){.width = 4, .height = 4, .cell_width = 1, .cell_height = 1, .parallax_origin = {1, 0}});
    twotri_layer_desc desc = {.style.parallax_lag = {0.5, 0}};
    put(map, add_layer(map, desc), 0, 0, add_tile(map, "R"));
    desc.parallax_origin.x = -4;
    put(map, add_layer(map, desc), 0, 0, add_tile(map, "G"));
    twotri_view view = view_of(0, 0, 6, 1);
    assert_both_show(map, &view, ".R.G..");
    view.no_parallax = true;
    assert_both_show(map, &view, "G.....");
    desc.parallax_origin.y = 1e300;
    assert_fails(twotri_map_add_layer(map, &desc, NULL, &error), TWOTRI_ERROR_ARGUMENT, "parallax origin");
    twotri_map_destroy(map);
}

TEST(wrapping_layer_repeats_along_its_axes_only) {
    twotri_map *map = square_map(3, 2, 1);
    int layer = add_layer(map, (twotri_layer_desc){.wrap_x = true});
    put(map, layer, 0, 0, add_tile(map, "R"));
    put(map, layer, 2, 1, add_tile(map, "GB"));
    twotri_view view = view_of(-3, -1, 8, 4);
    assert_both_show(map, &view, "......../R..R..R./B.GB.GB./........");
    assert_succeeds(twotri_map_set_layer(map, layer, &(twotri_layer_desc){.wrap_y = true}, &error));
    assert_both_show(map, &view, ".....GB./...R..../.....GB./...R....");
    twotri_map_destroy(map);
}

TEST(image_layer_starts_at_its_offset_and_may_repeat_or_scale) {
    twotri_map *map = square_map(1, 1, 8);
    twotri_image *image = image_of("KKK/KRG/KBY");
    twotri_layer_desc desc = {
        .kind = TWOTRI_IMAGE_LAYER, .image = image, .source = {1, 1, 2, 2}, .style.offset = {1, 1}};
    int layer = add_layer(map, desc);
    twotri_view view = view_of(0, 0, 6, 3);
    assert_both_show(map, &view, "....../.RG.../.BY...");
    desc.wrap_x = true;
    assert_succeeds(twotri_map_set_layer(map, layer, &desc, &error));
    assert_both_show(map, &view, "....../GRGRGR/YBYBYB");
    desc.wrap_x = false;
    desc.scale.x = 2;
    assert_succeeds(twotri_map_set_layer(map, layer, &desc, &error));
    assert_both_show(map, &view, "....../.RRGG./.BBYY.");
    twotri_image_destroy(image);
    twotri_map_destroy(map);
}

static void assert_object_shows(twotri_map_desc desc, twotri_alignment alignment, twotri_object object,
                                const char *rows) {
    twotri_map *map = map_from(desc);
    object.tile |= add_sheet(map, picture_of("RG"), (twotri_tileset_desc){.object_alignment = alignment});
    int layer = add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER});
    assert_succeeds(twotri_map_add_object(map, layer, &object, &error));
    twotri_view view = view_of(0, 0, 4, 4);
    assert_both_show(map, &view, rows);
    twotri_map_destroy(map);
}

TEST(tile_object_is_aligned_stretched_and_turned_about_its_anchor) {
    twotri_map_desc desc = {.width = 1, .height = 1, .cell_width = 4, .cell_height = 2};
    assert_object_shows(desc, TWOTRI_ALIGN_DEFAULT, (twotri_object){.x = 2, .y = 2}, "..../..RG/..../....");
    assert_object_shows(desc, TWOTRI_ALIGN_TOP_RIGHT, (twotri_object){.x = 2, .y = 2}, "..../..../RG../....");
    assert_object_shows(desc, TWOTRI_ALIGN_CENTER, (twotri_object){.x = 2, .y = 2, .width = 4, .height = 2},
                        "..../RRGG/RRGG/....");
    assert_object_shows(desc, TWOTRI_ALIGN_DEFAULT, (twotri_object){.x = 2, .y = 2, .rotation = PI / 2},
                        "..../..../..R./..G.");
    assert_object_shows(desc, TWOTRI_ALIGN_DEFAULT, (twotri_object){.x = 2, .y = 2, .tile = TWOTRI_FLIP_DIAGONAL},
                        "..R./..G./..../....");
    // (3.5, 2.5) along the isometric axes is 1.75 and 1.25 cells, which is map pixel (3, 3).
    desc.orientation = TWOTRI_ISOMETRIC;
    assert_object_shows(desc, TWOTRI_ALIGN_DEFAULT, (twotri_object){.x = 3.5, .y = 2.5}, "..../..../..RG/....");
    desc.orientation = TWOTRI_OBLIQUE;
    desc.skew_x = 1;
    assert_object_shows(desc, TWOTRI_ALIGN_DEFAULT, (twotri_object){.x = 0, .y = 4}, "..../..../..../..RG");
}

TEST(tile_objects_are_sorted_by_y_unless_the_layer_keeps_their_order) {
    twotri_map *map = square_map(1, 1, 4);
    twotri_layer_desc desc = {.kind = TWOTRI_OBJECT_LAYER};
    int layer = add_layer(map, desc);
    twotri_object low = {.y = 3, .tile = add_tile(map, "R/R")};
    twotri_object high = {.y = 2, .tile = add_tile(map, "G/G")};
    assert_succeeds(twotri_map_add_object(map, layer, &low, &error));
    assert_succeeds(twotri_map_add_object(map, layer, &high, &error));
    twotri_view view = view_of(0, 0, 1, 3);
    assert_both_show(map, &view, "G/R/R");
    desc.index_order = true;
    assert_succeeds(twotri_map_set_layer(map, layer, &desc, &error));
    assert_both_show(map, &view, "G/G/R");
    twotri_map_destroy(map);
}

TEST(view_can_name_hidden_layers_and_they_keep_the_maps_order) {
    twotri_map *map = square_map(1, 1, 3);
    int layers[3];
    layers[1] = add_full_layer(map, add_tile(map, "RRR"));
    layers[0] = add_full_layer(map, add_tile(map, "GG"));
    layers[2] = add_full_layer(map, add_tile(map, "B"));
    restyle(map, layers[0], (twotri_style){.hidden = true});
    twotri_view view = view_of(0, 2, 3, 1);
    assert_both_show(map, &view, "BRR");
    view.layers = layers;
    view.layer_count = 2;
    assert_both_show(map, &view, "GGR");
    view.layer_count = 0;
    assert_both_show(map, &view, "...");
    twotri_map_destroy(map);
}

DEFINE_GROUP(placement, ENTRY(flips_apply_the_diagonal_first), ENTRY(each_pixel_shows_the_map_under_its_centre),
             ENTRY(render_order_decides_which_overlapping_tile_is_in_front),
             ENTRY(large_tile_shows_when_its_cell_is_out_of_view),
             ENTRY(diagonal_flip_swaps_a_tall_tiles_sides_and_keeps_its_bottom_left),
             ENTRY(tile_offset_moves_a_tile_and_scales_when_it_is_stretched),
             ENTRY(isometric_cells_and_blocks_lie_where_the_formula_says),
             ENTRY(hexagonal_cells_lie_where_the_formula_says_on_both_axes_and_indexes),
             ENTRY(staggered_cells_are_drawn_where_they_are_picked),
             ENTRY(oblique_cells_are_sheared_by_their_bottom_left),
             ENTRY(upper_cells_of_a_row_of_shifted_columns_are_drawn_before_its_lower_ones),
             ENTRY(hexagonal_turn_bits_turn_a_tile_clockwise_about_its_centre),
             ENTRY(blocks_are_drawn_by_row_then_by_height_then_along_the_row),
             ENTRY(loose_tiles_go_over_the_cells_in_the_order_added_even_outside_the_map),
             ENTRY(parallax_factors_multiply_down_through_groups),
             ENTRY(parallax_is_measured_from_the_maps_origin_and_offsets_add),
             ENTRY(layers_with_one_lag_move_apart_by_their_own_parallax_origins),
             ENTRY(wrapping_layer_repeats_along_its_axes_only),
             ENTRY(image_layer_starts_at_its_offset_and_may_repeat_or_scale),
             ENTRY(tile_object_is_aligned_stretched_and_turned_about_its_anchor),
             ENTRY(tile_objects_are_sorted_by_y_unless_the_layer_keeps_their_order),
             ENTRY(view_can_name_hidden_layers_and_they_keep_the_maps_order));
