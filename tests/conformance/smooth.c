// The smooth filter against its ideal, and the faults that filtering is known for.
#include "suite.h"

#include "fixtures/world.h"

#include <app/commands/compare/smooth.h>
#include <math.h>
#include <string.h>

static const double zooms[] = {3.7, 1.2, 0.73, 1.0 / 2, 0.3, 1.0 / 8, 1.0 / 20, 1.0 / 64};

static twotri_view smooth_view(double x, double y, int32_t side, double zoom) {
    return (twotri_view){
        .width = side, .height = side, .center_x = x, .center_y = y, .zoom = zoom, .filter = TWOTRI_FILTER_SMOOTH};
}

static void assert_all(const struct picture *picture, twotri_color color) {
    struct picture expected = picture_create(picture->width, picture->height, color);
    assert_same_picture(picture, &expected);
    picture_destroy(&expected);
}

TEST(equal_tiles_from_a_magenta_atlas_stay_pure_green) {
    twotri_map *map = square_map(80, 80, 16);
    struct picture sheet = picture_create(64, 64, MAGENTA);
    picture_fill(&sheet, (twotri_area){0, 0, 16, 16}, GREEN);
    picture_fill(&sheet, (twotri_area){48, 48, 16, 16}, GREEN);
    add_sheet(map, sheet, (twotri_tileset_desc){.tile_width = 16, .tile_height = 16});
    int layer = add_plain_layer(map);
    for (int32_t i = 0; i < 80 * 80; i++) {
        put(map, layer, i % 80, i / 80, (i % 80 + i / 80) % 2 ? 1 : 16);
    }
    static const double own_zooms[] = {1, 0.73, 0.25, 0.05};
    for (size_t i = 0; i < 2 * COUNT_OF(own_zooms); i++) {
        twotri_view view = smooth_view(640.3, 512.6, 32, own_zooms[i / 2]);
        view.rotation = i % 2 ? 0.3 : 0;
        struct picture picture = draw_afresh(map, &view, RED);
        assert_all(&picture, GREEN);
        picture_destroy(&picture);
    }
    twotri_map_destroy(map);
}

TEST(lone_bright_texel_never_flashes_when_zoomed_out) {
    twotri_map *map = square_map(32, 32, 16);
    struct picture tile = picture_create(16, 16, BLACK);
    picture_set(&tile, 5, 9, WHITE);
    add_full_layer(map, add_sheet(map, tile, (twotri_tileset_desc){0}));
    struct picture expected = picture_create(8, 8, (twotri_color){1, 1, 1, 255});
    twotri_scene *scene = scene_of(map);
    for (int step = 0; step <= 10; step++) {
        twotri_view view = smooth_view(256 + 1.6 * step, 256 + 1.6 * step, 8, 1.0 / 16);
        struct picture picture = draw(scene, &view, CLEAR);
        assert_near_picture(1, &picture, &expected);
        picture_destroy(&picture);
    }
    picture_destroy(&expected);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(white_art_on_transparent_black_has_no_dark_fringe) {
    twotri_map *map = square_map(8, 8, 5);
    twotri_tile diamond = add_tile(map, "..W../.WWW./WWWWW/.WWW./..W..");
    add_full_layer(map, diamond);
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.tile = diamond, .x = 17.4, .y = 17.7, .rotation = 0.5});
    static const double own_zooms[] = {2.5, 0.6, 0.2};
    for (size_t i = 0; i < COUNT_OF(own_zooms); i++) {
        twotri_view view = smooth_view(20.1, 20.3, 48, own_zooms[i]);
        view.sprites = sprites;
        struct picture picture = draw_afresh(map, &view, WHITE);
        assert_all(&picture, WHITE);
        picture_destroy(&picture);
    }
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

