// Sprites and snapping. Each picture is worked out from the definitions, and holds the CPU as well as the GPU.
#include "suite.h"

#include <math.h>
#include <stdlib.h>

static void assert_sprite_shows(twotri_map *map, twotri_view view, twotri_sprite sprite, const char *rows) {
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, sprite);
    view.sprites = sprites;
    assert_both_show(map, &view, rows);
    twotri_sprites_destroy(sprites);
}

TEST(sprite_is_flipped_then_scaled_and_turned_about_its_origin) {
    twotri_map *map = square_map(1, 1, 4);
    twotri_tile tile = add_sheet(map, picture_of("RG"), (twotri_tileset_desc){.offset_x = 9});
    twotri_view view = view_of(0, 0, 4, 3);
    twotri_sprite sprite = {.tile = tile, .x = 2, .y = 1, .origin = {1, 0}};
    assert_sprite_shows(map, view, sprite, "..../.RG./....");
    sprite.flip_x = true;
    assert_sprite_shows(map, view, sprite, "..../.GR./....");
    sprite.scale = (twotri_point){2, 1};
    assert_sprite_shows(map, view, sprite, "..../GGRR/....");
    sprite.rotation = PI / 2;
    assert_sprite_shows(map, view, sprite, ".G../.R../.R..");
    sprite.has_scale = true;
    assert_sprite_shows(map, view, sprite, ".G../.R../.R..");
    sprite.scale.y = 0;
    assert_sprite_shows(map, view, sprite, "..../..../....");
    assert_sprite_shows(map, view, (twotri_sprite){.tile = tile | TWOTRI_FLIP_DIAGONAL, .flip_y = true},
                        "G.../R.../....");
    twotri_map_destroy(map);
}

TEST(sprite_on_the_screen_ignores_the_camera_and_is_measured_in_window_units) {
    twotri_map *map = square_map(1, 1, 4);
    twotri_view view = {.width = 6, .height = 2, .center_x = 900, .zoom = 3, .rotation = 1, .pixel_ratio = 2};
    twotri_sprite sprite = {.tile = add_tile(map, "RG"), .x = 1, .place = TWOTRI_SPRITE_ON_SCREEN};
    assert_sprite_shows(map, view, sprite, "..RRGG/..RRGG");
    twotri_map_destroy(map);
}

TEST(sprite_above_a_layer_moves_with_it_and_is_behind_the_next) {
    twotri_map *map = square_map(1, 1, 1);
    int back = add_full_layer(map, add_tile(map, "RRR"));
    int front = add_full_layer(map, add_tile(map, "..B"));
    restyle(map, back, (twotri_style){.offset = {1, 0}});
    twotri_sprite sprite = {.tile = add_tile(map, "GG"), .place = TWOTRI_SPRITE_ABOVE_LAYER, .layer = back};
    twotri_view view = view_of(0, 0, 4, 1);
    assert_sprite_shows(map, view, sprite, ".GBR");
    view.layers = &front;
    view.layer_count = 1;
    assert_sprite_shows(map, view, sprite, "..B.");
    twotri_map_destroy(map);
}

TEST(sprite_in_a_layer_is_sorted_by_its_foot_and_wins_a_tie) {
    twotri_map *map = square_map(1, 4, 2);
    int layer = add_plain_layer(map);
    put(map, layer, 0, 1, add_tile(map, "R/R/R/R"));
    twotri_sprite sprite = {.tile = add_tile(map, "GG"), .y = 1, .place = TWOTRI_SPRITE_IN_LAYER, .layer = layer};
    twotri_view view = view_of(0, 1, 2, 1);
    sprite.foot_offset = 2.99;
    assert_sprite_shows(map, view, sprite, "RG");
    sprite.foot_offset = 3;
    assert_sprite_shows(map, view, sprite, "GG");
    sprite.z = -0.5;
    assert_sprite_shows(map, view, sprite, "RG");
    twotri_map_destroy(map);
}

TEST(sprite_between_translucent_tiles_is_blended_in_its_place) {
    twotri_map *map = square_map(1, 2, 1);
    int layer = add_plain_layer(map);
    put(map, layer, 0, 0, add_tile(map, "R"));
    put(map, layer, 0, 1, add_tile(map, "b/."));
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites,
               (twotri_sprite){
                   .tile = add_tile(map, "g"), .foot_offset = 1.5, .place = TWOTRI_SPRITE_IN_LAYER, .layer = layer});
    twotri_view view = view_of(0, 0, 1, 1);
    view.sprites = sprites;
    assert_both_blend(map, &view, 0, 0, (twotri_color){63, 64, 128, 255});
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

static int count_pixels(const struct picture *picture, twotri_area area, twotri_color color) {
    int count = 0;
    for (int32_t i = 0; i < area.width * area.height; i++) {
        count += colors_are_near(picture_get(picture, area.x + i % area.width, area.y + i / area.width), color, 0);
    }
    return count;
}

