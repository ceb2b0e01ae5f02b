// The window's own framebuffer, which has other buffer names and attachment queries than a framebuffer object.
#include "host.h"
#include "scenery.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

static void assert_window_is_right(int hint, int value) {
    assert_true(glfwInit());
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, hint == GLFW_CLIENT_API ? 0 : 3);
    glfwWindowHint(hint, value);
    GLFWwindow *window = glfwCreateWindow(160, 64, "twotri", NULL, NULL);
    assert_non_null(window);
    glfwMakeContextCurrent(window);
    struct host host = {.gles = hint == GLFW_CLIENT_API};
    assert_true((host.gles ? gladLoadGLES2Context : gladLoadGLContext)(&host.gpu.gl, glfwGetProcAddress));
    assert_succeeds(host.renderer =
                        twotri_renderer_create(&(twotri_renderer_options){.get_proc = glfwGetProcAddress}, &error));
    target_clear(&host, (twotri_color){0, 0, 0, 0});
    if (hint == GLFW_SRGB_CAPABLE) {
        host.gpu.gl.Enable(GL_FRAMEBUFFER_SRGB);
    }
    GLint samples = 0;
    host.gpu.gl.GetIntegerv(GL_SAMPLES, &samples);
    assert_int_equal(samples > 0, hint == GLFW_SAMPLES);

    struct scenery scenery = scenery_create();
    twotri_view view = scenery_view(&scenery);
    view.x = 13;
    view.y = 7;
    draw_map(host.renderer, scenery.map, &view);
    assert_viewport_is_right(host.renderer, scenery.map, &view);
    assert_int_equal(host.gpu.gl.GetError(), GL_NO_ERROR);
    scenery_destroy(&scenery);
    twotri_renderer_destroy(host.renderer);
    glfwDestroyWindow(window);
}

static void a_core_window_is_drawn_and_read_back(void **state) {
    (void)state;
    assert_window_is_right(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
}

static void a_gles_window_is_drawn_and_read_back(void **state) {
    (void)state;
    assert_window_is_right(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
}

static void a_single_buffered_window_is_drawn_and_read_back(void **state) {
    (void)state;
    assert_window_is_right(GLFW_DOUBLEBUFFER, GLFW_FALSE);
}

static void a_multisampled_window_is_drawn_and_read_back(void **state) {
    (void)state;
    assert_window_is_right(GLFW_SAMPLES, 4);
}

static void an_srgb_window_is_drawn_and_read_back(void **state) {
    (void)state;
    assert_window_is_right(GLFW_SRGB_CAPABLE, GLFW_TRUE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_core_window_is_drawn_and_read_back),
        cmocka_unit_test(a_gles_window_is_drawn_and_read_back),
        cmocka_unit_test(a_single_buffered_window_is_drawn_and_read_back),
        cmocka_unit_test(a_multisampled_window_is_drawn_and_read_back),
        cmocka_unit_test(an_srgb_window_is_drawn_and_read_back),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    glfwTerminate();
    return failures;
}
