// What threads may do at once: two draw one map, or one loads through a cache while another draws what it shares.
#include "host.h"
#include "scenery.h"

#include <pthread.h>

enum { THREADS = 2, ROUNDS = 6 };

struct worker {
    const struct scenery *scenery;
    pthread_barrier_t *round_start;
    enum context_api api;
    bool failed;
    twotri_error error;
    uint8_t pictures[ROUNDS][SCENERY_BYTES];
};

static twotri_view view_of_round(const struct worker *worker, int round) {
    twotri_view view = scenery_view(worker->scenery);
    view.rotation = round + 0.3 * worker->api;
    view.filter = round % 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
    return view;
}

// Each round makes and destroys a renderer and a scene, which take and drop their hold on the shared map.
static bool draw_round(struct worker *worker, int round) {
    twotri_error *error = &worker->error;
    twotri_view view = view_of_round(worker, round);
    twotri_renderer *renderer = twotri_renderer_create(&(twotri_renderer_options){.get_proc = context_get_proc}, error);
    twotri_scene *scene = renderer ? twotri_scene_create(renderer, worker->scenery->map, error) : NULL;
    bool drawn = scene && twotri_scene_capture(scene, &view, &(twotri_capture_options){.premultiplied = true},
                                               worker->pictures[round], error);
    twotri_scene_destroy(scene);
    twotri_renderer_destroy(renderer);
    return drawn;
}

// cmocka's assertions are for the main thread only.
static void *work(void *argument) {
    struct worker *worker = argument;
    struct context *context = context_create(worker->api, &worker->error);
    for (int round = 0; round < ROUNDS; round++) {
        pthread_barrier_wait(worker->round_start);
        worker->failed = worker->failed || !context || !draw_round(worker, round);
    }
    pthread_barrier_wait(worker->round_start);
    context_destroy(context);
    return NULL;
}

static void two_threads_draw_one_map_at_once(void **state) {
    (void)state;
    struct scenery scenery = scenery_create();
    pthread_barrier_t round_start;
    assert_int_equal(pthread_barrier_init(&round_start, NULL, THREADS), 0);
    static struct worker workers[THREADS] = {{.api = CONTEXT_CORE}, {.api = CONTEXT_GLES}};
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        workers[i].scenery = &scenery;
        workers[i].round_start = &round_start;
        assert_int_equal(pthread_create(&threads[i], NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        if (workers[i].failed) {
            fail_test("%s", workers[i].error.message);
        }
        for (int round = 0; round < ROUNDS; round++) {
            twotri_view view = view_of_round(&workers[i], round);
            assert_picture_is_right(scenery.map, &view, workers[i].pictures[round]);
        }
    }
    pthread_barrier_destroy(&round_start);
    scenery_destroy(&scenery);
}

#ifdef LOAD_TESTS_DIR
struct loading {
    twotri_assets *assets;
    bool drop_the_sheet;
    twotri_map *map;
    twotri_error error;
};

static void *load_next_map(void *argument) {
    struct loading *loading = argument;
    if (loading->drop_the_sheet) {
        twotri_assets_drop_file(loading->assets, LOAD_TESTS_DIR "/maps/tiles.png");
    }
    twotri_load_options options = {.assets = loading->assets};
    loading->map = twotri_map_load(LOAD_TESTS_DIR "/maps/everything.tmx", &options, &loading->error);
    twotri_assets_drop_unused(loading->assets);
    return NULL;
}

static void a_map_loads_through_the_cache_while_one_that_shares_its_tilesets_is_drawn(void **state) {
    (void)state;
    struct context *context = NULL;
    twotri_renderer *renderer = NULL;
    struct loading loading = {0};
    assert_succeeds(context = context_create(CONTEXT_CORE, &error));
    assert_succeeds(renderer =
                        twotri_renderer_create(&(twotri_renderer_options){.get_proc = context_get_proc}, &error));
    assert_succeeds(loading.assets = twotri_assets_create(NULL, &error));
    load_next_map(&loading);
    twotri_map *older = NULL;
    for (int round = 0; round < ROUNDS; round++) {
        twotri_map *shown = loading.map;
        assert_non_null(shown);
        loading.drop_the_sheet = round % 3 == 2;
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, load_next_map, &loading), 0);

        twotri_map_destroy(older);
        twotri_view view = {.width = SCENERY_WIDTH, .height = SCENERY_HEIGHT, .zoom = 2, .center_x = 3, .center_y = 2};
        uint8_t pixels[SCENERY_BYTES];
        twotri_scene *scene = NULL;
        assert_succeeds(scene = twotri_scene_create(renderer, shown, &error));
        assert_succeeds(
            twotri_scene_capture(scene, &view, &(twotri_capture_options){.premultiplied = true}, pixels, &error));
        twotri_scene_destroy(scene);
        assert_picture_is_right(shown, &view, pixels);

        assert_int_equal(pthread_join(thread, NULL), 0);
        if (!loading.map) {
            fail_test("%s", loading.error.message);
        }
        bool shared = twotri_map_tileset(loading.map, 0, NULL) == twotri_map_tileset(shown, 0, NULL);
        assert_int_equal(shared, !loading.drop_the_sheet);
        older = shown;
    }
    twotri_assets_destroy(loading.assets);
    twotri_map_destroy(older);
    twotri_map_destroy(loading.map);
    twotri_renderer_destroy(renderer);
    context_destroy(context);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_threads_draw_one_map_at_once),
#ifdef LOAD_TESTS_DIR
        cmocka_unit_test(a_map_loads_through_the_cache_while_one_that_shares_its_tilesets_is_drawn),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
