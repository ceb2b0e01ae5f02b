// Light and fog: images whose pixels change, and images that are interpolated.
#include "suite.h"

#include <math.h>

static void paint(twotri_image *image, twotri_area area, twotri_color color) {
    struct picture picture = picture_create(area.width, area.height, color);
    assert_succeeds(twotri_image_set_pixels(image, area, picture.pixels, &error));
    picture_destroy(&picture);
}

static void assert_scene_shows(twotri_scene *scene, const twotri_view *view, const char *rows) {
    struct picture actual = draw(scene, view, CLEAR), expected = picture_of(rows);
    assert_same_picture(&actual, &expected);
    picture_destroy(&actual);
    picture_destroy(&expected);
}

TEST(new_pixels_show_in_every_layer_tile_and_sprite_of_every_scene) {
    twotri_map *map = square_map(5, 1, 2);
    twotri_image *image = image_of("R./..");
    twotri_tileset *tileset = twotri_tileset_create(NULL, NULL);
    assert_succeeds(twotri_tileset_set_tile(tileset, 0, &(twotri_tile_desc){.image = image}, &error));
    assert_succeeds(twotri_map_add_tileset(map, tileset, 1, &error));
    put(map, add_plain_layer(map), 0, 0, 1);
    twotri_layer_desc desc = {.kind = TWOTRI_IMAGE_LAYER, .image = image, .style.offset.x = 2};
    add_layer(map, desc);
    desc.style.offset.x = 4;
    desc.scale.x = 2;
    add_layer(map, desc);
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.image = image, .x = 8});
    twotri_view view = view_of(0, 0, 10, 2);
    view.sprites = sprites;
    twotri_scene *scenes[2] = {scene_of(map), scene_of(map)};

    const char *expected[] = {"R.R.RR..R./..........", "R.R.RR..R./.G.G..GG.G", "........../.G.G..GG.G"};
    for (int step = 0; step < 3; step++) {
        for (int i = 0; i < 2; i++) {
            assert_true(twotri_scene_next_change(scenes[i], &view) == 0);
            assert_scene_shows(scenes[i], &view, expected[step]);
            assert_true(isinf(twotri_scene_next_change(scenes[i], &view)));
        }
        paint(image, (twotri_area){!step, !step, 1, 1}, step ? CLEAR : GREEN);
    }
    twotri_scene_destroy(scenes[0]);
    twotri_scene_destroy(scenes[1]);
    twotri_sprites_destroy(sprites);
    twotri_tileset_destroy(tileset);
    twotri_image_destroy(image);
    twotri_map_destroy(map);
}

TEST(an_image_may_be_changed_and_then_replaced_between_two_draws) {
    twotri_map *map = square_map(1, 1, 1);
    twotri_image *first = image_of("RR"), *second = image_of("BB");
    twotri_layer_desc desc = {.kind = TWOTRI_IMAGE_LAYER, .image = first};
    int layer = add_layer(map, desc);
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 2, 1);
    for (view.filter = TWOTRI_FILTER_NEAREST; view.filter <= TWOTRI_FILTER_SMOOTH; view.filter++) {
        paint(first, (twotri_area){0, 0, 1, 1}, view.filter ? CLEAR : YELLOW);
        assert_scene_shows(scene, &view, view.filter ? ".R" : "YR");
    }
    view.filter = TWOTRI_FILTER_NEAREST;
    paint(first, (twotri_area){0, 0, 1, 1}, GREEN);
    assert_scene_shows(scene, &view, "GR");
    paint(first, (twotri_area){1, 0, 1, 1}, GREEN);
    twotri_image_destroy(first);
    desc.image = second;
    assert_succeeds(twotri_map_set_layer(map, layer, &desc, &error));
    assert_true(twotri_scene_next_change(scene, &view) == 0);
    assert_scene_shows(scene, &view, "BB");
    twotri_scene_destroy(scene);
    twotri_image_destroy(second);
    twotri_map_destroy(map);
}

TEST(changing_fog_costs_the_upload_of_its_rows_and_nothing_more) {
    twotri_map *map = square_map(128, 128, 2);
    add_full_layer(map, add_tile(map, "RG/BY"));
    struct picture dark = picture_create(128, 128, BLACK);
    twotri_image *fog = image_from(&dark);
    add_layer(map, (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER,
                                       .image = fog,
                                       .scale = {2, 2},
                                       .interpolate = true,
                                       .blend = TWOTRI_BLEND_MULTIPLY});
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 64, 48);
    cost_of(scene, &view);
    for (int32_t rows = 128; rows; rows /= 8) {
        paint(fog, (twotri_area){0, 0, 128, rows}, (twotri_color){255, (uint8_t)rows, 40, 255});
        twotri_stats stats = cost_of(scene, &view);
        assert_int_equal(stats.bytes_uploaded, 128 * 4 * rows);
        assert_int_equal(stats.pixels_filled, 0);
        assert_int_equal(stats.draw_calls, 2); // Over opaque ground, multiplying has nothing to fill in.
    }
    twotri_scene_destroy(scene);
    picture_destroy(&dark);
    twotri_image_destroy(fog);
    twotri_map_destroy(map);
}

