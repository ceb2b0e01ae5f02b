// What would make one frame slow, or a long game slower: late compiling, large views, and what is never let go.
#include "suite.h"

#include "fixtures/town.h"
#include "fixtures/world.h"

#include <math.h>

/// No draw can keep to this. What the GPU fills is reckoned and not timed, so there even a coarse clock runs out.
#define NO_TIME 1e-12

static twotri_scene *scene_on(twotri_renderer *renderer, const twotri_map *map) {
    return scene_with(renderer, map, (twotri_scene_options){.method = suite.method});
}

static void prepare(twotri_scene *scene, const twotri_view *view) {
    struct framebuffer framebuffer = framebuffer_create(&suite.gpu, view->width, view->height, MAGENTA);
    assert_succeeds(twotri_scene_prepare(scene, view, &error));
    struct picture picture = framebuffer_read(&suite.gpu, &framebuffer);
    struct picture untouched = picture_create(view->width, view->height, MAGENTA);
    assert_same_picture(&picture, &untouched);
    picture_destroy(&picture);
    picture_destroy(&untouched);
    framebuffer_destroy(&suite.gpu, &framebuffer);
}

/// The suite's renderer is never prepared, so it draws with the programs that the other one has stand-ins for.
static void assert_draws_as_if_unprepared(twotri_scene *scene, const twotri_map *map, twotri_view view) {
    struct picture actual = draw(scene, &view, CLEAR);
    size_t linked = gl_counts.programs_linked;
    view.hook = NULL;
    struct picture expected = draw_afresh(map, &view, CLEAR);
    gl_counts.programs_linked = linked;
    // The hook changes nothing, but for the rounding of its straight alpha.
    assert_near_picture(1, &actual, &expected);
    picture_destroy(&actual);
    picture_destroy(&expected);
}

static void play_in_the_town(twotri_scene *scene, twotri_map *map, twotri_hook *hook) {
    twotri_sprites *sprites = sprites_for(map);
    twotri_view view = view_of(200, 140, 80, 60);
    restyle(map, TOWN_ROOF, (twotri_style){.transparency = 0.5});
    assert_draws_as_if_unprepared(scene, map, view);
    restyle(map, TOWN_ROOF, (twotri_style){.hidden = true});
    assert_succeeds(twotri_map_set_tint(map, TOWN_GROUND, 14, 10, YELLOW, &error));
    put(map, TOWN_TREES, 14, 11, TILE_TALL_TREE);
    add_sprite(sprites,
               (twotri_sprite){.tile = TILE_BUSH, .x = 228, .y = 160, .place = TWOTRI_SPRITE_IN_LAYER, .layer = 1});
    add_sprite(sprites, (twotri_sprite){.tile = TILE_BUSH, .x = 250, .y = 170, .rotation = 1});
    view.sprites = sprites;
    static const double zooms[] = {3, 0.8, 0.45, 0.3, 0.05};
    for (size_t i = 0; i < 4 * COUNT_OF(zooms); i++) {
        view.zoom = zooms[i / 4];
        view.filter = i % 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        view.hook = i / 2 % 2 ? hook : NULL;
        view.rotation += 0.4;
        assert_draws_as_if_unprepared(scene, map, view);
    }
    twotri_sprites_destroy(sprites);
}

TEST(after_preparing_no_change_of_the_map_or_the_view_links_a_program) {
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){0});
    twotri_hook *hook;
    assert_succeeds(hook = twotri_hook_create(renderer, "vec4 recolor(vec4 c, vec2 p, float t) { return c; }", &error));
    twotri_map *map = town_create(false);
    twotri_scene *scene = scene_on(renderer, map);
    twotri_view view = town_view();
    prepare(scene, &view);
    assert_true(twotri_scene_stats(scene).bytes_uploaded > 0);
    assert_true(twotri_scene_next_change(scene, &view) <= view.time); // Nothing has been shown yet.

    gl_counts = (struct gl_counts){0};
    assert_draws_right(scene, map, &view);
    assert_int_equal(twotri_scene_stats(scene).bytes_uploaded, 0);
    assert_int_equal(twotri_scene_stats(scene).pixels_filled, 0);
    play_in_the_town(scene, map, hook);
    assert_int_equal(gl_counts.programs_linked, 0);

    // Edits could turn the town into any of these. What is left out is prepared only for a map that has it.
    const unsigned features = WITH_EVERYTHING & ~WITH_LIGHT & ~WITH_SLOW_BLEND_MODES;
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        note_seed(seed);
        struct world world = world_create(recipe_for(seed, seed % 3 ? features : WITH_FLIPS | WITH_WRAP));
        twotri_scene *other = scene_on(renderer, world.map);
        for (int i = 0; i < 2; i++) {
            view = random_view(&world);
            view.filter = i ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
            view.zoom =
                fmax(view.zoom, i ? 0.15 : 0); // Further out, a wrapping layer has millions of cells to average.
            assert_draws_as_if_unprepared(other, world.map, view);
        }
        assert_int_equal(gl_counts.programs_linked, 0);
        twotri_scene_destroy(other);
        world_destroy(&world);
    }
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
    twotri_hook_destroy(hook);
    twotri_renderer_destroy(renderer);
}