TEST(thin_line_keeps_its_coverage_as_it_glides) {
    twotri_map *map = square_map(1, 16, 8);
    twotri_tile line = add_tile(map, "...W/...W/...W/...W/...W/...W/...W/...W");
    int layer = add_full_layer(map, line);
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.tile = line, .y = 60});
    for (int step = 0; step < 20; step++) {
        twotri_view view = smooth_view(3 + step % 10 / 12.0, 64, 8, 1.2);
        // First the layer alone, then the sprite alone.
        view.layers = &layer;
        view.layer_count = step < 10;
        view.sprites = step < 10 ? NULL : sprites;
        struct picture picture = draw_afresh(map, &view, BLACK);
        int sum = 0;
        for (int32_t x = 0; x < 8; x++) {
            sum += picture_get(&picture, x, 4).g;
        }
        assert_in_range(sum, 300, 312); // 1.2 * 255, give or take 2%.
        picture_destroy(&picture);
    }
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

TEST(smooth_equals_nearest_at_zoom_one_on_whole_pixels) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        note_seed(seed);
        // Only what lies 1:1 on whole pixels: hexagonal turns, stretched frames and fractions do not.
        struct recipe recipe = recipe_for(seed, WITH_LAYERS | WITH_OVERHANG | WITH_BLOCKS | WITH_STYLES | WITH_WRAP |
                                                    WITH_CELL_TINTS | WITH_LOOSE_TILES | WITH_BLEND_MODES);
        recipe.features |= recipe.orientation == TWOTRI_HEXAGONAL ? 0 : WITH_FLIPS;
        struct world world = world_create(recipe);
        twotri_point spot = random_spot(&world);
        twotri_view view = view_of(floor(spot.x) - 40, floor(spot.y) - 30, 81, 60);
        add_sprite(world.sprites, (twotri_sprite){.image = world.image, .x = floor(spot.x), .y = floor(spot.y)});
        view.sprites = world.sprites;
        struct picture nearest = draw_afresh(world.map, &view, CLEAR);
        view.filter = TWOTRI_FILTER_SMOOTH;
        struct picture smooth = draw_afresh(world.map, &view, CLEAR);
        assert_same_picture(&smooth, &nearest);
        picture_destroy(&nearest);
        picture_destroy(&smooth);
        world_destroy(&world);
    }
}

/// The verdict of `twotri compare` on a picture of a part of the view.
static twotri_comparison verdict_on(const struct picture *picture, const twotri_map *map, const twotri_view *view,
                                    twotri_area part) {
    struct picture expected = picture_create(part.width, part.height, CLEAR);
    twotri_comparison result;
    assert_succeeds(smooth_compare(map, view, &(twotri_capture_options){.part = part, .premultiplied = true},
                                   &(twotri_reference_pictures){picture->pixels, expected.pixels, NULL}, &result,
                                   &error));
    picture_destroy(&expected);
    return result;
}

static struct picture capture_part(twotri_scene *scene, const twotri_view *view, twotri_area part) {
    struct picture picture = picture_create(part.width, part.height, CLEAR);
    assert_succeeds(twotri_scene_capture(scene, view, &(twotri_capture_options){.part = part, .premultiplied = true},
                                         picture.pixels, &error));
    return picture;
}

static twotri_area middle_of(const twotri_view *view, int32_t side) {
    return (twotri_area){(view->width - side) / 2, (view->height - side) / 2, side, side};
}

/// Gives the PSNR.
static double check_part(struct source_line where, const struct picture *picture, const twotri_map *map,
                         const twotri_view *view, twotri_area part) {
    twotri_comparison result = verdict_on(picture, map, view, part);
    if (!result.matches) {
        check_fail(where.file, where.line, "%s The view is %dx%d at (%.17g, %.17g), zoom %.17g, turned %.17g.",
                   result.summary, view->width, view->height, view->center_x, view->center_y, view->zoom,
                   view->rotation);
    }
    return result.psnr;
}

