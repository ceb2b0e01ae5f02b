// Compositing and animation. Each value is worked out from the definitions, and holds the CPU as well as the GPU.
#include "suite.h"

#include <math.h>

static twotri_tile add_color(twotri_map *map, twotri_color color) {
    return add_sheet(map, picture_create(1, 1, color), (twotri_tileset_desc){0});
}

TEST(translucent_texels_blend_in_srgb_values_and_stay_premultiplied) {
    twotri_map *map = square_map(1, 1, 1);
    add_full_layer(map, add_tile(map, "R."));
    add_full_layer(map, add_tile(map, "bb"));
    twotri_view view = view_of(0, 0, 2, 1);
    assert_both_blend(map, &view, 0, 0, (twotri_color){127, 0, 128, 255});
    assert_both_blend(map, &view, 1, 0, (twotri_color){0, 0, 128, 128});
    twotri_map_destroy(map);
}

TEST(opacity_applies_to_each_tile_and_not_to_the_finished_layer) {
    twotri_map *map = square_map(2, 1, 1);
    restyle(map, add_full_layer(map, add_tile(map, "WW")), (twotri_style){.transparency = 0.6});
    twotri_view view = view_of(0, 0, 3, 1);
    assert_both_blend(map, &view, 0, 0, (twotri_color){102, 102, 102, 102});
    assert_both_blend(map, &view, 1, 0, (twotri_color){163, 163, 163, 163}); // 255 * (1 - 0.6 * 0.6)
    twotri_map_destroy(map);
}

TEST(tints_of_group_layer_and_cell_multiply_colour_and_alpha) {
    twotri_map *map = square_map(2, 1, 1);
    int group = add_group(map, 0, (twotri_style){.has_tint = true, .tint = {51, 255, 255, 255}, .transparency = 0.5});
    twotri_style style = {.has_tint = true, .tint = {255, 102, 255, 204}};
    int layer = add_layer(map, (twotri_layer_desc){.group = group, .style = style});
    fill(map, layer, (twotri_area){0, 0, 2, 1}, add_color(map, (twotri_color){250, 200, 100, 255}));
    assert_succeeds(twotri_map_set_tint(map, layer, 1, 0, (twotri_color){255, 255, 51, 255}, &error));
    twotri_view view = view_of(0, 0, 2, 1);
    assert_both_blend(map, &view, 0, 0, (twotri_color){20, 32, 40, 102});
    assert_both_blend(map, &view, 1, 0, (twotri_color){20, 32, 8, 102});
    twotri_map_destroy(map);
}

TEST(blend_modes_follow_the_w3c_formulas) {
    // The front, (255, 100, 0) at alpha 0.8, is (204, 80, 0, 204) premultiplied. Behind it are (100, 200, 50), or
    // nothing.
    static const twotri_color results[] = {
        [TWOTRI_BLEND_NORMAL] = {224, 120, 10, 255},
        [TWOTRI_BLEND_ADD] = {255, 255, 50, 255},
        [TWOTRI_BLEND_MULTIPLY] = {100, 103, 10, 255},
        [TWOTRI_BLEND_SCREEN] = {224, 217, 50, 255},
    };
    for (size_t blend = 0; blend < COUNT_OF(results); blend++) {
        twotri_map *map = square_map(2, 1, 1);
        int back = add_plain_layer(map);
        put(map, back, 0, 0, add_color(map, (twotri_color){100, 200, 50, 255}));
        int front = add_layer(map, (twotri_layer_desc){.blend = (twotri_blend)blend});
        fill(map, front, (twotri_area){0, 0, 2, 1}, add_color(map, (twotri_color){255, 100, 0, 204}));
        twotri_view view = view_of(0, 0, 2, 1);
        assert_both_blend(map, &view, 0, 0, results[blend]);
        assert_both_blend(map, &view, 1, 0, (twotri_color){204, 80, 0, 204});
        twotri_map_destroy(map);
    }
}

TEST(tiles_of_a_layer_with_a_blend_mode_blend_with_each_other) {
    twotri_map *map = square_map(2, 1, 1);
    int layer = add_layer(map, (twotri_layer_desc){.blend = TWOTRI_BLEND_MULTIPLY});
    put(map, layer, 0, 0, add_tile(map, "YY"));
    put(map, layer, 1, 0, add_tile(map, "CC"));
    twotri_view view = view_of(0, 0, 3, 1);
    assert_both_show(map, &view, "YGC");
    twotri_map_destroy(map);
}

TEST(loose_tile_has_an_alpha_of_its_own) {
    twotri_map *map = square_map(1, 1, 1);
    int layer = add_full_layer(map, add_tile(map, "R"));
    twotri_loose_tile blue = {.tile = add_tile(map, "B"), .transparency = 127};
    assert_succeeds(twotri_map_add_loose_tile(map, layer, &blue, &error));
    twotri_view view = view_of(0, 0, 1, 1);
    assert_both_blend(map, &view, 0, 0, (twotri_color){127, 0, 128, 255});
    twotri_map_destroy(map);
}

/// Two cells, with animations A (cycle 400 ms) and B (cycle 100 ms) over the tiles K R G Y B M C W.
static twotri_map *two_animations(void) {
    twotri_map *map = square_map(2, 1, 1);
    add_sheet(map, picture_of("KRGYBMCW"), (twotri_tileset_desc){.tile_width = 1, .tile_height = 1});
    animate(map, 2, (const twotri_frame[]){{5, 100}, {2, 300}}, 2);
    animate(map, 4, (const twotri_frame[]){{7, 50}, {0, 50}}, 2);
    int layer = add_full_layer(map, 2);
    put(map, layer, 1, 0, 4);
    return map;
}

