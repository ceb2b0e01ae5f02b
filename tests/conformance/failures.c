// Whatever fails says why, leaks nothing, draws nothing and leaves the map as it was.
#include "suite.h"

#include "fixtures/spy.h"
#include "fixtures/world.h"

#include <math.h>

enum { SIDE = 24 };

/// Small, but with a bit of everything that a draw allocates for.
static struct world busy_world(twotri_allocator allocator) {
    struct world world = world_create((struct recipe){
        .features = WITH_FLIPS | WITH_OVERHANG | WITH_ANIMATION | WITH_BLOCKS | WITH_CELL_TINTS | WITH_LOOSE_TILES,
        .cell_side = 8,
        .map_side = 40,
        .allocator = allocator,
    });
    add_layer(world.map,
              (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER, .image = world.image, .style.transparency = 0.5});
    int objects = add_layer(world.map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER});
    assert_succeeds(twotri_map_add_object(world.map, objects, &(twotri_object){.tile = 1, .y = 9}, &error));
    add_sprite(world.sprites, (twotri_sprite){.image = world.image, .x = 9, .place = TWOTRI_SPRITE_ABOVE_LAYER});
    return world;
}

static twotri_view busy_view(const struct world *world, twotri_filter filter) {
    return (twotri_view){.width = SIDE,
                         .height = SIDE,
                         .center_x = 20,
                         .center_y = 20,
                         .zoom = 0.4,
                         .filter = filter,
                         .sprites = world->sprites};
}

/// Draws over magenta. If that fails, it must be for memory, with the magenta untouched.
static bool try_to_draw(twotri_scene *scene, const twotri_view *view) {
    struct framebuffer framebuffer = framebuffer_create(&suite.gpu, SIDE, SIDE, MAGENTA);
    twotri_error error = {0};
    bool drawn = twotri_scene_draw(scene, view, &error);
    if (!drawn) {
        assert_int_equal(error.code, TWOTRI_ERROR_MEMORY);
        struct picture picture = framebuffer_read(&suite.gpu, &framebuffer);
        struct picture untouched = picture_create(SIDE, SIDE, MAGENTA);
        assert_same_picture(&picture, &untouched);
        picture_destroy(&picture);
        picture_destroy(&untouched);
    }
    framebuffer_destroy(&suite.gpu, &framebuffer);
    return drawn;
}

static void assert_draws(twotri_scene *scene, const twotri_view *view, const struct picture *expected) {
    struct picture picture = draw(scene, view, CLEAR);
    assert_same_picture(&picture, expected);
    picture_destroy(&picture);
}

/// Makes a renderer and a scene and draws, with one request refused. Whichever step fails must work when tried again.
static bool survives(twotri_renderer_options options, const struct world *world, const twotri_view *view,
                     const struct picture *expected) {
    twotri_error error = {0};
    options.get_proc = spy_get_proc;
    options.max_texture_size = suite.max_texture_size;
    twotri_renderer *renderer = twotri_renderer_create(&options, &error);
    twotri_scene *scene = renderer ? twotri_scene_create(renderer, world->map, &error) : NULL;
    bool drawn = scene && try_to_draw(scene, view);
    if (scene) {
        assert_draws(scene, view, expected);
    } else {
        assert_int_equal(error.code, TWOTRI_ERROR_MEMORY);
    }
    twotri_scene_destroy(scene);
    twotri_renderer_destroy(renderer);
    return drawn;
}

static void fail_each_request(twotri_filter filter, bool in_gl) {
    struct world world = busy_world((twotri_allocator){0});
    twotri_view view = busy_view(&world, filter);
    struct picture expected = draw_afresh(world.map, &view, CLEAR);
    size_t failures = 0;
    for (size_t nth = 1, requests = 1; nth <= requests; nth++) {
        struct allocations allocations = {.refuse = in_gl ? 0 : nth};
        spy = (struct spy){.refuse_storage = in_gl ? nth : 0};
        twotri_renderer_options options = {.check_gl_errors = in_gl, .allocator = counting_allocator(&allocations)};
        failures += !survives(options, &world, &view, &expected);
        assert_int_equal(allocations.live_blocks, 0);
        requests = 1 + (in_gl ? spy.storage_requests : allocations.requests);
    }
    spy = (struct spy){0};
    assert_true(failures >= 3);
    picture_destroy(&expected);
    world_destroy(&world);
}

