// The nearest filter finds the right texel of the right tile, whatever the sheet and the viewport.
#include "suite.h"

#include "fixtures/spy.h"
#include "fixtures/world.h"

#include <math.h>
#include <twotri_reference.h>

/// Every texel has its own colour: that of its number, row by row.
static struct picture numbered_picture(int32_t width, int32_t height) {
    struct picture picture = picture_create(width, height, CLEAR);
    for (int32_t i = 0; i < width * height; i++) {
        picture_set(&picture, i % width, i / width, color_numbered((uint32_t)i));
    }
    return picture;
}

static void assert_only(const struct picture *picture, twotri_color color, twotri_color other) {
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        int32_t x = i % picture->width;
        int32_t y = i / picture->width;
        if (!colors_are_near(picture_get(picture, x, y), other, 0)) {
            assert_pixel(picture, x, y, color);
        }
    }
}

TEST(flipped_tile_never_shows_its_atlas_neighbour) {
    twotri_map *map = square_map(4, 2, 16);
    struct picture sheet = picture_create(48, 48, MAGENTA);
    picture_fill(&sheet, (twotri_area){16, 16, 16, 16}, GREEN);
    add_sheet(map, sheet, (twotri_tileset_desc){.tile_width = 16, .tile_height = 16});
    int layer = add_plain_layer(map);
    for (int32_t i = 0; i < 8; i++) {
        put(map, layer, i % 4, i / 4, 5 | FLIPS(i));
    }
    for (int step = 0; step < 8; step++) {
        twotri_view view = view_of(-4.5, -4.5, 72, 40);
        view.rotation = step * PI / 4;
        struct picture picture = draw_afresh(map, &view, CLEAR);
        assert_pixel(&picture, 36, 20, GREEN);
        assert_only(&picture, GREEN, CLEAR);
        picture_destroy(&picture);
    }
    twotri_map_destroy(map);
}

TEST(pixel_ratio_changes_neither_what_is_shown_nor_what_is_picked) {
    twotri_map *map = square_map(20, 10, 10);
    add_sheet(map, picture_of("GB"), (twotri_tileset_desc){.tile_width = 1, .tile_height = 1, .fit_to_cell = true});
    int layer = add_full_layer(map, 1);
    put(map, layer, 0, 0, 2);
    put(map, layer, 19, 9, 2);
    static const double ratios[] = {1, 1.25, 2, 2.5};
    for (size_t i = 0; i < COUNT_OF(ratios); i++) {
        twotri_view view = {.center_x = 100, .center_y = 50, .pixel_ratio = ratios[i]};
        view.width = (int32_t)(200 * ratios[i]);
        view.height = (int32_t)(100 * ratios[i]);
        struct picture picture = draw_afresh(map, &view, RED);
        assert_only(&picture, GREEN, BLUE);
        assert_pixel(&picture, (int32_t)(9 * ratios[i]), 0, BLUE);
        assert_pixel(&picture, (int32_t)(11 * ratios[i]), 0, GREEN);
        assert_pixel(&picture, view.width - 1, view.height - 1, BLUE);
        twotri_hit hit;
        assert_true(twotri_map_pick(map, &view, (twotri_point){133, 71}, &hit));
        assert_true(hit.block.x == 13 && hit.block.y == 7);
        picture_destroy(&picture);
    }
    twotri_map_destroy(map);
}

TEST(far_corner_of_a_large_checkerboard_has_the_same_bytes_as_its_near_one) {
    twotri_map *map = square_map(1280, 1280, 80);
    add_sheet(map, numbered_picture(160, 80), (twotri_tileset_desc){.tile_width = 80, .tile_height = 80});
    int layer = add_plain_layer(map);
    twotri_tile row[1281];
    for (size_t x = 0; x < COUNT_OF(row); x++) {
        row[x] = 1 + x % 2;
    }
    for (int32_t y = 0; y < 1280; y++) {
        assert_succeeds(twotri_map_set_tiles(map, layer, (twotri_area){0, y, 1280, 1}, row + y % 2, &error));
    }
    twotri_view view = {
        .width = 199, .height = 150, .center_x = 120.3125, .center_y = 120.5, .zoom = 1.3, .rotation = 0.2};
    struct picture near = draw_afresh(map, &view, CLEAR);
    view.center_x += 1270 * 80;
    view.center_y += 1270 * 80;
    struct picture far = draw_afresh(map, &view, CLEAR);
    assert_matches_reference(&far, map, &view, CLEAR);
    assert_same_picture(&far, &near);
    picture_destroy(&near);
    picture_destroy(&far);
    twotri_map_destroy(map);
}

