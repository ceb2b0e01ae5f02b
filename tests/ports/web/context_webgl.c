// The tests' context in a browser: WebGL2 on a canvas of its own.
#include <app/platform/context.h>

#include <GLES3/gl3.h>
#include <emscripten.h>
#include <emscripten/html5.h>
#include <stdio.h>
#include <stdlib.h>

struct context {
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE handle;
};

struct context *context_create(enum context_api api, twotri_error *error) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    emscripten_run_script("document.body.prepend(document.createElement('canvas'))");
    struct context *context = api == CONTEXT_GLES ? malloc(sizeof *context) : NULL;
    if (context) {
        context->handle = emscripten_webgl_create_context("canvas", &attributes);
        if (context->handle > 0 && context_make_current(context)) {
            return context;
        }
    }
    free(context);
    *error = (twotri_error){TWOTRI_ERROR_UNSUPPORTED, "a browser has only WebGL2, and this one gave none"};
    return NULL;
}

// A browser always checks everything.
struct context *context_create_debug(enum context_api api, twotri_error *error) {
    return context_create(api, error);
}

// The browser reports errors on its console too, but some only after the page has ended.
void context_destroy(struct context *context) {
    if (!context) {
        return;
    }
    context_make_current(context);
    GLenum error = glGetError();
    if (error != GL_NO_ERROR) {
        fprintf(stderr, "WebGL error 0x%x was left in a context\n", error);
        exit(EXIT_FAILURE);
    }
    emscripten_run_script("Module.ctx.getExtension('WEBGL_lose_context').loseContext()");
    emscripten_webgl_destroy_context(context->handle);
    free(context);
}

bool context_make_current(struct context *context) {
    return emscripten_webgl_make_context_current(context->handle) == EMSCRIPTEN_RESULT_SUCCESS;
}

twotri_proc context_get_proc(const char *name) {
    return (twotri_proc)emscripten_webgl_get_proc_address(name);
}