/// Draws until a draw is whole, which must then equal that of a scene without a budget. Returns how many were not.
static int draw_until_whole(twotri_scene *scene, const twotri_map *map, const twotri_view *view) {
    int incomplete = 0;
    struct picture picture = draw(scene, view, CLEAR);
    for (; twotri_scene_stats(scene).incomplete; picture = draw(scene, view, CLEAR)) {
        assert_true(twotri_scene_next_change(scene, view) <= view->time);
        assert_in_range(++incomplete, 1, 2000);
        picture_destroy(&picture);
    }
    assert_true(twotri_scene_next_change(scene, view) > view->time);
    struct picture expected = draw_afresh(map, view, CLEAR);
    assert_same_picture(&picture, &expected);
    picture_destroy(&picture);
    picture_destroy(&expected);
    return incomplete;
}

TEST(draws_that_run_out_of_time_say_so_and_end_in_the_exact_picture) {
    static const double zooms[] = {1, 0.45, 0.1, 0.02};
    twotri_map *map = town_create(true);
    for (size_t i = 0; i < 2 * COUNT_OF(zooms); i++) {
        twotri_scene *scene = scene_of(map);
        twotri_scene_set_options(scene, &(twotri_scene_options){.max_build_seconds = NO_TIME});
        twotri_view view = {.width = 100, .height = 70, .center_x = 1024, .center_y = 1024, .zoom = zooms[i / 2]};
        view.filter = i % 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        bool fills_pages = view.filter == TWOTRI_FILTER_SMOOTH && view.zoom == 0.45;
        assert_true(draw_until_whole(scene, map, &view) > 0 || !fills_pages);

        view.center_x += 900;
        struct picture captured = picture_capture(scene, &view, CLEAR), expected = draw_afresh(map, &view, CLEAR);
        assert_same_picture(&captured, &expected);
        picture_destroy(&captured);
        picture_destroy(&expected);
        twotri_scene_destroy(scene);
    }
    twotri_map_destroy(map);
}

TEST(low_resolution_view_wider_than_a_texture_is_incomplete_while_any_part_is) {
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){.max_texture_size = 256});
    twotri_map *map = town_create(true);
    twotri_scene *scene = NULL;
    assert_succeeds(scene = twotri_scene_create(renderer, map, &error));
    twotri_scene_set_options(scene,
                             &(twotri_scene_options){.method = TWOTRI_METHOD_PAGES, .max_build_seconds = NO_TIME});
    // The right half, which is drawn last, shows none of the map and so has nothing to wait for.
    twotri_view view = {.width = 720,
                        .height = 300,
                        .center_x = twotri_map_canvas(map).width + 20,
                        .center_y = 1024,
                        .zoom = 1.5,
                        .low_resolution = true};
    assert_true(draw_until_whole(scene, map, &view) > 0);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
    twotri_renderer_destroy(renderer);
}

TEST(draws_that_run_out_of_time_follow_edits_and_a_moving_camera) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        note_seed(seed);
        struct world world = world_create(recipe_for(seed, WITH_EVERYTHING & ~WITH_VIEW_OPTIONS));
        twotri_scene *scene = scene_of(world.map);
        twotri_scene_set_options(scene, &(twotri_scene_options){.max_build_seconds = NO_TIME});
        twotri_view view = random_view(&world);
        view.zoom = exp2(random_real(&world.random, -2.5, 1));
        view.filter = seed % 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        for (int frame = 0; frame < 6; frame++) {
            cost_of(scene, &view);
            edit_at_random(&world, random_cell(&world.random, world.cells));
            view.center_x += 11;
            view.time += 0.06;
            scatter_sprites(&world, &view);
        }
        draw_until_whole(scene, world.map, &view);
        twotri_scene_destroy(scene);
        world_destroy(&world);
    }
}