TEST(any_allocation_of_a_renderer_scene_or_draw_may_fail) {
    fail_each_request(TWOTRI_FILTER_NEAREST, false);
}

TEST(any_allocation_of_a_smooth_draw_may_fail) {
    fail_each_request(TWOTRI_FILTER_SMOOTH, false);
}

TEST(gl_may_run_out_of_memory_at_any_request) {
    fail_each_request(TWOTRI_FILTER_NEAREST, true);
    fail_each_request(TWOTRI_FILTER_SMOOTH, true);
}

enum { EDIT_KINDS = 13 };

/// Each kind shows in the view round cell (32, 32), where four chunks meet.
static bool apply_edit(struct world *world, int kind, twotri_error *error) {
    static const twotri_tile tiles[] = {1, 2, 3, 4};
    static const uint8_t pixels[8 * 8 * 4] = {[3] = 255};
    twotri_map *map = world->map;
    twotri_tileset *tileset = twotri_map_tileset(map, 0, NULL);
    int top = 3;
    switch (kind) {
    case 0:
        return twotri_map_add_layer(map, &(twotri_layer_desc){.name = "top"}, NULL, error);
    case 1:
        return twotri_map_set_tiles(map, top, (twotri_area){31, 31, 2, 2}, tiles, error);
    case 2:
        return twotri_map_set_tint(map, top, 31, 31, YELLOW, error);
    case 3:
        return twotri_map_set_block(map, top, (twotri_block){32, 32, 2, 5}, error);
    case 4:
        return twotri_map_add_loose_tile(map, top, &(twotri_loose_tile){.x = 250, .y = 259, .tile = 6}, error);
    case 5:
        return twotri_map_add_object(map, 2, &(twotri_object){.name = "new", .tile = 7, .x = 245, .y = 266}, error);
    case 6:
        return twotri_map_set_layer(map, top, &(twotri_layer_desc){.name = "faded", .style.transparency = 0.5}, error);
    case 7:
        return twotri_tileset_set_pixels(tileset, 0, pixels, error);
    case 8:
        return twotri_tileset_set_tile(tileset, 1,
                                       &(twotri_tile_desc){.frames = &(twotri_frame){8, 50}, .frame_count = 1}, error);
    case 9:
        return twotri_sprites_add(world->sprites, &(twotri_sprite){.tile = 9, .x = 256, .y = 246}, error);
    case 10:
        return twotri_map_clear(map, top, (twotri_area){30, 30, 4, 4}, error);
    case 11:
        return twotri_map_fill(map, top, (twotri_area){20, 20, 20, 20}, 10, error);
    default:
        return twotri_map_set_tile(map, top, 32, 32, 11, error);
    }
}

TEST(edit_that_runs_out_of_memory_leaves_the_picture_as_it_was) {
    struct allocations in_map = {0};
    struct world world = busy_world(counting_allocator(&in_map));
    twotri_scene *scene = scene_of(world.map);
    twotri_view view = view_of(244, 244, SIDE, SIDE);
    view.sprites = world.sprites;
    size_t failures = 0;
    for (int kind = 0; kind < EDIT_KINDS; kind++) {
        struct picture before = draw(scene, &view, CLEAR);
        for (size_t nth = 1;; nth++, failures++) {
            twotri_error error = {0};
            in_map.refuse = in_map.requests + nth;
            bool done = apply_edit(&world, kind, &error);
            in_map.refuse = 0;
            if (done) {
                break;
            }
            assert_int_equal(error.code, TWOTRI_ERROR_MEMORY);
            assert_draws(scene, &view, &before);
            assert_matches_reference(&before, world.map, &view, CLEAR);
        }
        // The draw that takes the edit in may fail as well.
        for (size_t nth = 1; nth == 1 || suite.allocations.requests >= suite.allocations.refuse; nth++) {
            suite.allocations.refuse = suite.allocations.requests + nth;
            try_to_draw(scene, &view);
        }
        suite.allocations.refuse = 0;
        assert_draws_right(scene, world.map, &view);
        picture_destroy(&before);
    }
    assert_true(failures >= 10);
    twotri_scene_destroy(scene);
    world_destroy(&world);
    assert_int_equal(in_map.live_blocks, 0);
}