TEST(tiles_with_high_numbers_are_exact_in_every_flip) {
    static const uint32_t ids[] = {0, 255, 256, 2049, 65535, 65536, 76799};
    twotri_map *map = square_map(8, COUNT_OF(ids), 2);
    add_sheet(map, numbered_picture(600, 512), (twotri_tileset_desc){.tile_width = 2, .tile_height = 2});
    int layer = add_plain_layer(map);
    for (size_t i = 0; i < 8 * COUNT_OF(ids); i++) {
        put(map, layer, (int32_t)i % 8, (int32_t)i / 8, (ids[i / 8] + 1) | FLIPS(i % 8));
    }
    twotri_view view = view_of(0, 0, 16, 2 * COUNT_OF(ids));
    struct picture picture = draw_afresh(map, &view, CLEAR);
    assert_matches_reference(&picture, map, &view, CLEAR);
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        assert_pixel(&picture, 0, 2 * (int32_t)i, color_numbered(ids[i] / 300 * 1200 + ids[i] % 300 * 2));
    }
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

TEST(map_of_more_than_65536_distinct_tiles_shows_them_all_at_once) {
    twotri_map *map = square_map(300, 256, 1);
    add_sheet(map, numbered_picture(300, 256), (twotri_tileset_desc){.tile_width = 1, .tile_height = 1});
    int layer = add_plain_layer(map);
    for (int32_t i = 0; i < 300 * 256; i++) {
        put(map, layer, i % 300, i / 300, (twotri_tile)i + 1);
    }
    struct picture expected = numbered_picture(300, 256);
    twotri_view view = view_of(0, 0, 300, 256);
    for (int layers = 1; layers <= 2; layers++) {
        struct picture picture = draw_afresh(map, &view, CLEAR);
        assert_same_picture(&picture, &expected);
        picture_destroy(&picture);
        // A second layer over it takes every cell off the short path of a plain layer.
        add_full_layer(map, add_tile(map, "r"));
        restyle(map, layers, (twotri_style){.transparency = 1});
    }
    picture_destroy(&expected);
    twotri_map_destroy(map);
}

TEST(empty_cell_shows_no_tile) {
    twotri_map *map = square_map(3, 3, 1);
    add_sheet(map, picture_of("RBR/GKK/RKR"), (twotri_tileset_desc){.tile_width = 1, .tile_height = 1});
    add_full_layer(map, 2);
    put(map, add_plain_layer(map), 1, 1, 4);
    twotri_view view = view_of(0, 0, 4, 3);
    assert_both_show(map, &view, "BBB./BGB./BBB.");
    twotri_map_destroy(map);
}

static void assert_tile_comes_from(twotri_cell sheet, twotri_tileset_desc desc, uint32_t id, twotri_cell corner) {
    int32_t side = desc.tile_height = desc.tile_width;
    twotri_map *map = square_map(1, 1, side);
    add_full_layer(map, add_sheet(map, numbered_picture(sheet.x, sheet.y), desc) + id);
    struct picture expected = picture_create(side, side, CLEAR);
    for (int32_t i = 0; i < side * side; i++) {
        picture_set(&expected, i % side, i / side,
                    color_numbered((uint32_t)((corner.y + i / side) * sheet.x + corner.x + i % side)));
    }
    twotri_view view = view_of(0, 0, side, side);
    struct picture picture = draw_afresh(map, &view, CLEAR);
    assert_same_picture(&picture, &expected);
    assert_matches_reference(&picture, map, &view, CLEAR);
    picture_destroy(&picture);
    picture_destroy(&expected);
    twotri_map_destroy(map);
}

