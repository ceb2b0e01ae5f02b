// A GL context without a window on screen: EGL where the build has it, otherwise a hidden GLFW window.
// The program, the tests and the benchmark share it.
#ifndef TWOTRI_APP_CONTEXT_H
#define TWOTRI_APP_CONTEXT_H

#include <twotri.h>

enum context_api { CONTEXT_CORE, CONTEXT_COMPATIBILITY, CONTEXT_GLES };

struct context;

/// Makes a context current on this thread, on a hardware device if there is one. Draw into a framebuffer of your own.
/// With EGL any thread may create and destroy contexts; GLFW wants that done on the main thread.
struct context *context_create(enum context_api api, twotri_error *error);
/// The same, asking the driver to check all that it can and to explain what it finds. That may be slower.
struct context *context_create_debug(enum context_api api, twotri_error *error);
void context_destroy(struct context *context);
bool context_make_current(struct context *context);
twotri_proc context_get_proc(const char *name);

static inline const char *context_api_name(enum context_api api) {
    return api == CONTEXT_GLES ? "OpenGL ES 3.0" : api == CONTEXT_CORE ? "OpenGL 3.3 core" : "OpenGL 3.3 compatibility";
}

#endif
