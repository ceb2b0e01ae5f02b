// A scene that has followed edits shows what a new one does, and does not grow.
#include "suite.h"

#include "fixtures/world.h"

#include <math.h>

#define ROUNDS 10

static void follow_edits(struct source_line where, uint64_t seed, twotri_filter filter, twotri_scene_options options) {
    static const unsigned mixes[] = {WITH_EVERYTHING, WITH_FLIPS, WITH_EVERYTHING & ~WITH_WRAP,
                                     WITH_LAYERS | WITH_FLIPS | WITH_ANIMATION | WITH_CELL_TINTS};
    note_seed(seed);
    struct recipe recipe = recipe_for(seed, mixes[seed % COUNT_OF(mixes)]);
    recipe.orientation = recipe.features == WITH_FLIPS ? TWOTRI_ORTHOGONAL : recipe.orientation;
    struct world world = world_create(recipe);
    twotri_scene *scene = scene_of(world.map);
    twotri_scene_set_options(scene, &options);
    // Two places take turns, so that some edits land on pages that are kept but not in view.
    twotri_cell places[2];
    places[0] = random_cell(&world.random, world.cells);
    places[1] = random_cell(&world.random, world.cells);
    double zoom = exp2(random_real(&world.random, options.keep_pixels ? 0 : -4, 1));

    for (int round = 0; round < ROUNDS; round++) {
        for (int edits = random_int(&world.random, 1, 5); edits > 0; edits--) {
            edit_at_random(&world, places[random_int(&world.random, 0, 1)]);
        }
        twotri_point center = twotri_map_cell_center(world.map, TWOTRI_NO_LAYER, places[round / 2 % 2]);
        twotri_view view = {.width = 72, .height = 56, .center_x = center.x, .center_y = center.y, .filter = filter};
        view.zoom = round % 3 == 2 ? 1.3 : zoom;
        view.rotation = 0.4;
        view.time = 0.07 * round;
        scatter_sprites(&world, &view);

        twotri_scene *fresh = scene_of(world.map);
        twotri_scene_set_options(fresh, &options);
        struct picture followed = draw(scene, &view, CLEAR);
        struct picture expected = draw(fresh, &view, CLEAR);
        check_pictures(where, 0, &followed, &expected);
        // The two scenes share the renderer's tile images, so only the CPU can tell that those are stale.
        if (filter == TWOTRI_FILTER_NEAREST) {
            check_reference(where, &followed, world.map, &view, CLEAR);
        }
        picture_destroy(&followed);
        picture_destroy(&expected);
        twotri_scene_destroy(fresh);
    }
    twotri_scene_destroy(scene);
    world_destroy(&world);
}

TEST(edited_scene_equals_a_fresh_one) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        follow_edits(HERE, seed, TWOTRI_FILTER_NEAREST, (twotri_scene_options){0});
    }
}

TEST(edited_scene_equals_a_fresh_one_when_smooth) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        follow_edits(HERE, seed, TWOTRI_FILTER_SMOOTH, (twotri_scene_options){0});
    }
}

TEST(edited_scene_equals_a_fresh_one_when_it_keeps_pixels) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        follow_edits(HERE, seed, TWOTRI_FILTER_NEAREST, (twotri_scene_options){.keep_pixels = true});
    }
}

TEST(replaced_pixels_show_in_every_scene_and_at_every_smooth_zoom) {
    twotri_map *map = square_map(256, 256, 4);
    add_full_layer(map, add_sheet(map, picture_create(4, 4, RED), (twotri_tileset_desc){0}));
    twotri_scene *scenes[] = {scene_of(map), scene_of(map)};
    const twotri_color colors[] = {RED, GREEN, BLUE};
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        struct picture tile = picture_create(4, 4, colors[i]);
        assert_succeeds(twotri_tileset_set_pixels(twotri_map_tileset(map, 0, NULL), 0, tile.pixels, &error));
        for (int level = 0; level < 8; level++) {
            twotri_view view = {.width = 3, .height = 3, .center_x = 512, .center_y = 512, .zoom = ldexp(1.5, -level)};
            view.filter = TWOTRI_FILTER_SMOOTH;
            struct picture picture = draw(scenes[level % 2], &view, CLEAR);
            assert_pixel(&picture, 1, 1, colors[i]);
            picture_destroy(&picture);
        }
        picture_destroy(&tile);
    }
    twotri_scene_destroy(scenes[0]);
    twotri_scene_destroy(scenes[1]);
    twotri_map_destroy(map);
}