static double check_middle(struct source_line where, twotri_scene *scene, const twotri_map *map,
                           const twotri_view *view, int32_t side) {
    struct picture picture = capture_part(scene, view, middle_of(view, side));
    double psnr = check_part(where, &picture, map, view, middle_of(view, side));
    picture_destroy(&picture);
    return psnr;
}

/// Each seed gets every zoom. By turns the view is small or large, turned or not, and on the map's middle or its edge.
static void assert_near_the_ideal(struct source_line where, unsigned features) {
    double least[2] = {INFINITY, INFINITY}; // For noise, and for gentle art.
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed += 2) {
        note_seed(seed);
        struct recipe recipe = recipe_for(seed, features);
        recipe.gentle_art = seed / 2 % 3 != 2;
        recipe.cell_side = seed % 4 < 2 ? 16 : 13;
        recipe.map_side = 48;
        struct world world = world_create(recipe);
        twotri_scene *scene = scene_of(world.map);
        for (size_t i = 0; i < COUNT_OF(zooms); i++) {
            uint64_t turn = i + seed / 2;
            twotri_cell cell = {turn / 4 % 2 ? 0 : 24, 24};
            twotri_point center = twotri_map_cell_center(world.map, TWOTRI_NO_LAYER, cell);
            // The view stays about as large as the map, or empty pixels would flatter the figure.
            int32_t side = (int32_t)fmin(24, ceil(600 * zooms[i]));
            twotri_view view = smooth_view(center.x + 0.31, center.y + 0.77, side, zooms[i]);
            view.width = turn / 2 % 2 ? 1920 : side;
            view.height = turn / 2 % 2 ? 1080 : side;
            view.rotation = turn % 2 ? random_real(&world.random, 0, 2 * PI) : 0;
            view.time = zooms[i] * recipe.cell_side >= 3 ? 0.23 : 0; // Further out, the first frame may show.
            scatter_sprites(&world, &view);
            least[recipe.gentle_art] =
                fmin(least[recipe.gentle_art], check_middle(where, scene, world.map, &view, side));
        }
        twotri_scene_destroy(scene);
        world_destroy(&world);
    }
    print_message("the least PSNR is %.1f dB, or %.1f dB on noise\n", least[1], least[0]);
    // The verdict must allow for any art. These worlds do better, and docs/filters.md says by how much.
    assert_true(least[1] >= 26 && least[0] >= 23);
}

TEST(every_grid_is_near_the_ideal_at_every_zoom) {
    assert_near_the_ideal(HERE, WITH_LAYERS | WITH_FLIPS | WITH_OVERHANG | WITH_ANIMATION);
}

TEST(all_features_together_are_near_the_ideal_at_every_zoom) {
    assert_near_the_ideal(HERE, WITH_EVERYTHING);
}

/// White and nothing: in squares of `square` pixels, or at random if that is 0.
static twotri_map *pattern_map(int32_t cell_side, int32_t square) {
    twotri_map *map = square_map(100, 100, cell_side);
    struct random random = {1};
    struct picture tile = picture_create(cell_side, cell_side, CLEAR);
    for (int32_t y = 0; y < cell_side; y++) {
        for (int32_t x = 0; x < cell_side; x++) {
            bool white = square ? (x / square + y / square) % 2 : random_chance(&random, 50);
            picture_set(&tile, x, y, white ? WHITE : CLEAR);
        }
    }
    add_full_layer(map, add_sheet(map, tile, (twotri_tileset_desc){0}));
    return map;
}

TEST(finest_patterns_keep_under_half_the_error_of_the_nearest_filter) {
    static const struct {
        int32_t cell_side, square;
        double zoom, rotation;
    } cases[] = {{24, 3, 0.2317, PI / 4}, {5, 3, 0.5, 0}, {24, 0, 0.5, 0}, {13, 0, 0.37, 0.4}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        twotri_map *map = pattern_map(cases[i].cell_side, cases[i].square);
        twotri_scene *scene = scene_of(map);
        twotri_view view = smooth_view(256, 256, 1000, cases[i].zoom);
        view.rotation = cases[i].rotation;
        // These are the cases that a fixed PSNR would call wrong.
        assert_true(check_middle(HERE, scene, map, &view, 24) < TWOTRI_REFERENCE_MIN_PSNR);
        twotri_scene_destroy(scene);
        twotri_map_destroy(map);
    }
}

