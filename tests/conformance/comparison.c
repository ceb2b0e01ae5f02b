// The comparison must be able to fail, and must allow exactly what is promised.
#include "suite.h"

#include "fixtures/world.h"

#include <math.h>
#include <string.h>
#include <twotri_reference.h>

static twotri_comparison judge(const twotri_map *map, const twotri_view *view, const struct picture *picture) {
    twotri_comparison result;
    assert_succeeds(twotri_reference_compare(map, view, &(twotri_capture_options){.premultiplied = true},
                                             &(twotri_reference_pictures){.actual = picture->pixels}, &result, &error));
    return result;
}

static bool accepts(const twotri_map *map, const twotri_view *view, const char *rows) {
    struct picture picture = picture_of(rows);
    bool matches = judge(map, view, &picture).matches;
    picture_destroy(&picture);
    return matches;
}

/// How far the green of the only pixel can be lowered before it is wrong.
static int tolerance_of(const twotri_map *map, const twotri_sprites *sprites) {
    twotri_view view = view_of(0, 0, 1, 1);
    view.sprites = sprites;
    struct picture picture = picture_paint(map, &view, CLEAR);
    int tolerance = -1;
    for (; judge(map, &view, &picture).matches; picture.pixels[1]--) {
        tolerance++;
    }
    picture_destroy(&picture);
    return tolerance;
}

TEST(tolerance_is_none_when_opaque_two_when_blended_and_one_more_for_each_pass_or_sprite) {
    twotri_map *map = square_map(1, 1, 1);
    twotri_tile solid = add_tile(map, "W");
    twotri_tile veil = add_tile(map, "g");
    add_full_layer(map, solid);
    assert_int_equal(tolerance_of(map, NULL), 0);
    add_full_layer(map, veil);
    assert_int_equal(tolerance_of(map, NULL), 2);
    add_full_layer(map, veil);
    assert_int_equal(tolerance_of(map, NULL), 2);
    put(map, add_layer(map, (twotri_layer_desc){.blend = TWOTRI_BLEND_SCREEN}), 0, 0, veil);
    assert_int_equal(tolerance_of(map, NULL), 3);
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.tile = veil, .place = TWOTRI_SPRITE_ABOVE_LAYER, .layer = 1});
    assert_int_equal(tolerance_of(map, sprites), 4);
    add_full_layer(map, solid);
    assert_int_equal(tolerance_of(map, sprites), 0);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

TEST(wrong_pixels_are_counted_marked_and_the_first_is_named) {
    twotri_map *map = square_map(300, 200, 1);
    add_full_layer(map, add_tile(map, "W"));
    twotri_view view = view_of(0, 0, 300, 200);
    struct picture actual = picture_create(300, 200, WHITE);
    picture_set(&actual, 5, 9, BLACK);
    picture_set(&actual, 290, 7, (twotri_color){255, 254, 255, 255});
    struct picture expected = picture_create(300, 200, CLEAR);
    struct picture difference = picture_create(300, 200, CLEAR);
    twotri_reference_pictures pictures = {actual.pixels, expected.pixels, difference.pixels};
    twotri_comparison result;
    assert_succeeds(twotri_reference_compare(map, &view, NULL, &pictures, &result, &error));

    assert_false(result.matches);
    assert_int_equal(result.wrong_pixels, 2);
    assert_string_equal(result.summary, "2 of 60000 pixels are wrong; the first, at (290, 7), is (255, 254, 255, 255) "
                                        "and should be (255, 255, 255, 255).");
    assert_pixel(&expected, 5, 9, WHITE);
    assert_pixel(&difference, 5, 9, RED);
    assert_pixel(&difference, 6, 9, (twotri_color){85, 85, 85, 255});
    picture_destroy(&actual);
    picture_destroy(&expected);
    picture_destroy(&difference);
    twotri_map_destroy(map);
}

TEST(picture_that_is_off_by_one_pixel_fails_on_every_kind_of_map) {
    for (uint64_t seed = 0; seed < 2 * GRID_COUNT; seed++) {
        struct world world =
            world_create(recipe_for(seed, WITH_EVERYTHING & ~(WITH_STYLES | WITH_PARALLAX | WITH_CLIPS)));
        twotri_point center = twotri_map_cell_center(world.map, 0, (twotri_cell){0, 0});
        twotri_view view = view_of(center.x - 32, center.y - 32, 64, 64);
        struct picture picture = picture_paint(world.map, &view, CLEAR);
        assert_true(judge(world.map, &view, &picture).matches);
        view.center_x += 1;
        assert_false(judge(world.map, &view, &picture).matches);
        picture_destroy(&picture);
        world_destroy(&world);
    }
}