/// Whether a draw with no time to spare is whole after a step of one cell, on from `steps` of those.
static bool is_ready_after_walking(const twotri_map *map, int steps) {
    twotri_scene_options options = {.method = TWOTRI_METHOD_PAGES};
    twotri_scene *scene = scene_with(suite.renderer, map, options);
    twotri_view view = town_view();
    view.center_y += 512;
    for (int step = 0; step <= steps; step++) {
        cost_of(scene, &view);
        view.center_x += TOWN_CELL;
    }
    options.max_build_seconds = NO_TIME;
    twotri_scene_set_options(scene, &options);
    bool ready = !cost_of(scene, &view).incomplete;
    twotri_scene_destroy(scene);
    return ready;
}

TEST(walking_camera_finds_its_pages_ready) {
    twotri_map *map = town_create(true);
    assert_false(is_ready_after_walking(map, 0));
    assert_true(is_ready_after_walking(map, 6));
    twotri_map_destroy(map);
}

static twotri_image *flat_image(int32_t side, uint32_t number) {
    struct picture picture = picture_create(side, side, color_numbered(number));
    twotri_image *image = image_from(&picture);
    picture_destroy(&picture);
    return image;
}

static void show_image(twotri_map *map, int layer, twotri_image *image) {
    twotri_layer_desc desc = *twotri_map_layer(map, layer);
    desc.image = image;
    assert_succeeds(twotri_map_set_layer(map, layer, &desc, &error));
    twotri_image_destroy(image);
}

TEST(atlas_stays_small_when_images_are_replaced_in_each_frame) {
    enum { SIDE = 128, SPRITES = 4, ALIVE = (1 + SPRITES) * SIDE * SIDE * 4 };
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){0});
    twotri_map *map = square_map(1, 1, SIDE);
    int layer = add_layer(map, (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER});
    twotri_sprites *sprites = sprites_for(map);
    twotri_scene *scene = scene_on(renderer, map);
    twotri_view view = view_of(0, 0, 8, 8);
    view.sprites = sprites;
    for (uint32_t frame = 0; frame < 150; frame++) {
        // Their sizes vary, so that a new image seldom just fits where an old one was.
        show_image(map, layer, flat_image(SIDE - (int32_t)(frame % 7), frame));
        twotri_sprites_clear(sprites);
        for (uint32_t i = 1; i <= SPRITES; i++) {
            twotri_image *image = flat_image(SIDE - (int32_t)(frame * i % 50), 1000 * i + frame);
            add_sprite(sprites, (twotri_sprite){.image = image, .x = i, .y = i});
            twotri_image_destroy(image);
        }
        assert_draws_right(scene, map, &view);
        assert_in_range(twotri_scene_stats(scene).atlas_bytes, 1, 4 * ALIVE);
    }
    twotri_scene_destroy(scene);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
    twotri_renderer_destroy(renderer);
}

TEST(atlas_shrinks_when_a_large_image_goes_and_other_scenes_stay_right) {
    enum { LARGE = 1024 };
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){0});
    twotri_map *town = town_create(false), *poster = square_map(1, 1, LARGE);
    show_image(poster, add_layer(poster, (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER}), flat_image(LARGE, 1));
    twotri_scene *staying = scene_on(renderer, town), *going = scene_on(renderer, poster);
    twotri_view view = view_of(100, 100, 96, 64);
    cost_of(going, &view);
    assert_true(cost_of(staying, &view).atlas_bytes >= (size_t)LARGE * LARGE * 4);
    twotri_scene_destroy(going);
    twotri_map_destroy(poster);
    for (int frame = 0; frame < 70; frame++) {
        cost_of(staying, &view);
    }
    view.center_x += 30;
    view.time = 0.1;
    assert_draws_right(staying, town, &view);
    assert_in_range(twotri_scene_stats(staying).atlas_bytes, 1, LARGE * LARGE / 4);
    twotri_scene_destroy(staying);
    twotri_map_destroy(town);
    twotri_renderer_destroy(renderer);
}

