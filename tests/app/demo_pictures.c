// The demos' pictures: right, and the same on every run.
#include "demo_run.h"
#include "support/strict/strict.h"

static const struct demo *const demos[] = {&demo_zoom, &demo_iso, &demo_sprites, &demo_life};

static void assert_draws_as_the_reference(twotri_renderer *renderer, const struct demo *demo) {
    struct demo_run run = demo_start(demo);
    twotri_scene *scene = NULL;
    assert_succeeds(scene = twotri_scene_create(renderer, run.map, &error));
    for (int shot = 0; shot < 3; shot++) {
        demo_wait(&run, 8, 0.24);
        struct picture picture = picture_capture(scene, &run.view, demo->background);
        assert_matches_reference(&picture, run.map, &run.view, demo->background);
        picture_destroy(&picture);
    }
    twotri_scene_destroy(scene);
    demo_stop(&run);
}

static void running_demos_draw_as_the_reference_does(void **state) {
    (void)state;
    struct gpu gpu;
    gpu_open(&gpu, CONTEXT_CORE);
    print_message("%s, %s\n", (const char *)gpu.gl.GetString(GL_RENDERER), (const char *)gpu.gl.GetString(GL_VERSION));
    strict_open(&gpu, DRIVER_SIZES);
    twotri_renderer_options options = {.get_proc = strict_get_proc};
    twotri_renderer *renderer = NULL;
    assert_succeeds(renderer = twotri_renderer_create(&options, &error));
    for (size_t i = 0; i < COUNT_OF(demos); i++) {
        assert_draws_as_the_reference(renderer, demos[i]);
    }
    twotri_renderer_destroy(renderer);
    gpu_close(&gpu);
}

static struct picture picture_after(const struct demo *demo, int frames) {
    struct demo_run run = demo_start(demo);
    demo_wait(&run, frames, 0.25);
    struct picture picture = picture_paint(run.map, &run.view, demo->background);
    demo_stop(&run);
    return picture;
}

static void picture_depends_on_the_number_of_frames_and_nothing_else(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(demos); i++) {
        int frames = demos[i] == &demo_life ? 4 : 23; // The others are slower to move, and quicker to run.
        struct picture first = picture_after(demos[i], frames), again = picture_after(demos[i], frames);
        struct picture earlier = picture_after(demos[i], 1);
        assert_same_picture(&again, &first);
        assert_memory_not_equal(earlier.pixels, first.pixels, (size_t)first.width * (size_t)first.height * 4);
        picture_destroy(&first);
        picture_destroy(&again);
        picture_destroy(&earlier);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_demos_draw_as_the_reference_does),
        cmocka_unit_test(picture_depends_on_the_number_of_frames_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