TEST(colour_keyed_sprite_changes_only_its_own_pixels_and_is_cut_at_the_edge) {
    twotri_map *map = square_map(20, 7, 2);
    add_full_layer(map, add_tile(map, "WK/KW"));
    struct picture art = picture_of("MMRRRMM/MRRMRRM/RRMMMRR/MRRMRRM/MMRRRMM");
    twotri_image_desc desc = {
        .pixels = art.pixels, .width = 7, .height = 5, .has_color_key = true, .color_key = MAGENTA};
    twotri_image *image;
    assert_succeeds(image = twotri_image_create(&desc, &error));
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.image = image, .x = 2, .y = 2});
    add_sprite(sprites, (twotri_sprite){.image = image, .x = 14, .y = 6});
    add_sprite(sprites, (twotri_sprite){.image = image, .x = 36, .y = 9});
    twotri_view view = view_of(0, 0, 40, 14);
    view.sprites = sprites;

    struct picture picture = draw_afresh(map, &view, CLEAR);
    assert_matches_reference(&picture, map, &view, CLEAR);
    const twotri_area all = {0, 0, 40, 14};
    assert_int_equal(count_pixels(&picture, (twotri_area){2, 2, 7, 5}, RED), 18);
    assert_int_equal(count_pixels(&picture, (twotri_area){14, 6, 7, 5}, RED), 18);
    assert_int_equal(count_pixels(&picture, (twotri_area){36, 9, 4, 5}, RED), 10);
    assert_int_equal(count_pixels(&picture, all, WHITE) + count_pixels(&picture, all, BLACK), 40 * 14 - 46);
    picture_destroy(&picture);
    picture_destroy(&art);
    twotri_sprites_destroy(sprites);
    twotri_image_destroy(image);
    twotri_map_destroy(map);
}

/// A diamond of 32 by 16 that is drawn down by 8 pixels into a block, whose top is its cell's own diamond.
static twotri_tile add_cube(twotri_map *map, twotri_color color) {
    struct picture cube = picture_create(32, 24, CLEAR);
    for (int32_t x = 0; x < 32; x++) {
        int32_t inset = abs(2 * x - 31) / 4;
        picture_fill(&cube, (twotri_area){x, inset, 1, 24 - 2 * inset}, color);
    }
    return add_sheet(map, cube, (twotri_tileset_desc){.offset_y = 8});
}

static int pixels_shown_of_figure(twotri_map *map, twotri_tile figure, twotri_block place) {
    twotri_rect box = twotri_map_cell_box(map, 0, (twotri_cell){place.x, place.y});
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.tile = figure,
                                        .x = box.x + 16,
                                        .y = box.y + 8,
                                        .origin = {4, 24},
                                        .foot_offset = 8,
                                        .z = place.z,
                                        .place = TWOTRI_SPRITE_IN_LAYER});
    twotri_view view = view_of(96, 0, 64, 128);
    view.sprites = sprites;
    struct picture picture = draw_afresh(map, &view, CLEAR);
    assert_matches_reference(&picture, map, &view, CLEAR);
    int count = count_pixels(&picture, (twotri_area){0, 0, 64, 128}, RED);
    picture_destroy(&picture);
    twotri_sprites_destroy(sprites);
    return count;
}

TEST(figure_walks_behind_in_front_of_and_on_top_of_blocks) {
    twotri_map *map = map_from((twotri_map_desc){.orientation = TWOTRI_ISOMETRIC,
                                                 .width = 8,
                                                 .height = 8,
                                                 .cell_width = 32,
                                                 .cell_height = 16,
                                                 .elevation_step = 8});
    int layer = add_full_layer(map, add_cube(map, GREEN));
    twotri_tile stone = add_cube(map, BLUE);
    for (int32_t i = 0; i < 8; i++) {
        twotri_block block = {3 + i % 2, 3 + i / 2 % 2, 1 + i / 4, stone};
        assert_succeeds(twotri_map_set_block(map, layer, block, &error));
    }
    twotri_tile figure = add_sheet(map, picture_create(8, 24, RED), (twotri_tileset_desc){0});
    const int whole = 8 * 24;
    assert_in_range(pixels_shown_of_figure(map, figure, (twotri_block){.x = 2, .y = 2}), 1, whole - 1);
    assert_int_equal(pixels_shown_of_figure(map, figure, (twotri_block){.x = 5, .y = 5}), whole);
    assert_int_equal(pixels_shown_of_figure(map, figure, (twotri_block){.x = 3, .y = 3, .z = 2}), whole);
    twotri_map_destroy(map);
}