TEST(replaced_pixels_leave_alone_whatever_uses_the_tiles_image_as_an_image) {
    twotri_map *owner = square_map(1, 1, 1), *borrower = square_map(1, 1, 1);
    add_full_layer(owner, add_tile(owner, "R"));
    twotri_tileset *tileset = twotri_map_tileset(owner, 0, NULL);
    twotri_tile_desc tile;
    assert_true(twotri_tileset_get_tile(tileset, 0, &tile));
    add_layer(borrower, (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER, .image = tile.image, .source = tile.source});
    twotri_scene *scene = scene_of(owner);
    twotri_view view = view_of(0, 0, 1, 1);
    cost_of(scene, &view);
    assert_succeeds(twotri_tileset_set_pixels(tileset, 0, (const uint8_t[]){0, 255, 0, 255}, &error));
    assert_draws_right(scene, owner, &view);
    assert_both_show(owner, &view, "G");
    assert_both_show(borrower, &view, "R");
    twotri_scene_destroy(scene);
    twotri_map_destroy(owner);
    twotri_map_destroy(borrower);
}

/// Makes stacks, tints, layers and pixels that the scene has never seen, while the map stays as full as it was.
static void churn(struct world *world, int round) {
    for (int i = 0; i < 40; i++) {
        twotri_cell cell = random_cell(&world->random, world->cells);
        int layer = twotri_map_layer_at(world->map, (size_t)i % 3);
        put(world->map, layer, cell.x, cell.y, random_tile(world));
        twotri_color tint = random_color(&world->random, false);
        assert_succeeds(twotri_map_set_tint(world->map, layer, cell.x, cell.y, tint, &error));
    }
    if (round % 5 == 0) {
        assert_succeeds(twotri_map_remove_layer(world->map, twotri_map_layer_at(world->map, 2), &error));
        add_full_layer(world->map, random_tile(world));
        struct picture art = random_picture(world, 4, 4);
        assert_succeeds(twotri_tileset_set_pixels(twotri_map_tileset(world->map, 0, NULL), 0, art.pixels, &error));
        picture_destroy(&art);
    }
}

static void assert_editing_does_not_grow_memory(twotri_filter filter) {
    struct allocations in_map = {0};
    struct world world = world_create((struct recipe){
        .features = WITH_FLIPS, .cell_side = 4, .map_side = 12, .allocator = counting_allocator(&in_map)});
    add_full_layer(world.map, 1);
    add_full_layer(world.map, 2);
    twotri_scene *scene = scene_of(world.map);
    twotri_view view = {.width = 32, .height = 32, .center_x = 24, .center_y = 24, .zoom = 0.6, .filter = filter};
    // Caches may fill and empty, so the peak of a long second stretch is held to the peak of the first.
    enum { FIRST_STRETCH = 300, BOTH_STRETCHES = 900 };
    struct {
        size_t map, scene, gpu;
    } peaks[2] = {{0}};
    for (int round = 0; round < BOTH_STRETCHES; round++) {
        churn(&world, round);
        twotri_stats stats = cost_of(scene, &view);
        size_t *peak[] = {&peaks[round >= FIRST_STRETCH].map, &peaks[round >= FIRST_STRETCH].scene,
                          &peaks[round >= FIRST_STRETCH].gpu};
        size_t now[] = {in_map.live_bytes, suite.allocations.live_bytes, stats.gpu_bytes + stats.atlas_bytes};
        for (size_t i = 0; i < COUNT_OF(now); i++) {
            *peak[i] = now[i] > *peak[i] ? now[i] : *peak[i];
        }
    }
    assert_in_range(peaks[1].map, 1, peaks[0].map);
    assert_in_range(peaks[1].scene, 1, peaks[0].scene);
    assert_in_range(peaks[1].gpu, 1, peaks[0].gpu);
    twotri_scene_destroy(scene);
    world_destroy(&world);
}

