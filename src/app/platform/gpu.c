#include "gpu.h"

#ifdef _WIN32
#define GL_CALL __stdcall
#else
#define GL_CALL
#endif

enum { GL_VENDOR = 0x1F00, GL_RENDERER = 0x1F01, GL_VERSION = 0x1F02, GL_COLOR_BUFFER_BIT = 0x4000 };

typedef const char *(GL_CALL *get_string_call)(unsigned name);
typedef void(GL_CALL *clear_color_call)(float red, float green, float blue, float alpha);
typedef void(GL_CALL *clear_call)(unsigned buffers);
typedef void(GL_CALL *finish_call)(void);

bool gpu_open_headless(struct gpu *gpu, bool gles, twotri_error *error) {
    *gpu = (struct gpu){.own_context = context_create(gles ? CONTEXT_GLES : CONTEXT_CORE, error)};
    return gpu->own_context && gpu_open(gpu, context_get_proc, error);
}

// The context is the program's alone, so its errors are ours to read.
bool gpu_open(struct gpu *gpu, twotri_proc (*get_proc)(const char *name), twotri_error *error) {
    gpu->get_proc = get_proc;
    gpu->renderer =
        twotri_renderer_create(&(twotri_renderer_options){.get_proc = get_proc, .check_gl_errors = true}, error);
    return gpu->renderer;
}

void gpu_close(struct gpu *gpu) {
    twotri_renderer_destroy(gpu->renderer);
    context_destroy(gpu->own_context);
    *gpu = (struct gpu){0};
}

static const char *text_of(const struct gpu *gpu, unsigned name, const char *otherwise) {
    const char *text = ((get_string_call)gpu->get_proc("glGetString"))(name);
    return text ? text : otherwise;
}

const char *gpu_name(const struct gpu *gpu) {
    return text_of(gpu, GL_RENDERER, "an unnamed device");
}

const char *gpu_vendor(const struct gpu *gpu) {
    return text_of(gpu, GL_VENDOR, "an unnamed vendor");
}

const char *gpu_version(const struct gpu *gpu) {
    return text_of(gpu, GL_VERSION, "unknown");
}

void gpu_clear(const struct gpu *gpu, twotri_color color) {
    clear_color_call set_color = (clear_color_call)gpu->get_proc("glClearColor");
    set_color((float)color.r / 255, (float)color.g / 255, (float)color.b / 255, 1);
    ((clear_call)gpu->get_proc("glClear"))(GL_COLOR_BUFFER_BIT);
}

void gpu_finish(const struct gpu *gpu) {
    ((finish_call)gpu->get_proc("glFinish"))();
}