TEST(animations_follow_the_views_time_even_after_thirty_days) {
    static const struct {
        double time;
        const char *rows;
    } cases[] = {
        {0, "MW"}, {0.075, "MK"}, {0.099999, "MK"}, {0.1, "GW"}, {30 * 86400 + 0.075, "MK"}, {-0.025, "GK"},
    };
    twotri_map *map = two_animations();
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 2, 1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        view.time = cases[i].time;
        assert_both_show(map, &view, cases[i].rows);
        assert_draws_right(scene, map, &view);
    }
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(frame_of_no_duration_ends_an_animation) {
    twotri_map *map = two_animations();
    animate(map, 2, (const twotri_frame[]){{1, 100}, {4, 0}, {2, 100}}, 3);
    twotri_view view = view_of(0, 0, 1, 1);
    assert_both_show(map, &view, "R");
    view.time = 1000.05;
    assert_both_show(map, &view, "B");
    twotri_map_destroy(map);
}

TEST(frame_that_is_transparent_shows_what_is_behind_it) {
    twotri_map *map = square_map(1, 1, 1);
    add_sheet(map, picture_of("RG."), (twotri_tileset_desc){.tile_width = 1, .tile_height = 1});
    animate(map, 2, (const twotri_frame[]){{1, 100}, {2, 100}}, 2);
    add_full_layer(map, 1);
    add_full_layer(map, 2);
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 1, 1);
    assert_draws_right(scene, map, &view);
    view.time = 0.15;
    assert_draws_right(scene, map, &view);
    assert_both_show(map, &view, "R");
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

static void assert_next_change(twotri_scene *scene, const twotri_view *view, double expected) {
    cost_of(scene, view);
    double next = twotri_scene_next_change(scene, view);
    if (next != expected && !(fabs(next - expected) < 1e-6)) {
        fail_test("at %.6f the next change is at %.6f, and should be at %.6f", view->time, next, expected);
    }
}

TEST(scene_says_when_its_picture_next_changes) {
    twotri_map *map = two_animations();
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 2, 1);
    assert_next_change(scene, &view, 0.05);
    view.time = 0.05;
    assert_next_change(scene, &view, 0.1);
    view.time = 30 * 86400 + 0.16;
    assert_next_change(scene, &view, 30 * 86400 + 0.2);

    view.time = 0.11;
    put(map, 0, 1, 0, 1);
    assert_true(twotri_scene_next_change(scene, &view) == view.time);
    restyle(map, 0, (twotri_style){.hidden = true});
    assert_next_change(scene, &view, INFINITY);

    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.tile = 2});
    view.sprites = sprites;
    assert_next_change(scene, &view, 0.4);
    twotri_sprites_destroy(sprites);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(animation_that_is_unused_or_over_never_wakes_the_host) {
    twotri_map *map = two_animations();
    assert_succeeds(twotri_map_remove_layer(map, 0, &error));
    add_full_layer(map, 1);
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 2, 1);
    assert_next_change(scene, &view, INFINITY);
    animate(map, 1, (const twotri_frame[]){{1, 100}, {2, 0}}, 2);
    assert_next_change(scene, &view, 0.1);
    view.time = 0.1;
    assert_next_change(scene, &view, INFINITY);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(host_that_draws_only_when_a_change_is_due_misses_no_frame) {
    twotri_map *map = two_animations();
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 2, 1);
    assert_next_change(scene, &view, 0.05);
    view.time = 0.07;
    assert_true(twotri_scene_next_change(scene, &view) == 0.05);
    assert_next_change(scene, &view, 0.1);
    view.time = 0.06;
    assert_true(twotri_scene_next_change(scene, &view) == 0.1);
    view.time = 0.01;
    assert_true(twotri_scene_next_change(scene, &view) == 0.01);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(drawing_at_the_next_change_shows_the_next_frame) {
    twotri_map *map = two_animations();
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(1, 0, 1, 1);
    view.time = 30 * 86400;
    for (int frame = 0; frame < 20; frame++) {
        struct picture picture = draw(scene, &view, CLEAR);
        assert_pixel(&picture, 0, 0, frame % 2 ? BLACK : WHITE);
        picture_destroy(&picture);
        view.time = twotri_scene_next_change(scene, &view);
    }
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

DEFINE_GROUP(colour, ENTRY(translucent_texels_blend_in_srgb_values_and_stay_premultiplied),
             ENTRY(opacity_applies_to_each_tile_and_not_to_the_finished_layer),
             ENTRY(tints_of_group_layer_and_cell_multiply_colour_and_alpha), ENTRY(blend_modes_follow_the_w3c_formulas),
             ENTRY(tiles_of_a_layer_with_a_blend_mode_blend_with_each_other), ENTRY(loose_tile_has_an_alpha_of_its_own),
             ENTRY(animations_follow_the_views_time_even_after_thirty_days),
             ENTRY(frame_of_no_duration_ends_an_animation), ENTRY(frame_that_is_transparent_shows_what_is_behind_it),
             ENTRY(scene_says_when_its_picture_next_changes),
             ENTRY(animation_that_is_unused_or_over_never_wakes_the_host),
             ENTRY(host_that_draws_only_when_a_change_is_due_misses_no_frame),
             ENTRY(drawing_at_the_next_change_shows_the_next_frame));