TEST(only_the_tiles_that_a_map_uses_are_uploaded) {
    enum { SIDE = 800, TILES = SIDE / 16 * (SIDE / 16), SHEET_BYTES = SIDE * SIDE * 4 };
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){0});
    twotri_map *map = square_map(5, 6, 16);
    struct picture sheet = picture_create(SIDE, SIDE, CLEAR);
    for (int32_t i = 0; i < TILES; i++) {
        picture_fill(&sheet, (twotri_area){i % 50 * 16, i / 50 * 16, 16, 16}, color_numbered((uint32_t)i));
    }
    add_sheet(map, sheet, (twotri_tileset_desc){.tile_width = 16, .tile_height = 16});
    int layer = add_plain_layer(map);
    for (int32_t i = 0; i < TILES / 100; i++) {
        put(map, layer, i % 5, i / 5, (twotri_tile)(1 + 100 * i));
    }
    twotri_scene *scene = scene_on(renderer, map);
    twotri_view view = view_of(0, 0, 80, 96);
    assert_draws_right(scene, map, &view);
    assert_in_range(twotri_scene_stats(scene).atlas_bytes, SHEET_BYTES / 100, SHEET_BYTES / 10);
    assert_in_range(twotri_scene_stats(scene).bytes_uploaded, SHEET_BYTES / 100, SHEET_BYTES / 50);
    put(map, layer, 2, 5, TILES);
    assert_draws_right(scene, map, &view);
    assert_in_range(twotri_scene_stats(scene).bytes_uploaded, 16 * 16 * 4, 4 * 16 * 16 * 4);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
    twotri_renderer_destroy(renderer);
}

TEST(map_that_is_too_large_for_the_atlas_leaves_the_renderer_as_it_was) {
    // Textures of 256 texels make an atlas of 2^24, which the first image fits and the second passes.
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){.max_texture_size = 256});
    twotri_map *town = town_create(true), *large = square_map(1, 1, 16);
    for (uint32_t i = 0; i < 2; i++) {
        show_image(large, add_layer(large, (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER}), flat_image(2900, i));
    }
    twotri_scene *scene = scene_on(renderer, town), *refused = scene_on(renderer, large);
    twotri_view view = view_of(100, 100, 96, 64);
    size_t atlas_bytes = cost_of(scene, &view).atlas_bytes;

    struct framebuffer framebuffer = framebuffer_create(&suite.gpu, view.width, view.height, MAGENTA);
    assert_fails(twotri_scene_draw(refused, &view, &error), TWOTRI_ERROR_LIMIT, "the atlas is too large");
    struct picture picture = framebuffer_read(&suite.gpu, &framebuffer);
    assert_pixel(&picture, 48, 32, MAGENTA);
    picture_destroy(&picture);
    framebuffer_destroy(&suite.gpu, &framebuffer);
    assert_int_equal(twotri_scene_stats(refused).gpu_bytes, 0);

    assert_draws_right(scene, town, &view);
    assert_int_equal(twotri_scene_stats(scene).bytes_uploaded, 0);
    assert_int_equal(twotri_scene_stats(scene).atlas_bytes, atlas_bytes);
    put(town, TOWN_ROOF, 8, 8, TILE_BUSH);
    assert_draws_right(scene, town, &view);
    assert_in_range(twotri_scene_stats(scene).atlas_bytes, atlas_bytes, 2 * atlas_bytes);
    twotri_scene_destroy(scene);
    twotri_scene_destroy(refused);
    twotri_map_destroy(town);
    twotri_map_destroy(large);
    twotri_renderer_destroy(renderer);
}

TEST(clearing_and_filling_chunks_on_both_sides_of_the_view_uploads_nothing) {
    for (int i = 0; i < 4; i++) {
        twotri_map *map = town_create(i % 2);
        twotri_scene *scene = scene_of(map);
        twotri_view view = view_of(1500, 1500, 96, 64);
        view.filter = i / 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        view.zoom = 0.75;
        cost_of(scene, &view);
        for (int side = 0; side < 4; side++) {
            int32_t far = side % 2 ? TOWN_SIDE - 64 : 0;
            twotri_area strip = side / 2 ? (twotri_area){0, far, TOWN_SIDE, 64} : (twotri_area){far, 0, 64, TOWN_SIDE};
            assert_succeeds(twotri_map_clear(map, TOWN_GROUND, strip, &error));
            assert_succeeds(twotri_map_clear(map, TOWN_TREES, strip, &error));
        }
        twotri_stats stats = cost_of(scene, &view);
        assert_int_equal(stats.bytes_uploaded + stats.pixels_filled, 0);
        fill(map, TOWN_GROUND, (twotri_area){0, 0, 64, TOWN_SIDE}, TILE_GRASS);
        fill(map, TOWN_GROUND, (twotri_area){TOWN_SIDE - 64, 0, 64, TOWN_SIDE}, TILE_GRASS);
        stats = cost_of(scene, &view);
        assert_int_equal(stats.bytes_uploaded + stats.pixels_filled, 0);
        twotri_scene_destroy(scene);
        twotri_map_destroy(map);
    }
}

