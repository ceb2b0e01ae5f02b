// Runs the code of README.md and docs/first-program.md, as the build copied it out of those pages.
#include "support/gpu.h"

#include <stdio.h>

enum { WIDTH = 320, HEIGHT = 240 };

static const twotri_color MAGENTA = {255, 0, 255, 255};

static struct gpu gpu;
static const twotri_map *scenes_map;
static int draws;

static twotri_scene *create_and_remember(twotri_renderer *renderer, const twotri_map *map, twotri_error *error) {
    scenes_map = map;
    return twotri_scene_create(renderer, map, error);
}

static bool draw_and_judge(twotri_scene *scene, const twotri_view *view, twotri_error *error) {
    struct framebuffer framebuffer = framebuffer_create(&gpu, WIDTH, HEIGHT, MAGENTA);
    if (!twotri_scene_draw(scene, view, error)) {
        fail_test("%s", error->message);
    }
    struct picture picture = framebuffer_read(&gpu, &framebuffer);
    assert_matches_reference(&picture, scenes_map, view, MAGENTA);
    assert_false(colors_are_near(picture_get(&picture, WIDTH / 2, HEIGHT / 2), MAGENTA, 0));
    picture_destroy(&picture);
    framebuffer_destroy(&gpu, &framebuffer);
    draws++;
    return true;
}

// Whatever a snippet draws is held to the reference, with the snippet's own map and view.
#define twotri_scene_create create_and_remember
#define twotri_scene_draw draw_and_judge
#define glfwGetProcAddress context_get_proc // There is no window here.

static void the_readme_draws_its_map(void **state) {
    (void)state;
    const int w = WIDTH, h = HEIGHT;
    draws = 0;
#include "readme.inc"
    assert_true(draws > 0);
}

static void the_first_programs_camera_shows_its_pond(void **state) {
    (void)state;
    twotri_error error;
    twotri_view view = {.width = WIDTH, .height = HEIGHT};
    bool ok;
#include "camera.inc"
#include "pond.inc"
    if (!ok) {
        fail_test("%s", error.message);
    }
    twotri_renderer *renderer =
        twotri_renderer_create(&(twotri_renderer_options){.get_proc = glfwGetProcAddress}, &error);
    twotri_scene *scene = twotri_scene_create(renderer, pond, &error);
    twotri_scene_draw(scene, &view, &error);
    twotri_scene_destroy(scene);
    twotri_renderer_destroy(renderer);
    twotri_map_destroy(pond);
}

static int open_gpu(void **state) {
    (void)state;
    gpu_open(&gpu, CONTEXT_CORE);
    return 0;
}

static int close_gpu(void **state) {
    (void)state;
    gpu_close(&gpu);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_readme_draws_its_map),
        cmocka_unit_test(the_first_programs_camera_shows_its_pond),
    };
    return cmocka_run_group_tests(tests, open_gpu, close_gpu);
}
