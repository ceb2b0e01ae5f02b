#include "glfw_window.h"
#include "common/error.h"

bool glfw_has_display(void) {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE); // Relative paths must keep their meaning.
    return glfwInit();
}

static void hint_context(enum context_api api) {
    glfwWindowHint(GLFW_CLIENT_API, api == CONTEXT_GLES ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, api == CONTEXT_GLES ? 0 : 3);
    if (api != CONTEXT_GLES) {
        bool core = api == CONTEXT_CORE;
        glfwWindowHint(GLFW_OPENGL_PROFILE, core ? GLFW_OPENGL_CORE_PROFILE : GLFW_OPENGL_COMPAT_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, core); // macOS gives no core context without it.
    }
}

GLFWwindow *glfw_window_create(int width, int height, enum context_api api, twotri_error *error) {
    GLFWwindow *window = NULL;
    if (glfw_has_display()) {
        glfwDefaultWindowHints();
        hint_context(api);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        window = glfwCreateWindow(width, height, "twotri", NULL, NULL);
    }
    if (!window) {
        const char *cause = NULL;
        glfwGetError(&cause);
        error_set(error, TWOTRI_ERROR_UNSUPPORTED, "cannot open a window with %s: %s", context_api_name(api),
                  cause ? cause : "GLFW gave no reason");
        return NULL;
    }
    glfwMakeContextCurrent(window);
    return window;
}