TEST(erased_animation_no_longer_wakes_the_program) {
    static const double zooms[] = {1, 0.4, 0.15};
    for (size_t i = 0; i < 4 * COUNT_OF(zooms); i++) {
        twotri_map *map = town_create(i % 2);
        put(map, TOWN_GROUND, 15, 13, TILE_WATER);
        twotri_scene *scene = scene_of(map);
        twotri_view view = view_of(120, 120, 160, 100);
        view.filter = i / 2 % 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        view.zoom = zooms[i / 4];
        cost_of(scene, &view);
        assert_true(twotri_scene_next_change(scene, &view) == 0.1);
        fill(map, TOWN_GROUND, TOWN_POND, TILE_GRASS);
        put(map, TOWN_GROUND, 15, 13, TILE_GRASS);
        assert_true(twotri_scene_next_change(scene, &view) == view.time);
        cost_of(scene, &view);
        assert_true(isinf(twotri_scene_next_change(scene, &view)));
        twotri_scene_destroy(scene);
        twotri_map_destroy(map);
    }
}

/// Without the state guard, the last program that a draw used stays current.
static GLint program_of(twotri_scene *scene, const twotri_map *map, const twotri_view *view) {
    assert_draws_right(scene, map, view);
    GLint program = 0;
    suite.gpu.gl.GetIntegerv(GL_CURRENT_PROGRAM, &program);
    suite.gpu.gl.UseProgram(0);
    return program;
}

TEST(tint_or_block_that_is_taken_off_leaves_the_program_of_before) {
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){.skip_state_guard = true});
    twotri_map *map = town_create(false);
    twotri_scene *scene = scene_with(renderer, map, (twotri_scene_options){.method = TWOTRI_METHOD_LOOKUP});
    twotri_view view = view_of(100, 100, 96, 64);
    GLint plain = program_of(scene, map, &view);
    assert_succeeds(twotri_map_set_tint(map, TOWN_GROUND, 7, 7, YELLOW, &error));
    assert_int_not_equal(program_of(scene, map, &view), plain);
    assert_succeeds(twotri_map_set_tint(map, TOWN_GROUND, 7, 7, WHITE, &error));
    assert_int_equal(program_of(scene, map, &view), plain);
    assert_succeeds(twotri_map_set_block(map, TOWN_GROUND, (twotri_block){7, 7, 256, TILE_ROOF}, &error));
    assert_int_not_equal(program_of(scene, map, &view), plain);
    assert_succeeds(twotri_map_set_block(map, TOWN_GROUND, (twotri_block){7, 7, 256, 0}, &error));
    assert_int_equal(program_of(scene, map, &view), plain);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
    twotri_renderer_destroy(renderer);
}

DEFINE_GROUP(hitches, ENTRY(after_preparing_no_change_of_the_map_or_the_view_links_a_program),
             ENTRY(draws_that_run_out_of_time_say_so_and_end_in_the_exact_picture),
             ENTRY(low_resolution_view_wider_than_a_texture_is_incomplete_while_any_part_is),
             ENTRY(draws_that_run_out_of_time_follow_edits_and_a_moving_camera),
             ENTRY(walking_camera_finds_its_pages_ready),
             ENTRY(atlas_stays_small_when_images_are_replaced_in_each_frame),
             ENTRY(atlas_shrinks_when_a_large_image_goes_and_other_scenes_stay_right),
             ENTRY(only_the_tiles_that_a_map_uses_are_uploaded),
             ENTRY(map_that_is_too_large_for_the_atlas_leaves_the_renderer_as_it_was),
             ENTRY(clearing_and_filling_chunks_on_both_sides_of_the_view_uploads_nothing),
             ENTRY(erased_animation_no_longer_wakes_the_program),
             ENTRY(tint_or_block_that_is_taken_off_leaves_the_program_of_before));