TEST(context_that_is_too_old_is_named) {
    static const char *const versions[] = {"2.1 Mesa 9.0", "3.2 Mesa 9.0", "OpenGL ES 2.0 Mesa 9.0"};
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        spy = (struct spy){.version = versions[i]};
        twotri_error error = {0};
        twotri_renderer *renderer =
            twotri_renderer_create(&(twotri_renderer_options){.get_proc = spy_get_proc}, &error);
        spy = (struct spy){0};
        check_failure(!renderer, &error, TWOTRI_ERROR_UNSUPPORTED, versions[i], __FILE__, __LINE__);
    }
    assert_fails(twotri_renderer_create(NULL, &error), TWOTRI_ERROR_ARGUMENT, "get_proc");
}

TEST(tile_images_that_the_driver_cannot_hold_are_named) {
    // 256 layers of 256 by 256 texels is all that every driver promises at this texture size.
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){.max_texture_size = 256});
    twotri_map *map = square_map(1, 1, 8);
    add_full_layer(map, add_sheet(map, picture_create(4096, 4097, RED), (twotri_tileset_desc){0}));
    twotri_scene *scene = NULL;
    twotri_view view = view_of(0, 0, SIDE, SIDE);
    struct framebuffer framebuffer = framebuffer_create(&suite.gpu, SIDE, SIDE, CLEAR);
    assert_fails((scene = twotri_scene_create(renderer, map, &error)) && twotri_scene_draw(scene, &view, &error),
                 TWOTRI_ERROR_LIMIT, "atlas is too large");
    framebuffer_destroy(&suite.gpu, &framebuffer);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
    twotri_renderer_destroy(renderer);
}

TEST(view_that_makes_no_sense_is_refused_and_an_empty_one_succeeds) {
    twotri_map *map = square_map(1, 1, 8);
    add_full_layer(map, add_tile(map, "R"));
    twotri_scene *scene = scene_of(map);
    const int missing = 9;
    const struct {
        twotri_view view;
        const char *culprit;
    } cases[] = {
        {{.width = 4, .height = 4, .zoom = -1}, "zoom"},
        {{.width = 4, .height = 4, .zoom = 2 * TWOTRI_MAX_ZOOM}, "zoom"},
        {{.width = 4, .height = 4, .center_x = NAN}, "centre"},
        {{.width = 4, .height = 4, .rotation = INFINITY}, "rotation"},
        {{.width = 4, .height = 4, .time = NAN}, "time must be finite"},
        {{.width = -4, .height = 4}, "viewport is -4x4"},
        {{.width = 4, .height = 4, .layers = &missing, .layer_count = 1}, "layer"},
    };
    struct framebuffer framebuffer = framebuffer_create(&suite.gpu, 4, 4, CLEAR);
    spy = (struct spy){0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_fails(twotri_scene_draw(scene, &cases[i].view, &error), TWOTRI_ERROR_ARGUMENT, cases[i].culprit);
    }
    assert_succeeds(twotri_scene_draw(scene, &(twotri_view){.width = 4}, &error));
    assert_int_equal(spy.draw_calls, 0);
    framebuffer_destroy(&suite.gpu, &framebuffer);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(deep_overlap_is_drawn_up_to_the_limit_and_refused_past_it) {
    twotri_map *map = square_map(1, 1, 2);
    int layer = add_full_layer(map, add_tile(map, "RG/BY"));
    twotri_loose_tile speck = {.tile = add_tile(map, "W./..")};
    for (int i = 1; i < TWOTRI_MAX_OVERLAP; i++) {
        assert_succeeds(twotri_map_add_loose_tile(map, layer, &speck, &error));
    }
    twotri_view view = view_of(0, 0, 2, 2);
    assert_both_show(map, &view, "WG/BY");
    assert_succeeds(twotri_map_add_loose_tile(map, layer, &speck, &error));
    twotri_scene *scene = scene_of(map);
    assert_fails(twotri_scene_draw(scene, &view, &error), TWOTRI_ERROR_LIMIT, "overlap");
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

DEFINE_GROUP(failures, ENTRY(any_allocation_of_a_renderer_scene_or_draw_may_fail),
             ENTRY(any_allocation_of_a_smooth_draw_may_fail), ENTRY(gl_may_run_out_of_memory_at_any_request),
             ENTRY(edit_that_runs_out_of_memory_leaves_the_picture_as_it_was), ENTRY(context_that_is_too_old_is_named),
             ENTRY(tile_images_that_the_driver_cannot_hold_are_named),
             ENTRY(view_that_makes_no_sense_is_refused_and_an_empty_one_succeeds),
             ENTRY(deep_overlap_is_drawn_up_to_the_limit_and_refused_past_it));
