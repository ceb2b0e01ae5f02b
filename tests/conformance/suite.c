#include "suite.h"

#include "fixtures/spy.h"

#ifndef _WIN32
#include <unistd.h>
#endif

#undef twotri_scene_create
#undef twotri_scene_set_options

struct suite suite;

void note_seed(uint64_t seed) {
    suite.seed = seed;
    suite.seed_in_use = true;
}

// The alarm ends the program, under the name of the test that hangs. Elsewhere CTest's limit does.
int before_test(void **state) {
    (void)state;
#if !defined _WIN32 && !defined __EMSCRIPTEN__
    alarm(suite.time_limit);
#endif
    return 0;
}

int after_test(void **state) {
    (void)state;
    if (suite.seed_in_use) {
        print_error("To repeat this: --first-seed %u --seeds 1\n", (unsigned)suite.seed);
    }
    suite.seed_in_use = false;
    suite.allocations.refuse = 0;
    spy = (struct spy){0};
    gpu_check(&suite.gpu);
    return 0;
}

void set_options_with_method(twotri_scene *scene, const twotri_scene_options *options) {
    twotri_scene_options chosen = options ? *options : (twotri_scene_options){0};
    chosen.method = chosen.method ? chosen.method : suite.method;
    twotri_scene_set_options(scene, options || suite.method ? &chosen : NULL);
}

twotri_scene *create_scene_with_method(twotri_renderer *renderer, const twotri_map *map, twotri_error *error) {
    twotri_scene *scene = twotri_scene_create(renderer, map, error);
    if (scene && suite.method) {
        set_options_with_method(scene, NULL);
    }
    return scene;
}

twotri_renderer *renderer_with(twotri_renderer_options options) {
    options.get_proc = spy_get_proc;
    if (options.max_texture_size == 0) {
        options.max_texture_size = suite.max_texture_size;
    }
    twotri_renderer *renderer;
    assert_succeeds(renderer = twotri_renderer_create(&options, &error));
    return renderer;
}

twotri_scene *scene_of(const twotri_map *map) {
    twotri_scene *scene;
    assert_succeeds(scene = create_scene_with_method(suite.renderer, map, &error));
    return scene;
}

GLuint texture_of(const struct picture *picture) {
    const GladGLContext *gl = &suite.gpu.gl;
    GLuint texture = 0;
    gl->GenTextures(1, &texture);
    gl->BindTexture(GL_TEXTURE_2D, texture);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture->width, picture->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   picture->pixels);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->BindTexture(GL_TEXTURE_2D, 0);
    return texture;
}

struct picture draw(twotri_scene *scene, const twotri_view *view, twotri_color background) {
    struct framebuffer framebuffer = framebuffer_create(&suite.gpu, view->width, view->height, background);
    assert_succeeds(twotri_scene_draw(scene, view, &error));
    struct picture picture = framebuffer_read(&suite.gpu, &framebuffer);
    framebuffer_destroy(&suite.gpu, &framebuffer);
    gpu_check(&suite.gpu);
    assert_int_equal(suite.gpu.gl.GetError(), GL_NO_ERROR);
    return picture;
}

struct picture draw_afresh(const twotri_map *map, const twotri_view *view, twotri_color background) {
    twotri_scene *scene = scene_of(map);
    struct picture picture = draw(scene, view, background);
    twotri_scene_destroy(scene);
    return picture;
}

twotri_stats cost_of(twotri_scene *scene, const twotri_view *view) {
    struct picture picture = draw(scene, view, CLEAR);
    picture_destroy(&picture);
    return twotri_scene_stats(scene);
}

double check_scene(struct source_line where, twotri_scene *scene, const twotri_map *map, const twotri_view *view) {
    struct picture picture = draw(scene, view, CLEAR);
    double psnr = check_reference(where, &picture, map, view, CLEAR);
    picture_destroy(&picture);
    return psnr;
}

void check_both_pictures(struct source_line where, const twotri_map *map, const twotri_view *view, const char *rows) {
    struct picture expected = picture_of(rows);
    struct picture cpu = picture_paint(map, view, CLEAR);
    check_pictures(where, 0, &cpu, &expected);
    struct picture gpu = draw_afresh(map, view, CLEAR);
    check_reference(where, &gpu, map, view, CLEAR);
    check_pictures(where, 0, &gpu, &expected);
    picture_destroy(&expected);
    picture_destroy(&cpu);
    picture_destroy(&gpu);
}

void check_both_pixels(struct source_line where, int tolerance, const twotri_map *map, const twotri_view *view,
                       int32_t x, int32_t y, twotri_color color) {
    struct picture cpu = picture_paint(map, view, CLEAR);
    check_pixel(where, 0, &cpu, x, y, color);
    struct picture gpu = draw_afresh(map, view, CLEAR);
    check_reference(where, &gpu, map, view, CLEAR);
    check_pixel(where, tolerance, &gpu, x, y, color);
    picture_destroy(&cpu);
    picture_destroy(&gpu);
}