TEST(layer_on_whole_pixels_has_no_allowance) {
    twotri_map *map = square_map(1, 1, 2);
    add_full_layer(map, add_tile(map, "RG/RG"));
    twotri_view view = view_of(0.501, 0, 1, 1);
    assert_true(accepts(map, &view, "G"));
    assert_false(accepts(map, &view, "R"));
    twotri_map_destroy(map);
}

TEST(fractional_layer_may_show_a_texel_within_a_64th_of_a_screen_pixel) {
    twotri_map *map = square_map(1, 1, 2);
    int layer = add_full_layer(map, add_tile(map, "RG/RG"));
    twotri_view view = view_of(0, 0, 1, 1);
    restyle(map, layer, (twotri_style){.offset = {-0.5 - 1.0 / 65, 0}});
    assert_true(accepts(map, &view, "G"));
    assert_true(accepts(map, &view, "R"));
    assert_false(accepts(map, &view, "Y"));
    view.zoom = 2;
    assert_false(accepts(map, &view, "R"));
    view.zoom = 1;
    restyle(map, layer, (twotri_style){.offset = {-0.5 - 1.0 / 63, 0}});
    assert_false(accepts(map, &view, "R"));
    twotri_map_destroy(map);
}

TEST(allowance_does_not_excuse_a_seam_between_tiles) {
    twotri_map *map = square_map(2, 1, 1);
    restyle(map, add_full_layer(map, add_tile(map, "R")), (twotri_style){.offset = {0.5, 0}});
    twotri_view view = view_of(0, 0, 3, 1);
    assert_true(accepts(map, &view, "RR."));
    assert_true(accepts(map, &view, ".RR"));
    assert_false(accepts(map, &view, "R.."));
    twotri_map_destroy(map);
}

