// Kept pages: they show what the lookup would, a change refills only what it touches, and a still frame is cheap.
#include "suite.h"

#include "fixtures/spy.h"
#include "fixtures/town.h"
#include "fixtures/world.h"

#include <math.h>

/// Pages are refilled in blocks of this many pixels, which in the town are its cells.
enum { BLOCK_PIXELS = 16 * 16 };

static const twotri_scene_options by_choice = {.method = TWOTRI_METHOD_AUTO},
                                  by_lookup = {.method = TWOTRI_METHOD_LOOKUP},
                                  by_pages = {.method = TWOTRI_METHOD_PAGES};

static size_t pixels_of(twotri_area cells) {
    return (size_t)cells.width * (size_t)cells.height * TOWN_CELL * TOWN_CELL;
}

static void assert_draws_the_same(struct source_line where, twotri_scene *scene, twotri_scene *model,
                                  const twotri_view *view) {
    const twotri_color background = {40, 90, 20, 200};
    struct picture actual = draw(scene, view, background), expected = draw(model, view, background);
    check_pictures(where, 0, &actual, &expected);
    picture_destroy(&actual);
    picture_destroy(&expected);
}

TEST(lookup_and_pages_give_the_same_bytes_while_the_camera_walks_and_the_map_changes) {
    size_t filled = 0;
    // Some seeds show nothing that pages can hold, so a short run may have to go on to the next ones.
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed + (filled ? 0 : 4); seed++) {
        note_seed(seed);
        const unsigned never_in_pages = WITH_STRETCHING | WITH_SLOW_BLEND_MODES;
        struct world world = world_create(recipe_for(seed, WITH_EVERYTHING & ~(never_in_pages | WITH_VIEW_OPTIONS)));
        twotri_scene *lookup = scene_with(suite.renderer, world.map, by_lookup);
        twotri_scene *pages = scene_with(suite.renderer, world.map, by_pages);
        twotri_view view = random_view(&world);
        view.zoom = exp2(random_real(&world.random, -1.5, 2));
        twotri_point step = random_point(&world.random, -30, 30);
        for (int frame = 0; frame < 8; frame++) {
            assert_draws_the_same(HERE, pages, lookup, &view);
            assert_int_equal(twotri_scene_stats(lookup).pixels_filled, 0);
            filled += twotri_scene_stats(pages).pixels_filled;
            edit_at_random(&world, random_cell(&world.random, world.cells));
            view.center_x += step.x;
            view.center_y += step.y;
            view.time += 0.06;
            scatter_sprites(&world, &view);
        }
        twotri_scene_destroy(lookup);
        twotri_scene_destroy(pages);
        world_destroy(&world);
    }
    assert_true(filled > 0);
}

static bool uses_pages_turned(const twotri_map *map, twotri_scene_options options, double zoom, double rotation) {
    twotri_scene *scene = scene_with(suite.renderer, map, options);
    twotri_view view = {
        .width = 96, .height = 64, .center_x = 640, .center_y = 640, .zoom = zoom, .rotation = rotation};
    assert_draws_right(scene, map, &view);
    twotri_stats stats = twotri_scene_stats(scene);
    assert_true(!options.gpu_budget || stats.gpu_bytes <= options.gpu_budget);
    twotri_scene_destroy(scene);
    return stats.pixels_filled > 0;
}

static bool uses_pages(const twotri_map *map, twotri_scene_options options, double zoom) {
    return uses_pages_turned(map, options, zoom, 0);
}

TEST(one_plain_layer_is_looked_up_until_the_view_is_nearer) {
    twotri_map *map = square_map(80, 80, 16);
    twotri_tile tile = add_sheet(map, picture_create(16, 16, GREEN), (twotri_tileset_desc){0});
    fill(map, add_layer(map, (twotri_layer_desc){0}), (twotri_area){0, 0, 80, 80}, tile);
    assert_false(uses_pages(map, by_choice, 0.75));
    assert_true(uses_pages(map, by_choice, 1));
    assert_false(uses_pages_turned(map, by_choice, 1.25, 0.3));
    assert_true(uses_pages_turned(map, by_choice, 1.5, 0.3));
    assert_true(uses_pages_turned(map, by_pages, 0.75, 0.3));
    twotri_map_destroy(map);
}