TEST(new_pixels_of_a_queued_sprite_are_a_change) {
    twotri_map *map = square_map(1, 1, 1);
    twotri_image *image = image_of("R");
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.image = image});
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 1, 1);
    view.sprites = sprites;
    assert_scene_shows(scene, &view, "R");
    paint(image, (twotri_area){0, 0, 1, 1}, BLUE);
    assert_true(twotri_scene_next_change(scene, &view) == 0);
    assert_scene_shows(scene, &view, "B");
    assert_true(isinf(twotri_scene_next_change(scene, &view)));
    twotri_scene_destroy(scene);
    twotri_sprites_destroy(sprites);
    twotri_image_destroy(image);
    twotri_map_destroy(map);
}

static twotri_map *map_of_light(const char *rows, twotri_area source, twotri_point scale) {
    twotri_map *map = square_map(1, 1, 1);
    twotri_image *image = image_of(rows);
    add_layer(map,
              (twotri_layer_desc){
                  .kind = TWOTRI_IMAGE_LAYER, .image = image, .source = source, .scale = scale, .interpolate = true});
    twotri_image_destroy(image);
    return map;
}

TEST(interpolation_runs_between_the_middles_of_the_sources_pixels) {
    twotri_map *map = map_of_light("YYYY/YRGY/YB.Y/YYYY", (twotri_area){1, 1, 2, 2}, (twotri_point){5, 5});
    twotri_view view = view_of(0, 0, 11, 11);
    assert_both_give(map, &view, 0, 0, RED);
    assert_both_give(map, &view, 2, 2, RED);
    assert_both_give(map, &view, 9, 0, GREEN);
    assert_both_give(map, &view, 10, 0, CLEAR);
    assert_both_blend(map, &view, 3, 0, (twotri_color){204, 51, 0, 255});
    // Two fifths across and one down. What is transparent lends no colour.
    assert_both_blend(map, &view, 4, 3, (twotri_color){122, 82, 31, 235});
    twotri_map_destroy(map);
}

TEST(interpolation_matches_the_cpu_at_any_zoom_and_angle) {
    twotri_map *map = map_of_light("RGbK./WyCMk/.BRwG/KKW.Y", (twotri_area){0}, (twotri_point){7.5, 4});
    twotri_scene *scene = scene_of(map);
    twotri_view view = {.width = 40, .height = 30, .center_x = 18.3, .center_y = 8.1};
    const double zooms[] = {0.05, 0.3, 1, 2.7, 40};
    for (size_t i = 0; i < 2 * COUNT_OF(zooms); i++) {
        view.filter = i % 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        view.zoom = zooms[i / 2];
        view.rotation = (double)(i % 3) * 0.4;
        assert_draws_right(scene, map, &view);
    }
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(a_much_magnified_image_is_as_exact_upright_as_turned) {
    twotri_map *map = map_of_light("RGbK./WyCMk/.BRwG/KKW.Y", (twotri_area){0, 1, 4, 3}, (twotri_point){15, 5});
    twotri_layer_desc desc = *twotri_map_layer(map, 0);
    twotri_scene *scene = scene_of(map);
    for (int i = 0; i < 8; i++) {
        // The first is wider than one sprite may be, and has the image's edges on the middles of pixels.
        twotri_view view = {.width = i ? 200 : 1101, .height = i ? 60 : 3, .center_x = 30, .center_y = 7.5};
        view.zoom = i ? 2.4 + i * 0.13 : 18;
        view.filter = i == 3 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        view.rotation = i == 4 ? 0.1 : 0;
        desc.style = (twotri_style){.transparency = i % 2 * 0.3, .has_tint = i == 2, .tint = YELLOW};
        desc.clip = (twotri_area){7, 2, i == 5 ? 40 : 0, 9};
        desc.blend = i == 6 ? TWOTRI_BLEND_MULTIPLY : i == 7 ? TWOTRI_BLEND_EXCLUSION : TWOTRI_BLEND_NORMAL;
        assert_succeeds(twotri_map_set_layer(map, 0, &desc, &error));
        const twotri_color background = i < 6 ? CLEAR : (twotri_color){90, 20, 200, 255};
        struct picture picture = draw(scene, &view, background);
        assert_matches_reference(&picture, map, &view, background);
        picture_destroy(&picture);
    }
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

DEFINE_GROUP(light, ENTRY(a_much_magnified_image_is_as_exact_upright_as_turned),
             ENTRY(new_pixels_of_a_queued_sprite_are_a_change),
             ENTRY(interpolation_runs_between_the_middles_of_the_sources_pixels),
             ENTRY(interpolation_matches_the_cpu_at_any_zoom_and_angle),
             ENTRY(new_pixels_show_in_every_layer_tile_and_sprite_of_every_scene),
             ENTRY(an_image_may_be_changed_and_then_replaced_between_two_draws),
             ENTRY(changing_fog_costs_the_upload_of_its_rows_and_nothing_more));
