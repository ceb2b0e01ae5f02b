// A context in a hidden window, for builds without EGL.
#include "glfw_window.h"

struct context *context_create(enum context_api api, twotri_error *error) {
    return (struct context *)glfw_window_create(16, 16, api, error);
}

// An ordinary context still explains its errors to whoever turns GL_DEBUG_OUTPUT on.
struct context *context_create_debug(enum context_api api, twotri_error *error) {
    return context_create(api, error);
}

void context_destroy(struct context *context) {
    if (context) {
        glfwDestroyWindow((GLFWwindow *)context);
    }
}

bool context_make_current(struct context *context) {
    glfwMakeContextCurrent((GLFWwindow *)context);
    return glfwGetCurrentContext() == (GLFWwindow *)context;
}

twotri_proc context_get_proc(const char *name) {
    return glfwGetProcAddress(name);
}