TEST(text_is_drawn_glyph_by_glyph_and_line_by_line) {
    twotri_map *map = square_map(1, 1, 4);
    twotri_image *glyphs = image_of("RRGG/R..G");
    twotri_font_desc desc = {.image = glyphs, .glyph_width = 2, .glyph_height = 2, .characters = "a\xC3\xA9"};
    twotri_font *font;
    assert_succeeds(font = twotri_font_create(&desc, &error));
    twotri_sprites *sprites = sprites_for(map);
    twotri_sprite at = {.x = 1, .place = TWOTRI_SPRITE_ON_SCREEN};
    assert_succeeds(twotri_sprites_add_text(sprites, font,
                                            "\xC3\xA9"
                                            "a\na",
                                            &at, &error));
    twotri_view view = view_of(0, 0, 5, 4);
    view.sprites = sprites;
    assert_both_show(map, &view, ".GGRR/..GR./.RR../.R...");
    twotri_sprites_destroy(sprites);
    twotri_font_destroy(font);
    twotri_image_destroy(glyphs);
    twotri_map_destroy(map);
}

TEST(snapping_rounds_camera_layers_and_sprites_with_halves_upwards) {
    twotri_map *map = square_map(1, 1, 1);
    restyle(map, add_full_layer(map, add_tile(map, "R")), (twotri_style){.offset = {-1.5, 0.4}});
    twotri_view view = {.width = 8, .height = 2, .center_x = 0.5, .center_y = 0.49, .zoom = 2, .snap = true};
    twotri_sprite sprite = {.tile = add_tile(map, "G"), .x = 1.5, .y = -0.6};
    assert_sprite_shows(map, view, sprite, "......GG/RR......");
    twotri_map_destroy(map);
}

TEST(snapped_sprite_that_the_camera_follows_never_jitters) {
    twotri_map *map = square_map(40, 40, 2);
    restyle(map, add_full_layer(map, add_tile(map, "KW/WK")), (twotri_style){.parallax_lag = {0.3, 0.3}});
    twotri_tile hero = add_tile(map, "R");
    twotri_sprites *sprites = sprites_for(map);
    twotri_scene *scene = scene_of(map);
    for (int step = 0; step < 60; step++) {
        twotri_view view = {.width = 20 + step / 30, .height = 15, .zoom = 3, .snap = true, .sprites = sprites};
        view.center_x = 30 + 0.13 * step;
        view.center_y = 40 - 0.25 * step;
        twotri_sprites_clear(sprites);
        add_sprite(sprites, (twotri_sprite){.tile = hero, .x = view.center_x, .y = view.center_y});
        struct picture picture = draw(scene, &view, CLEAR);
        assert_matches_reference(&picture, map, &view, CLEAR);
        assert_int_equal(count_pixels(&picture, (twotri_area){10, 7, 3, 3}, RED), 9);
        // The parallax layer's texels are on the same grid as the sprite.
        assert_int_equal(count_pixels(&picture, (twotri_area){13, 7, 3, 3}, picture_get(&picture, 13, 7)), 9);
        picture_destroy(&picture);
    }
    twotri_scene_destroy(scene);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

TEST(bad_sprite_is_refused_and_the_picture_stays) {
    twotri_map *map = square_map(1, 1, 1);
    twotri_tile tile = add_tile(map, "R");
    int adding = add_layer(map, (twotri_layer_desc){.blend = TWOTRI_BLEND_ADD});
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.tile = tile});
    const struct {
        twotri_sprite sprite;
        const char *culprit;
    } cases[] = {
        {{.tile = 77, .x = 1}, "77"},
        {{.tile = tile, .x = 1, .rotation = NAN}, "rotation"},
        {{.tile = tile, .x = INFINITY}, "position"},
        {{.tile = tile, .x = 1, .place = TWOTRI_SPRITE_ABOVE_LAYER, .layer = 9}, "no layer 9"},
        {{.tile = tile, .x = 1, .place = TWOTRI_SPRITE_IN_LAYER, .layer = adding}, "has a blend mode"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_fails(twotri_sprites_add(sprites, &cases[i].sprite, &error), TWOTRI_ERROR_ARGUMENT, cases[i].culprit);
    }
    twotri_view view = view_of(0, 0, 2, 1);
    view.sprites = sprites;
    assert_both_show(map, &view, "R.");
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

DEFINE_GROUP(sprites, ENTRY(sprite_is_flipped_then_scaled_and_turned_about_its_origin),
             ENTRY(sprite_on_the_screen_ignores_the_camera_and_is_measured_in_window_units),
             ENTRY(sprite_above_a_layer_moves_with_it_and_is_behind_the_next),
             ENTRY(sprite_in_a_layer_is_sorted_by_its_foot_and_wins_a_tie),
             ENTRY(sprite_between_translucent_tiles_is_blended_in_its_place),
             ENTRY(colour_keyed_sprite_changes_only_its_own_pixels_and_is_cut_at_the_edge),
             ENTRY(figure_walks_behind_in_front_of_and_on_top_of_blocks),
             ENTRY(text_is_drawn_glyph_by_glyph_and_line_by_line),
             ENTRY(snapping_rounds_camera_layers_and_sprites_with_halves_upwards),
             ENTRY(snapped_sprite_that_the_camera_follows_never_jitters),
             ENTRY(bad_sprite_is_refused_and_the_picture_stays));