TEST(pages_are_chosen_unless_the_view_is_far_the_budget_small_or_everything_changes) {
    twotri_map *map = town_create(false);
    assert_true(uses_pages(map, by_choice, 3));
    assert_true(uses_pages(map, by_choice, 0.75));
    assert_false(uses_pages(map, by_choice, 0.5));
    assert_true(uses_pages(map, by_pages, 0.5));
    assert_true(uses_pages(map, (twotri_scene_options){.keep_pixels = true}, 0.5));
    assert_false(uses_pages(map, (twotri_scene_options){.gpu_budget = 128 << 10}, 1));
    fill(map, TOWN_GROUND, (twotri_area){0, 0, TOWN_SIDE, TOWN_SIDE}, TILE_WATER);
    assert_false(uses_pages(map, by_choice, 1));
    assert_true(uses_pages(map, by_choice, 2));
    twotri_map_destroy(map);
}

TEST(map_that_is_replaced_in_each_frame_is_looked_up_until_it_rests) {
    twotri_map *map = town_create(false);
    twotri_scene *scene = scene_with(suite.renderer, map, by_choice);
    twotri_view view = town_view();
    assert_true(cost_of(scene, &view).pixels_filled > 0);
    for (twotri_tile frame = 0; frame < 4; frame++) {
        fill(map, TOWN_GROUND, (twotri_area){0, 0, 32, 32}, TILE_GRASS + frame);
        assert_int_equal(cost_of(scene, &view).pixels_filled, 0);
    }
    size_t filled = 0;
    for (int frame = 0; frame < 8; frame++) {
        filled += cost_of(scene, &view).pixels_filled;
    }
    assert_true(filled > 0);
    assert_draws_right(scene, map, &view);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

/// The picture must be that of a new scene, for a refill of at least one pixel and at most `most`.
static void assert_refills(struct source_line where, twotri_scene *scene, const twotri_map *map,
                           const twotri_view *view, size_t most) {
    twotri_scene *fresh = scene_with(suite.renderer, map, by_lookup);
    assert_draws_the_same(where, scene, fresh, view);
    twotri_scene_destroy(fresh);
    size_t filled = twotri_scene_stats(scene).pixels_filled;
    if (filled < 1 || filled > most) {
        check_fail(where.file, where.line, "%lu pixels were refilled, not 1 to %lu", (unsigned long)filled,
                   (unsigned long)most);
    }
}

static void change_the_town(bool tall_trees, twotri_view view) {
    twotri_map *map = town_create(tall_trees);
    twotri_scene *scene = scene_with(suite.renderer, map, by_pages);
    assert_true(cost_of(scene, &view).pixels_filled >= (size_t)view.width * (size_t)view.height / 2);
    assert_int_equal(cost_of(scene, &view).pixels_filled, 0);

    put(map, TOWN_GROUND, 12, 12, TILE_ROOF);
    assert_refills(HERE, scene, map, &view, BLOCK_PIXELS);
    put(map, TOWN_GROUND, 9, 14, TILE_ROOF);
    put(map, TOWN_GROUND, 19, 9, TILE_ROOF);
    assert_refills(HERE, scene, map, &view, 2 * BLOCK_PIXELS);
    view.time = 0.05;
    assert_int_equal(cost_of(scene, &view).pixels_filled, 0);
    view.time = 0.15;
    assert_refills(HERE, scene, map, &view, pixels_of(TOWN_POND));

    const size_t house = pixels_of(TOWN_HOUSE);
    restyle(map, TOWN_ROOF, (twotri_style){.transparency = 0.4});
    assert_refills(HERE, scene, map, &view, house);
    restyle(map, TOWN_ROOF, (twotri_style){.hidden = true});
    assert_refills(HERE, scene, map, &view, house);
    restyle(map, TOWN_ROOF, (twotri_style){0});
    assert_refills(HERE, scene, map, &view, house);
    // A new order numbers the animations afresh, and so costs one step of theirs too.
    assert_succeeds(twotri_map_move_layer(map, TOWN_ROOF, 0, &error));
    assert_refills(HERE, scene, map, &view, house + pixels_of(TOWN_POND));
    assert_succeeds(twotri_map_move_layer(map, TOWN_ROOF, 2, &error));
    assert_refills(HERE, scene, map, &view, house + pixels_of(TOWN_POND));
    restyle(map, TOWN_ROOF, (twotri_style){.offset = {3, -2}});
    assert_refills(HERE, scene, map, &view,
                   pixels_of((twotri_area){0, 0, TOWN_HOUSE.width + 1, TOWN_HOUSE.height + 1}));
    assert_succeeds(twotri_map_set_tint(map, TOWN_GROUND, 12, 13, YELLOW, &error));
    assert_refills(HERE, scene, map, &view, BLOCK_PIXELS);

    put(map, TOWN_GROUND, 100, 100, TILE_ROOF);
    assert_int_equal(cost_of(scene, &view).pixels_filled, 0);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(edit_animation_fade_hide_reorder_move_and_tint_refill_only_what_they_touch) {
    change_the_town(false, town_view());
    change_the_town(true, town_view());
}

TEST(changes_refill_only_what_they_touch_in_a_turned_smooth_view) {
    twotri_view view = town_view();
    view.filter = TWOTRI_FILTER_SMOOTH;
    view.zoom = 1.2;
    view.rotation = 0.3;
    change_the_town(true, view);
}

TEST(walking_camera_fills_each_map_pixel_once_and_a_little_in_each_frame) {
    enum { FRAMES = 100, STEP = 5, MARGIN = 48 };
    twotri_map *map = town_create(true);
    twotri_scene *scene = scene_with(suite.renderer, map, by_pages);
    twotri_view view = town_view();
    size_t first = cost_of(scene, &view).pixels_filled, total = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        view.center_x += STEP;
        size_t filled = cost_of(scene, &view).pixels_filled;
        assert_in_range(filled, 0, first / 2);
        total += filled;
    }
    assert_in_range(first + total, (FRAMES * STEP + 320) * 240,
                    (FRAMES * STEP + 320 + 2 * MARGIN) * (240 + 2 * MARGIN));
    assert_draws_right(scene, map, &view);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

/// Islands of opaque, holed and faded tiles, with nothing between them and a parallax layer above.
static twotri_map *islands_create(bool tall_trees) {
    twotri_map *map = town_create(tall_trees);
    struct random random = {tall_trees};
    const twotri_area all = {0, 0, TOWN_SIDE, TOWN_SIDE};
    for (int layer = TOWN_GROUND; layer <= TOWN_ROOF; layer++) {
        assert_succeeds(twotri_map_clear(map, layer, all, &error));
    }
    restyle(map, TOWN_ROOF, (twotri_style){.transparency = 0.3});
    int clouds = add_layer(map, (twotri_layer_desc){.style.parallax_lag = {0.5, 0.5}});
    for (int i = 0; i < 900; i++) {
        twotri_cell cell = random_cell(&random, (twotri_area){0, 0, TOWN_SIDE - 9, TOWN_SIDE - 9});
        twotri_cell size = random_cell(&random, (twotri_area){1, 1, i % 3 ? 2 : 9, i % 3 ? 2 : 9});
        int layer = i % 3 ? random_int(&random, TOWN_TREES, clouds) : TOWN_GROUND;
        twotri_tile tile = (twotri_tile)random_int(&random, TILE_GRASS, tall_trees ? TILE_TALL_TREE : TILE_BUSH);
        fill(map, layer, (twotri_area){cell.x, cell.y, size.x, size.y}, tile);
    }
    return map;
}

TEST(large_views_of_empty_opaque_and_translucent_areas_are_exact) {
    static const twotri_view views[] = {
        {.width = 700, .height = 400, .center_x = 200, .center_y = 100, .zoom = 1},
        {.width = 600, .height = 400, .center_x = 1500.3, .center_y = 1400.6, .zoom = 0.8, .rotation = 0.6},
        {.width = 2300, .height = 100, .center_x = 2800, .center_y = 900, .zoom = 3, .rotation = -0.1},
    };
    for (int tall_trees = 0; tall_trees < 2; tall_trees++) {
        twotri_map *map = islands_create(tall_trees);
        twotri_scene *scene = scene_of(map);
        for (size_t i = 0; i < COUNT_OF(views); i++) {
            // Over a colour, a pixel shows if it was drawn without blending, as well as if it was left out.
            struct picture picture = draw(scene, &views[i], MAGENTA);
            assert_matches_reference(&picture, map, &views[i], MAGENTA);
            picture_destroy(&picture);
        }
        twotri_scene_destroy(scene);
        twotri_map_destroy(map);
    }
}

/// Draws the views in turn, as one frame, and adds up what they cost.
static twotri_stats cost_of_frame(twotri_scene *scene, const twotri_view *views, size_t count) {
    twotri_stats sum = {0};
    struct framebuffer framebuffer = framebuffer_create(&suite.gpu, views->width, views->height, CLEAR);
    for (size_t i = 0; i < count; i++) {
        assert_succeeds(twotri_scene_draw(scene, &views[i], &error));
        sum.bytes_uploaded += twotri_scene_stats(scene).bytes_uploaded;
        sum.pixels_filled += twotri_scene_stats(scene).pixels_filled;
    }
    framebuffer_destroy(&suite.gpu, &framebuffer);
    return sum;
}

static void assert_still_frames_are_free(twotri_scene *scene, const twotri_view *views, size_t count) {
    for (int frame = 0; frame < 3; frame++) {
        cost_of_frame(scene, views, count);
    }
    spy = (struct spy){0};
    for (int frame = 0; frame < 6; frame++) {
        twotri_stats cost = cost_of_frame(scene, views, count);
        assert_int_equal(cost.bytes_uploaded, 0);
        assert_int_equal(cost.pixels_filled, 0);
    }
    assert_int_equal(spy.texture_uploads + spy.buffer_uploads + spy.storage_requests, 0);
}

TEST(three_still_cameras_in_one_viewport_upload_and_fill_nothing) {
    static const struct {
        twotri_point apart;
        double zooms[3];
    } setups[] = {{{900, 700}, {1, 1, 1}}, {{70, 20}, {1, 1, 1}}, {{150, 0}, {2, 1, 0.1}}};
    twotri_map *map = town_create(true);
    twotri_sprites *sprites = sprites_for(map);
    for (size_t i = 0; i < 2 * COUNT_OF(setups); i++) {
        twotri_view views[3];
        twotri_sprites_clear(sprites);
        for (int camera = 0; camera < 3; camera++) {
            twotri_point at = {300 + camera * setups[i / 2].apart.x, 300 + camera * setups[i / 2].apart.y};
            views[camera] = view_of(at.x - 80, at.y - 48, 160, 96);
            views[camera].zoom = setups[i / 2].zooms[camera];
            views[camera].filter = i % 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
            views[camera].sprites = sprites;
            add_sprite(sprites, (twotri_sprite){.tile = TILE_BUSH,
                                                .x = at.x + camera,
                                                .y = at.y,
                                                .place = TWOTRI_SPRITE_IN_LAYER,
                                                .layer = TOWN_TREES});
        }
        twotri_scene *scene = scene_of(map);
        assert_still_frames_are_free(scene, views, 3);
        twotri_scene *fresh = scene_of(map);
        assert_draws_the_same(HERE, scene, fresh, &views[1]);
        twotri_scene_destroy(fresh);
        twotri_scene_destroy(scene);
    }
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

TEST(twenty_five_still_draws_of_one_layer_each_upload_and_fill_nothing) {
    enum { LAYERS = 25 };
    twotri_map *map = town_create(true);
    int layers[LAYERS];
    twotri_view views[LAYERS + 1];
    for (int i = 0; i <= LAYERS; i++) {
        views[i] = view_of(64, 64, 96, 64);
    }
    for (int i = 0; i < LAYERS; i++) {
        layers[i] = i <= TOWN_ROOF ? i : add_plain_layer(map);
        put(map, layers[i], 4 + i % 6, 4 + i / 6, i % 2 ? TILE_BUSH : TILE_TALL_TREE);
        views[i].layers = &layers[i];
        views[i].layer_count = 1;
    }
    twotri_scene *scene = scene_of(map);
    assert_still_frames_are_free(scene, views, LAYERS);
    // The last view draws them all at once, as a minimap beside them would.
    assert_still_frames_are_free(scene, views, LAYERS + 1);
    assert_draws_right(scene, map, &views[LAYERS / 2]);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(memory_stays_flat_while_a_layer_moves) {
    for (int smooth = 0; smooth < 2; smooth++) {
        twotri_map *map = town_create(true);
        twotri_scene *scene = scene_of(map);
        twotri_view view = view_of(200, 200, 96, 64);
        view.zoom = 1.3;
        view.filter = smooth ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        size_t heap = suite.allocations.live_bytes, most_gpu[2] = {0}, most_heap[2] = {0};
        for (int frame = 0; frame < 240; frame++) {
            // Whole offsets keep the layer in the pass of the others, and the rest give it its own.
            restyle(map, TOWN_TREES, (twotri_style){.offset = {frame * 0.5, -frame}});
            size_t gpu = cost_of(scene, &view).gpu_bytes, held = suite.allocations.live_bytes - heap;
            int half = frame >= 120;
            most_gpu[half] = gpu > most_gpu[half] ? gpu : most_gpu[half];
            most_heap[half] = held > most_heap[half] ? held : most_heap[half];
        }
        assert_in_range(most_gpu[0], 1, 4 << 20);
        assert_in_range(most_gpu[1], 1, most_gpu[0] + most_gpu[0] / 4);
        assert_in_range(most_heap[1], 1, most_heap[0] + most_heap[0] / 4);
        twotri_scene_destroy(scene);
        twotri_map_destroy(map);
    }
}

TEST(small_smooth_passes_take_little_memory) {
    enum { PASSES = 40, BYTES_EACH = 64 << 10 };
    twotri_map *map = square_map(20, 20, 16);
    struct picture art = picture_create(32, 32, GREEN);
    twotri_image *image = image_from(&art);
    for (int i = 0; i < PASSES; i++) {
        add_layer(map, (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER, .image = image, .style.offset = {7 * i, 5 * i}});
    }
    twotri_view view = {.width = 256, .height = 256, .center_x = 160, .center_y = 120, .filter = TWOTRI_FILTER_SMOOTH};
    static const double zooms[] = {0.8, 0.1};
    for (size_t i = 0; i < COUNT_OF(zooms); i++) {
        size_t heap = suite.allocations.live_bytes;
        twotri_scene *scene = scene_of(map);
        view.zoom = zooms[i];
        twotri_stats stats = cost_of(scene, &view);
        assert_int_equal(stats.passes, PASSES);
        assert_in_range(stats.gpu_bytes, 1, PASSES * BYTES_EACH);
        assert_in_range(suite.allocations.live_bytes - heap, 1, PASSES * BYTES_EACH);
        twotri_scene_destroy(scene);
    }
    twotri_image_destroy(image);
    picture_destroy(&art);
    twotri_map_destroy(map);
}

static struct gl_counts calls_of(twotri_scene *scene, const twotri_view *view) {
    gl_counts = (struct gl_counts){0};
    assert_succeeds(twotri_scene_draw(scene, view, &error));
    return gl_counts;
}

TEST(steady_frame_makes_fewer_than_85_calls) {
    struct framebuffer framebuffer = framebuffer_create(&suite.gpu, 320, 240, CLEAR);
    for (int tall_trees = 0; tall_trees < 2; tall_trees++) {
        twotri_map *map = town_create(tall_trees);
        twotri_scene *scene = scene_with(suite.renderer, map, by_choice);
        twotri_view view = town_view();
        calls_of(scene, &view);
        struct gl_counts counts = calls_of(scene, &view);
        assert_int_equal(counts.draws, 1);
        assert_in_range(counts.calls, 1, 84);
        twotri_scene_destroy(scene);
        twotri_map_destroy(map);
    }
    framebuffer_destroy(&suite.gpu, &framebuffer);
}

TEST(draw_without_the_state_guard_makes_no_query) {
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){.skip_state_guard = true});
    twotri_map *map = town_create(true);
    twotri_scene *scene = scene_with(renderer, map, (twotri_scene_options){.method = suite.method});
    twotri_view view = town_view();
    struct framebuffer framebuffer = framebuffer_create(&suite.gpu, view.width, view.height, CLEAR);
    assert_true(calls_of(scene, &view).queries > 0); // Linking a program asks whether that worked.
    assert_int_equal(calls_of(scene, &view).queries, 0);

    // Told what is bound, it need not ask in order to refill pages either, nor to upload a tile that is new.
    view.framebuffer = &(twotri_framebuffer){.name = framebuffer.name, .scissor_test = true};
    suite.gpu.gl.Enable(GL_SCISSOR_TEST);
    suite.gpu.gl.Scissor(0, 0, view.width, view.height);
    size_t queries = 0, uploaded = 0, filled = 0;
    for (int frame = 0; frame < 12; frame++) {
        view.center_x += 9;
        view.time += 0.06;
        put(map, TOWN_TREES, 16 + frame, 12, TILE_BUSH);
        queries += calls_of(scene, &view).queries;
        uploaded += twotri_scene_stats(scene).bytes_uploaded;
        filled += twotri_scene_stats(scene).pixels_filled;
    }
    bool kept_scissor = suite.gpu.gl.IsEnabled(GL_SCISSOR_TEST);
    suite.gpu.gl.Disable(GL_SCISSOR_TEST);
    assert_true(kept_scissor && uploaded > 0 && (filled > 0 || suite.method == TWOTRI_METHOD_LOOKUP));
    assert_int_equal(queries, 0);
    struct picture picture = framebuffer_read(&suite.gpu, &framebuffer);
    assert_matches_reference(&picture, map, &view, CLEAR);
    picture_destroy(&picture);
    framebuffer_destroy(&suite.gpu, &framebuffer);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
    twotri_renderer_destroy(renderer);
}

DEFINE_GROUP(pages, ENTRY(lookup_and_pages_give_the_same_bytes_while_the_camera_walks_and_the_map_changes),
             ENTRY(one_plain_layer_is_looked_up_until_the_view_is_nearer),
             ENTRY(pages_are_chosen_unless_the_view_is_far_the_budget_small_or_everything_changes),
             ENTRY(map_that_is_replaced_in_each_frame_is_looked_up_until_it_rests),
             ENTRY(edit_animation_fade_hide_reorder_move_and_tint_refill_only_what_they_touch),
             ENTRY(changes_refill_only_what_they_touch_in_a_turned_smooth_view),
             ENTRY(walking_camera_fills_each_map_pixel_once_and_a_little_in_each_frame),
             ENTRY(large_views_of_empty_opaque_and_translucent_areas_are_exact),
             ENTRY(three_still_cameras_in_one_viewport_upload_and_fill_nothing),
             ENTRY(twenty_five_still_draws_of_one_layer_each_upload_and_fill_nothing),
             ENTRY(memory_stays_flat_while_a_layer_moves), ENTRY(small_smooth_passes_take_little_memory),
             ENTRY(steady_frame_makes_fewer_than_85_calls), ENTRY(draw_without_the_state_guard_makes_no_query));