TEST(scaled_sprite_has_the_allowance_and_a_plain_one_has_not) {
    twotri_map *map = square_map(1, 1, 1);
    twotri_sprite sprite = {.tile = add_tile(map, "RG")};
    twotri_sprites *sprites = sprites_for(map);
    twotri_view view = view_of(0.501, 0, 1, 1);
    view.sprites = sprites;
    add_sprite(sprites, sprite);
    assert_false(accepts(map, &view, "R"));
    twotri_sprites_clear(sprites);
    sprite.scale.y = 2;
    add_sprite(sprites, sprite);
    assert_true(accepts(map, &view, "R"));
    assert_false(accepts(map, &view, "."));
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

TEST(edge_of_a_shape_may_fall_either_way_within_a_64th_of_a_pixel) {
    twotri_map *map = square_map(1, 1, 1);
    twotri_sprites *sprites = sprites_for(map);
    const twotri_point square[] = {{-4, -4}, {0, -4}, {0, 4}, {-4, 4}};
    static const double edges[] = {0.48, 0.49, 0.51, 0.52};
    for (size_t i = 0; i < 4 * COUNT_OF(edges); i++) {
        double edge = edges[i % 4], width = i / 4 % 2 ? 2 : 0;
        twotri_view view = view_of(0, 0, 1, 1);
        view.filter = i < 8 ? TWOTRI_FILTER_NEAREST : TWOTRI_FILTER_SMOOTH;
        view.sprites = sprites;
        twotri_sprites_clear(sprites);
        add_sprite(sprites,
                   (twotri_sprite){.points = square, .point_count = 4, .x = edge - width / 2, .line_width = width});
        assert_int_equal(accepts(map, &view, "W"), edge > 0.485);
        assert_int_equal(accepts(map, &view, "."), edge < 0.515);
    }
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

TEST(steep_blend_mode_magnifies_only_the_rounding_that_is_behind_it) {
    twotri_map *map = square_map(1, 1, 1);
    int back = add_full_layer(
        map, add_sheet(map, picture_create(1, 1, (twotri_color){0, 40, 0, 255}), (twotri_tileset_desc){0}));
    twotri_sprite sprite = {
        .tile = add_sheet(map, picture_create(1, 1, (twotri_color){0, 204, 0, 255}), (twotri_tileset_desc){0}),
        .blend = TWOTRI_BLEND_COLOR_DODGE}; // Which multiplies by 5.
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, sprite);
    assert_int_equal(tolerance_of(map, sprites), 2);
    restyle(map, back, (twotri_style){.has_tint = true, .tint = GREEN});
    assert_int_equal(tolerance_of(map, sprites), 2 + 5);
    twotri_sprites_clear(sprites);
    sprite.blend = TWOTRI_BLEND_DIFFERENCE;
    add_sprite(sprites, sprite);
    assert_int_equal(tolerance_of(map, sprites), 3);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

TEST(interpolated_image_may_show_any_colour_within_a_64th_of_a_pixel) {
    twotri_map *map = square_map(1, 1, 1);
    twotri_image *image = image_of("KG");
    add_layer(map,
              (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER, .image = image, .scale = {0.4, 1}, .interpolate = true});
    // The green rises by 255 in 0.4 pixels, which is 10 in a 64th.
    assert_int_equal(tolerance_of(map, NULL), 2 + 10);
    twotri_image_destroy(image);
    twotri_map_destroy(map);
}

TEST(low_resolution_has_the_allowance_in_map_pixels_and_none_for_magnifying) {
    twotri_map *map = square_map(1, 1, 2);
    int layer = add_full_layer(map, add_tile(map, "RG/RG"));
    twotri_view view = {
        .width = 1, .height = 1, .center_x = 1.0001, .center_y = 0.5, .zoom = 8, .low_resolution = true};
    assert_true(accepts(map, &view, "G") && !accepts(map, &view, "R"));
    restyle(map, layer, (twotri_style){.offset = {0.49, 0}});
    assert_true(accepts(map, &view, "G") && accepts(map, &view, "R"));
    restyle(map, layer, (twotri_style){.offset = {0.48, 0}});
    assert_true(accepts(map, &view, "G") && !accepts(map, &view, "R"));
    twotri_map_destroy(map);
}

TEST(psnr_is_that_of_the_mean_squared_error) {
    const uint8_t a[] = {0, 0, 0, 255, 10, 10, 10, 255};
    const uint8_t b[] = {0, 0, 0, 255, 10, 12, 8, 255};
    assert_true(fabs(twotri_reference_psnr(a, b, 2) - 48.1308) < 1e-4); // The mean is 1, so 20 log 255.
    assert_true(isinf(twotri_reference_psnr(a, a, 2)));
}

TEST(smooth_ideal_averages_the_pixels_square_and_nearest_fails_against_it) {
    twotri_map *map = square_map(1, 1, 2);
    add_full_layer(map, add_tile(map, "RG/B."));
    twotri_view view = view_of(0.25, 0.5, 1, 1);
    view.filter = TWOTRI_FILTER_SMOOTH;
    struct picture picture = picture_paint(map, &view, CLEAR);
    assert_pixel(&picture, 0, 0, (twotri_color){96, 32, 96, 223});
    assert_true(judge(map, &view, &picture).matches);
    assert_false(accepts(map, &view, "B"));
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

TEST(smooth_ideal_averages_layers_of_a_pass_together_and_a_sprite_on_its_own) {
    twotri_map *map = square_map(1, 1, 2);
    add_full_layer(map, add_tile(map, "R./R."));
    twotri_tile right = add_tile(map, ".G/.G");
    int front = add_full_layer(map, right);
    twotri_view view = {
        .width = 1, .height = 1, .center_x = 1, .center_y = 1, .zoom = 0.5, .filter = TWOTRI_FILTER_SMOOTH};
    struct picture together = picture_paint(map, &view, CLEAR);
    assert_pixel(&together, 0, 0, (twotri_color){128, 128, 0, 255});

    put(map, front, 0, 0, 0);
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.tile = right});
    view.sprites = sprites;
    struct picture apart = picture_paint(map, &view, CLEAR);
    assert_pixel(&apart, 0, 0, (twotri_color){64, 128, 0, 191});
    picture_destroy(&together);
    picture_destroy(&apart);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

/// Judges a pixel under a pile of specks, each so small that any of its 64 translucent greys is allowed there.
static twotri_comparison judge_pile(int specks, twotri_color actual) {
    twotri_map *map = square_map(1, 1, 4);
    struct picture art = picture_create(8, 8, CLEAR);
    for (int32_t i = 0; i < 64; i++) {
        picture_set(&art, i % 8, i / 8, (twotri_color){(uint8_t)(i * 4), (uint8_t)(i * 4), (uint8_t)(i * 4), 30});
    }
    twotri_sprite speck = {
        .tile = add_sheet(map, art, (twotri_tileset_desc){0}), .x = 0.5, .y = 0.5, .scale = {1e-3, 1e-3}};
    twotri_sprites *sprites = sprites_for(map);
    for (int i = 0; i < specks; i++) {
        add_sprite(sprites, speck);
    }
    twotri_view view = view_of(0, 0, 1, 1);
    view.sprites = sprites;
    struct picture picture = picture_create(1, 1, CLEAR);
    picture_set(&picture, 0, 0, actual);
    twotri_comparison result = judge(map, &view, &picture);
    picture_destroy(&picture);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
    return result;
}

// Twelve specks have 65^12 combinations. Together they cover 198/255, their lightest grey is 196, and 13 is allowed.
TEST(comparison_finds_the_bounds_of_a_deep_pile_of_allowed_texels) {
    assert_true(judge_pile(12, (twotri_color){196 + 13, 196 + 13, 196 + 13, 198 + 13}).matches);
    assert_true(judge_pile(12, (twotri_color){100, 100, 100, 198}).matches);
    twotri_comparison too_light = judge_pile(12, (twotri_color){196 + 14, 196 + 14, 196 + 14, 198 + 13});
    assert_false(too_light.matches);
    assert_null(strstr(too_light.summary, "try them all"));
}

// No pile of greys is orange, but each channel alone could be, so the search has to try nearly everything.
TEST(comparison_fails_and_says_so_where_it_cannot_try_every_allowed_colour) {
    twotri_comparison shallow = judge_pile(2, (twotri_color){32, 28, 24, 56});
    assert_false(shallow.matches);
    assert_null(strstr(shallow.summary, "try them all"));
    twotri_comparison deep = judge_pile(12, (twotri_color){115, 100, 85, 198});
    assert_false(deep.matches);
    assert_non_null(strstr(deep.summary, "try them all"));
}

TEST(reference_reports_each_failed_allocation_and_leaks_nothing) {
    struct allocations allocations = {0};
    struct recipe recipe = recipe_for(5, WITH_EVERYTHING);
    recipe.map_side = 8;
    recipe.allocator = counting_allocator(&allocations);
    struct world world = world_create(recipe);
    twotri_view view = view_of(0, 0, 4, 4);
    scatter_sprites(&world, &view);
    struct picture wrong = picture_create(4, 4, MAGENTA);
    size_t blocks = allocations.live_blocks;
    size_t nth = 0;
    for (bool done = false; !done;) {
        twotri_error error = {0};
        twotri_comparison result;
        allocations.refuse = allocations.requests + ++nth;
        done = twotri_reference_compare(world.map, &view, NULL, &(twotri_reference_pictures){.actual = wrong.pixels},
                                        &result, &error);
        assert_int_equal(done, allocations.requests < allocations.refuse);
        assert_int_equal(error.code, done ? TWOTRI_OK : TWOTRI_ERROR_MEMORY);
        assert_int_equal(allocations.live_blocks, blocks);
    }
    assert_true(nth > 5);
    picture_destroy(&wrong);
    world_destroy(&world);
}

DEFINE_GROUP(comparison, ENTRY(tolerance_is_none_when_opaque_two_when_blended_and_one_more_for_each_pass_or_sprite),
             ENTRY(wrong_pixels_are_counted_marked_and_the_first_is_named),
             ENTRY(picture_that_is_off_by_one_pixel_fails_on_every_kind_of_map),
             ENTRY(layer_on_whole_pixels_has_no_allowance),
             ENTRY(fractional_layer_may_show_a_texel_within_a_64th_of_a_screen_pixel),
             ENTRY(allowance_does_not_excuse_a_seam_between_tiles),
             ENTRY(scaled_sprite_has_the_allowance_and_a_plain_one_has_not),
             ENTRY(edge_of_a_shape_may_fall_either_way_within_a_64th_of_a_pixel),
             ENTRY(steep_blend_mode_magnifies_only_the_rounding_that_is_behind_it),
             ENTRY(interpolated_image_may_show_any_colour_within_a_64th_of_a_pixel),
             ENTRY(low_resolution_has_the_allowance_in_map_pixels_and_none_for_magnifying),
             ENTRY(psnr_is_that_of_the_mean_squared_error),
             ENTRY(smooth_ideal_averages_the_pixels_square_and_nearest_fails_against_it),
             ENTRY(smooth_ideal_averages_layers_of_a_pass_together_and_a_sprite_on_its_own),
             ENTRY(comparison_finds_the_bounds_of_a_deep_pile_of_allowed_texels),
             ENTRY(comparison_fails_and_says_so_where_it_cannot_try_every_allowed_colour),
             ENTRY(reference_reports_each_failed_allocation_and_leaks_nothing));