TEST(margin_counts_once_and_spacing_between_tiles) {
    twotri_tileset_desc desc = {.tile_width = 16, .margin = 1, .spacing = 2};
    assert_tile_comes_from((twotri_cell){72, 576}, desc, 127, (twotri_cell){55, 559});
}

TEST(second_row_starts_after_the_last_whole_column) {
    for (int32_t columns = 1; columns <= 64; columns++) {
        assert_tile_comes_from((twotri_cell){30 * columns + 10, 60}, (twotri_tileset_desc){.tile_width = 30},
                               (uint32_t)columns, (twotri_cell){0, 30});
    }
}

TEST(sheet_of_16384_tiles_is_right_to_its_last) {
    const twotri_cell sheet = {1024, 1024};
    twotri_tileset_desc desc = {.tile_width = 8};
    assert_tile_comes_from(sheet, desc, 2047, (twotri_cell){1016, 120});
    assert_tile_comes_from(sheet, desc, 2048, (twotri_cell){0, 128});
    assert_tile_comes_from(sheet, desc, 16383, (twotri_cell){1016, 1016});
}

TEST(tall_isometric_art_with_soft_edges_blends_in_order_across_chunks) {
    twotri_map *map = map_from((twotri_map_desc){
        .orientation = TWOTRI_ISOMETRIC, .width = 70, .height = 70, .cell_width = 64, .cell_height = 32});
    struct picture sheet = picture_create(64 * 4, 48, CLEAR);
    for (int32_t i = 0; i < sheet.width * sheet.height; i++) {
        int32_t x = i % sheet.width;
        int32_t y = i / sheet.width;
        twotri_color color = color_numbered((uint32_t)(x / 64 + y / 8 * 4 + 1));
        color.a = (uint8_t)fmax(0, fmin(255, 40 * (26 - hypot((x % 64 - 31.5) * 0.75, y - 23.5))));
        picture_set(&sheet, x, y, color);
    }
    add_sheet(map, sheet, (twotri_tileset_desc){.tile_width = 64, .tile_height = 48});
    int layer = add_plain_layer(map);
    struct random random = {0};
    for (int32_t i = 0; i < 70 * 70; i++) {
        put(map, layer, i % 70, i / 70, (twotri_tile)random_int(&random, 1, 4));
    }
    twotri_scene *scene = scene_of(map);
    for (int32_t border = 16; border <= 64; border *= 2) {
        twotri_point center = twotri_map_cell_center(map, layer, (twotri_cell){border, border});
        twotri_view view = view_of(center.x - 128, center.y - 80, 256, 128);
        assert_draws_right(scene, map, &view);
    }
    twotri_view whole = {.width = 448, .height = 226, .center_x = 2240, .center_y = 1120, .zoom = 0.1};
    assert_draws_right(scene, map, &whole);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(viewport_of_8192_pixels_is_exact_to_its_ends) {
    for (uint64_t seed = suite.first_seed; seed < suite.first_seed + 4; seed++) {
        struct recipe recipe = recipe_for(seed, WITH_FLIPS);
        recipe.orientation = TWOTRI_ORTHOGONAL;
        recipe.cell_side = 61;
        struct world world = world_create(recipe);
        twotri_layer_desc endless = {.wrap_x = true, .wrap_y = true};
        assert_succeeds(twotri_map_set_layer(world.map, 0, &endless, &error));
        twotri_scene *scene = scene_of(world.map);
        twotri_view view = random_view(&world);
        view.width = seed % 2 ? 8192 : 5;
        view.height = seed % 2 ? 4 : 8191;
        view.zoom = fmax(view.zoom, 0.5);
        assert_draws_right(scene, world.map, &view);
        twotri_scene_destroy(scene);
        world_destroy(&world);
    }
}

TEST(far_corner_of_a_viewport_of_8192_by_8192_is_exact) {
    struct world world = world_create((struct recipe){.seed = suite.first_seed, .cell_side = 13, .map_side = 75});
    twotri_scene *scene = scene_of(world.map);
    static const double zooms[] = {1.0 / 3, 1.7, 255.9};
    for (size_t i = 0; i < COUNT_OF(zooms); i++) {
        // The viewport's bottom right hangs into a small framebuffer, and looks at the middle of the map.
        twotri_view view = {.x = 64 - 8192, .width = 8192, .height = 8192, .zoom = zooms[i], .rotation = 0.7};
        twotri_point corner = twotri_view_screen_to_map(&view, (twotri_point){8160, 8160});
        view.center_x = 487 - corner.x;
        view.center_y = 487 - corner.y;
        struct framebuffer framebuffer = framebuffer_create(&suite.gpu, 64, 64, CLEAR);
        assert_succeeds(twotri_scene_draw(scene, &view, &error));
        struct picture actual = framebuffer_read(&suite.gpu, &framebuffer);
        twotri_capture_options part = {.part = {8128, 8128, 64, 64}, .premultiplied = true};
        twotri_comparison result;
        assert_succeeds(twotri_reference_compare(
            world.map, &view, &part, &(twotri_reference_pictures){.actual = actual.pixels}, &result, &error));
        if (!result.matches) {
            fail_test("at zoom %g: %s", view.zoom, result.summary);
        }
        picture_destroy(&actual);
        framebuffer_destroy(&suite.gpu, &framebuffer);
    }
    twotri_scene_destroy(scene);
    world_destroy(&world);
}

TEST(images_and_tiles_larger_than_the_texture_limit_are_drawn_whole) {
    spy = (struct spy){0};
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){.max_texture_size = 256});
    twotri_map *map = square_map(2, 2, 16);
    struct picture large = numbered_picture(700, 530);
    twotri_image *image = image_from(&large);
    twotri_tile tile = add_sheet(map, large, (twotri_tileset_desc){0});
    add_layer(map, (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER, .image = image, .wrap_x = true});
    put(map, add_plain_layer(map), 1, 0, tile | TWOTRI_FLIP_DIAGONAL | TWOTRI_FLIP_X);
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.image = image, .x = -500, .y = -650, .rotation = 0.1});
    add_sprite(sprites, (twotri_sprite){.tile = tile, .x = 560, .y = -600, .flip_y = true});
    twotri_scene *scene;
    assert_succeeds(scene = twotri_scene_create(renderer, map, &error));

    twotri_view view = {
        .width = 500, .height = 340, .center_x = 380, .center_y = -70, .zoom = 0.27, .sprites = sprites};
    assert_draws_right(scene, map, &view);
    view.zoom = 1;
    assert_draws_right(scene, map, &view);
    assert_in_range(spy.largest_texture_side, 1, 256);
    twotri_scene_destroy(scene);
    twotri_sprites_destroy(sprites);
    twotri_image_destroy(image);
    twotri_map_destroy(map);
    twotri_renderer_destroy(renderer);
}

DEFINE_GROUP(sampling, ENTRY(flipped_tile_never_shows_its_atlas_neighbour),
             ENTRY(pixel_ratio_changes_neither_what_is_shown_nor_what_is_picked),
             ENTRY(far_corner_of_a_large_checkerboard_has_the_same_bytes_as_its_near_one),
             ENTRY(tiles_with_high_numbers_are_exact_in_every_flip),
             ENTRY(map_of_more_than_65536_distinct_tiles_shows_them_all_at_once), ENTRY(empty_cell_shows_no_tile),
             ENTRY(margin_counts_once_and_spacing_between_tiles), ENTRY(second_row_starts_after_the_last_whole_column),
             ENTRY(sheet_of_16384_tiles_is_right_to_its_last),
             ENTRY(tall_isometric_art_with_soft_edges_blends_in_order_across_chunks),
             ENTRY(viewport_of_8192_pixels_is_exact_to_its_ends),
             ENTRY(far_corner_of_a_viewport_of_8192_by_8192_is_exact),
             ENTRY(images_and_tiles_larger_than_the_texture_limit_are_drawn_whole));