TEST(verdict_catches_no_filtering_a_shift_a_colour_cast_and_one_bad_block) {
    enum { SIDE = 24 };
    struct world world = world_create((struct recipe){.features = WITH_FLIPS, .cell_side = 16, .map_side = 48});
    twotri_scene *scene = scene_of(world.map);
    const twotri_area all = {0, 0, SIDE, SIDE};
    static const double own_zooms[] = {1.4, 0.3};
    for (size_t i = 0; i < COUNT_OF(own_zooms); i++) {
        const twotri_view view = smooth_view(384.3, 384.7, SIDE, own_zooms[i]);
        twotri_view unfiltered = view, shifted = view;
        unfiltered.filter = TWOTRI_FILTER_NEAREST;
        shifted.center_x += 1 / view.zoom;
        struct picture pictures[] = {capture_part(scene, &unfiltered, all), capture_part(scene, &shifted, all),
                                     capture_part(scene, &view, all)};
        check_part(HERE, &pictures[2], world.map, &view, all);
        for (int at = 0; at < 4 * SIDE * SIDE; at++) {
            pictures[2].pixels[at] = (uint8_t)(pictures[2].pixels[at] * 9 / 10);
        }
        for (size_t k = 0; k < COUNT_OF(pictures); k++) {
            twotri_comparison result = verdict_on(&pictures[k], world.map, &view, all);
            if (result.matches) {
                fail_test("wrong picture %d passes at zoom %g: %s", (int)k, view.zoom, result.summary);
            }
            picture_destroy(&pictures[k]);
        }
    }
    // The map is in one corner, and a streak outside it leaves the mean above the library's bar.
    const twotri_view view = smooth_view(-30, -30, 100, 1.1);
    const twotri_area whole = {0, 0, 100, 100};
    struct picture picture = capture_part(scene, &view, whole);
    picture_fill(&picture, (twotri_area){16, 20, 8, 1}, (twotri_color){90, 90, 90, 90});
    twotri_comparison result = verdict_on(&picture, world.map, &view, whole);
    assert_true(!result.matches && result.psnr > TWOTRI_REFERENCE_MIN_PSNR);
    assert_non_null(strstr(result.summary, "8x8 pixels at (16, 16)"));
    picture_destroy(&picture);
    twotri_scene_destroy(scene);
    world_destroy(&world);
}

/// A turned view's pages wrap round so tightly that its far corners share slots, which a part alone never needs.
TEST(large_turned_views_equal_their_parts_in_the_corners_as_the_camera_moves) {
    enum { SIDE = 24 };
    struct world world = world_create((struct recipe){
        .features = WITH_LAYERS | WITH_FLIPS | WITH_OVERHANG, .cell_side = 16, .map_side = 200, .gentle_art = true});
    static const double own_zooms[] = {1.3, 0.6, 0.36, 0.2};
    for (size_t i = 0; i < COUNT_OF(own_zooms); i++) {
        twotri_scene *scene = scene_of(world.map);
        twotri_view view = smooth_view(1500.3, 1600.6, 0, own_zooms[i]);
        view.width = 760;
        view.height = 200;
        view.rotation = 0.7 + 1.3 * (double)i;
        cost_of(scene, &view);
        view.center_x += 150;
        view.rotation += 0.1;
        struct picture whole = draw(scene, &view, CLEAR);
        twotri_scene_destroy(scene);
        for (int32_t corner = 0; corner < 4; corner++) {
            twotri_area part = {corner % 2 * (view.width - SIDE), corner / 2 * (view.height - SIDE), SIDE, SIDE};
            struct picture cut = picture_create(SIDE, SIDE, CLEAR);
            for (int32_t at = 0; at < SIDE * SIDE; at++) {
                picture_set(&cut, at % SIDE, at / SIDE, picture_get(&whole, part.x + at % SIDE, part.y + at / SIDE));
            }
            scene = scene_of(world.map);
            struct picture alone = capture_part(scene, &view, part);
            twotri_scene_destroy(scene);
            assert_same_picture(&cut, &alone);
            check_part(HERE, &cut, world.map, &view, part);
            picture_destroy(&cut);
            picture_destroy(&alone);
        }
        picture_destroy(&whole);
    }
    world_destroy(&world);
}

