// Two renderers on two contexts in two threads, sharing one map and one queue of sprites.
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

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(two_threads_draw_one_map_at_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
