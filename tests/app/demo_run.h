// Runs a demo as `twotri demo` does, without a window.
#ifndef TWOTRI_TESTS_DEMO_RUN_H
#define TWOTRI_TESTS_DEMO_RUN_H

#include "support/check.h"

#include <app/demos/demo.h>

struct demo_run {
    const struct demo *demo;
    void *state;
    const twotri_map *map;
    struct hud hud;
    twotri_sprites *sprites;
    twotri_view view;
};

static inline struct demo_run demo_start(const struct demo *demo) {
    struct demo_run run = {.demo = demo, .view = {.width = 320, .height = 240, .pixel_ratio = 1}};
    assert_succeeds(run.state = demo->create(&run.view, &error));
    run.map = demo->map(run.state);
    assert_succeeds(hud_open(&run.hud, &error));
    assert_succeeds(run.sprites = twotri_sprites_create(run.map, &error));
    run.view.sprites = run.sprites;
    return run;
}

static inline void demo_frame(struct demo_run *run, const struct input *input, double seconds) {
    run->view.time += seconds;
    assert_succeeds(run->demo->update(run->state, input, seconds, &run->view, &error));
    twotri_sprites_clear(run->sprites);
    hud_begin(&run->hud, &run->view, run->sprites);
    if (run->demo->add_sprites) {
        assert_succeeds(run->demo->add_sprites(run->state, run->sprites, &run->hud, &error));
    }
    assert_succeeds(hud_end(&run->hud, &error));
}

/// Frames without input.
static inline void demo_wait(struct demo_run *run, int frames, double seconds_each) {
    for (int i = 0; i < frames; i++) {
        demo_frame(run, &(struct input){0}, seconds_each);
    }
}

/// During a pause.
static inline void demo_press(struct demo_run *run, int key, int times) {
    struct input input = {0};
    input.pressed[key] = times;
    demo_frame(run, &input, 0);
}

static inline void demo_stop(struct demo_run *run) {
    twotri_sprites_destroy(run->sprites);
    hud_close(&run->hud);
    run->demo->destroy(run->state);
}

#endif