TEST(layer_that_wraps_one_way_shows_nothing_before_its_edge) {
    for (int across = 0; across < 2; across++) {
        twotri_map *map = square_map(across ? 2 : 200, across ? 200 : 2, 4);
        int layer = add_layer(map, (twotri_layer_desc){.wrap_x = across, .wrap_y = !across});
        twotri_area all = {0, 0, across ? 2 : 200, across ? 200 : 2};
        fill(map, layer, all, add_sheet(map, picture_create(4, 4, RED), (twotri_tileset_desc){0}));
        twotri_view view = smooth_view(0, 0, 64, 1.3);
        struct picture picture = draw_afresh(map, &view, CLEAR);
        assert_pixel(&picture, 0, 0, CLEAR);
        assert_pixel(&picture, 63, 63, RED);
        picture_destroy(&picture);
        twotri_map_destroy(map);
    }
}

TEST(picture_never_jumps_as_the_zoom_passes_through_the_levels_of_detail) {
    struct world world = world_create(
        (struct recipe){.features = WITH_LAYERS | WITH_FLIPS, .cell_side = 16, .map_side = 128, .gentle_art = true});
    twotri_scene *scene = scene_of(world.map);
    twotri_view view = smooth_view(1021.3, 1030.6, 12, 1.5);
    view.rotation = 0.2;
    struct picture before = draw(scene, &view, CLEAR);
    double least = INFINITY;
    // A step moves the view's edge by 0.03 pixels. A jump of 2.5 in 255 would be 40 dB.
    while ((view.zoom *= 0.995) > 1.0 / 128) {
        struct picture after = draw(scene, &view, CLEAR);
        least = fmin(least, twotri_reference_psnr(before.pixels, after.pixels, 12 * 12));
        if (least < 40) {
            fail_test("the picture jumps by %.1f dB at zoom %g", least, view.zoom);
        }
        picture_destroy(&before);
        before = after;
    }
    print_message("the largest step is %.1f dB\n", least);
    picture_destroy(&before);
    twotri_scene_destroy(scene);
    world_destroy(&world);
}

DEFINE_GROUP(smooth, ENTRY(equal_tiles_from_a_magenta_atlas_stay_pure_green),
             ENTRY(lone_bright_texel_never_flashes_when_zoomed_out),
             ENTRY(white_art_on_transparent_black_has_no_dark_fringe), ENTRY(thin_line_keeps_its_coverage_as_it_glides),
             ENTRY(smooth_equals_nearest_at_zoom_one_on_whole_pixels),
             ENTRY(every_grid_is_near_the_ideal_at_every_zoom),
             ENTRY(all_features_together_are_near_the_ideal_at_every_zoom),
             ENTRY(finest_patterns_keep_under_half_the_error_of_the_nearest_filter),
             ENTRY(verdict_catches_no_filtering_a_shift_a_colour_cast_and_one_bad_block),
             ENTRY(large_turned_views_equal_their_parts_in_the_corners_as_the_camera_moves),
             ENTRY(layer_that_wraps_one_way_shows_nothing_before_its_edge),
             ENTRY(picture_never_jumps_as_the_zoom_passes_through_the_levels_of_detail));