TEST(endless_editing_does_not_grow_memory) {
    assert_editing_does_not_grow_memory(TWOTRI_FILTER_NEAREST);
}

TEST(endless_editing_does_not_grow_memory_when_smooth) {
    assert_editing_does_not_grow_memory(TWOTRI_FILTER_SMOOTH);
}

TEST(scene_follows_a_new_elevation_step) {
    twotri_map *map = square_map(1, 4, 1);
    int layer = add_plain_layer(map);
    assert_succeeds(twotri_map_set_block(map, layer, (twotri_block){0, 3, 1, add_tile(map, "R")}, &error));
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 1, 4);
    assert_draws_right(scene, map, &view);
    assert_succeeds(twotri_map_set_elevation_step(map, 2, &error));
    assert_fails(twotri_map_set_elevation_step(map, -1, &error), TWOTRI_ERROR_ARGUMENT, "elevation step");
    assert_true(twotri_scene_next_change(scene, &view) == view.time);
    assert_draws_right(scene, map, &view);
    assert_both_show(map, &view, "./R/./.");
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(bad_edit_is_refused_and_the_picture_stays) {
    twotri_map *map = square_map(2, 1, 1);
    int layer = add_full_layer(map, add_tile(map, "R"));
    twotri_tile green = add_tile(map, "G");
    const twotri_area both = {0, 0, 2, 1};
    assert_fails(twotri_map_set_tile(map, layer, 0, 0, 77, &error), TWOTRI_ERROR_ARGUMENT, "77");
    assert_fails(twotri_map_set_tile(map, 9, 0, 0, green, &error), TWOTRI_ERROR_ARGUMENT, "9");
    assert_fails(twotri_map_set_tiles(map, layer, both, (const twotri_tile[]){green, 77}, &error),
                 TWOTRI_ERROR_ARGUMENT, "77");
    assert_fails(twotri_map_fill(map, layer, (twotri_area){0, 0, 3, 1}, green, &error), TWOTRI_ERROR_ARGUMENT,
                 "cell (2, 0) is outside");
    assert_fails(twotri_map_set_layer(map, layer, &(twotri_layer_desc){.style.transparency = NAN}, &error),
                 TWOTRI_ERROR_ARGUMENT, "transparency");
    twotri_view view = view_of(0, 0, 2, 1);
    assert_fails(twotri_map_set_tile(NULL, layer, 0, 0, green, &error), TWOTRI_ERROR_ARGUMENT, "NULL");
    assert_fails(twotri_map_add_loose_tile(NULL, layer, &(twotri_loose_tile){.tile = green}, &error),
                 TWOTRI_ERROR_ARGUMENT, "NULL");
    assert_fails(twotri_scene_draw(NULL, &view, &error), TWOTRI_ERROR_ARGUMENT, "NULL");
    assert_both_show(map, &view, "RR");
    twotri_map_destroy(map);
}

DEFINE_GROUP(edits, ENTRY(edited_scene_equals_a_fresh_one), ENTRY(edited_scene_equals_a_fresh_one_when_smooth),
             ENTRY(edited_scene_equals_a_fresh_one_when_it_keeps_pixels),
             ENTRY(replaced_pixels_show_in_every_scene_and_at_every_smooth_zoom),
             ENTRY(replaced_pixels_leave_alone_whatever_uses_the_tiles_image_as_an_image),
             ENTRY(endless_editing_does_not_grow_memory), ENTRY(endless_editing_does_not_grow_memory_when_smooth),
             ENTRY(scene_follows_a_new_elevation_step), ENTRY(bad_edit_is_refused_and_the_picture_stays));
