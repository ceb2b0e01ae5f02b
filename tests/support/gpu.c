#include "gpu.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// From GL_KHR_debug.
enum {
    DEBUG_OUTPUT = 0x92E0,
    DEBUG_OUTPUT_SYNCHRONOUS = 0x8242,
    DEBUG_SOURCE_SHADER_COMPILER = 0x8248,
    DEBUG_TYPE_ERROR = 0x824C,
    DEBUG_TYPE_UNDEFINED_BEHAVIOR = 0x824E,
};
typedef void(GLAD_API_PTR *set_callback_call)(GLDEBUGPROC, const void *);
typedef void(GLAD_API_PTR *choose_messages_call)(GLenum, GLenum, GLenum, GLsizei, const GLuint *, GLboolean);

/// A shader that does not compile is no error of GL's, and twotri reports it itself.
static void GLAD_API_PTR hear_driver(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                                     const GLchar *message, const void *gpu) {
    (void)id, (void)severity, (void)length;
    if (type == DEBUG_TYPE_UNDEFINED_BEHAVIOR || (type == DEBUG_TYPE_ERROR && source != DEBUG_SOURCE_SHADER_COMPILER)) {
        gpu_report((struct gpu *)gpu, "the driver says: %s", message);
    }
}

static twotri_proc debug_function(const struct gpu *gpu, const char *name) {
    char full_name[64];
    snprintf(full_name, sizeof full_name, "%s%s", name, gpu->api == CONTEXT_GLES ? "KHR" : "");
    return context_get_proc(full_name);
}

static void listen_to_driver(struct gpu *gpu) {
    gpu->has_debug_output = gpu_has_extension(gpu, "GL_KHR_debug");
    if (gpu->has_debug_output) {
        ((set_callback_call)debug_function(gpu, "glDebugMessageCallback"))(hear_driver, gpu);
        // Messages of low severity are off at first.
        ((choose_messages_call)debug_function(gpu, "glDebugMessageControl"))(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE,
                                                                             0, NULL, GL_TRUE);
        gpu->gl.Enable(DEBUG_OUTPUT);
        gpu->gl.Enable(DEBUG_OUTPUT_SYNCHRONOUS);
    }
}

void gpu_open(struct gpu *gpu, enum context_api api) {
    *gpu = (struct gpu){.api = api};
    assert_succeeds(gpu->context = context_create_debug(api, &error));
    int version = api == CONTEXT_GLES ? gladLoadGLES2Context(&gpu->gl, context_get_proc)
                                      : gladLoadGLContext(&gpu->gl, context_get_proc);
    assert_true(version >= GLAD_MAKE_VERSION(3, 0));
    listen_to_driver(gpu);
}

void gpu_close(struct gpu *gpu) {
    context_destroy(gpu->context);
    gpu->context = NULL;
    gpu_check(gpu);
}

bool gpu_has_extension(const struct gpu *gpu, const char *name) {
    GLint count = 0;
    gpu->gl.GetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        if (strcmp((const char *)gpu->gl.GetStringi(GL_EXTENSIONS, i), name) == 0) {
            return true;
        }
    }
    return false;
}

void gpu_report(struct gpu *gpu, const char *format, ...) {
    if (!gpu->fault[0]) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(gpu->fault, sizeof gpu->fault, format, arguments);
        va_end(arguments);
    }
}

void gpu_check(struct gpu *gpu) {
    if (gpu->fault[0]) {
        char fault[sizeof gpu->fault];
        memcpy(fault, gpu->fault, sizeof fault);
        gpu->fault[0] = '\0';
        fail_test("%s", fault);
    }
}

void gpu_expect_fault(struct gpu *gpu, const char *words) {
    if (!gpu->fault[0] || !strstr(gpu->fault, words)) {
        gpu_check(gpu);
        fail_test("nothing was reported, where \"%s\" should have been", words);
    }
    gpu->fault[0] = '\0';
}

struct framebuffer framebuffer_create(const struct gpu *gpu, int32_t width, int32_t height, twotri_color color) {
    const GladGLContext *gl = &gpu->gl;
    struct framebuffer framebuffer = {.width = width, .height = height};
    gl->GenTextures(1, &framebuffer.texture);
    gl->BindTexture(GL_TEXTURE_2D, framebuffer.texture);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    gl->BindTexture(GL_TEXTURE_2D, 0);
    gl->GenFramebuffers(1, &framebuffer.name);
    gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer.name);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, framebuffer.texture, 0);
    assert_int_equal(gl->CheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
    framebuffer_clear(gpu, color);
    return framebuffer;
}

void framebuffer_destroy(const struct gpu *gpu, struct framebuffer *framebuffer) {
    gpu->gl.DeleteFramebuffers(1, &framebuffer->name);
    gpu->gl.DeleteTextures(1, &framebuffer->texture);
    *framebuffer = (struct framebuffer){0};
}

void framebuffer_clear(const struct gpu *gpu, twotri_color color) {
    gpu->gl.ClearColor((float)color.r / 255, (float)color.g / 255, (float)color.b / 255, (float)color.a / 255);
    gpu->gl.Clear(GL_COLOR_BUFFER_BIT);
}

struct picture framebuffer_read(const struct gpu *gpu, const struct framebuffer *framebuffer) {
    struct picture picture = picture_create(framebuffer->width, framebuffer->height, (twotri_color){0});
    gpu->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer->name);
    gpu->gl.ReadPixels(0, 0, picture.width, picture.height, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels);
    size_t row_bytes = (size_t)picture.width * 4;
    uint8_t *spare = check_calloc(row_bytes, 1), *top = picture.pixels;
    for (uint8_t *bottom = top + (size_t)(picture.height - 1) * row_bytes; top < bottom; bottom -= row_bytes) {
        memcpy(spare, top, row_bytes);
        memcpy(top, bottom, row_bytes);
        memcpy(bottom, spare, row_bytes);
        top += row_bytes;
    }
    free(spare);
    return picture;
}
