// A GL context with its functions, and framebuffers to draw into. Whatever goes wrong here fails the test.
#ifndef TWOTRI_SUPPORT_GPU_H
#define TWOTRI_SUPPORT_GPU_H

#include "picture.h"

#include <app/platform/context.h>
#include <glad/gl.h>

struct gpu {
    enum context_api api;
    struct context *context;
    GladGLContext gl;
};

/// Makes a context current on this thread. Give renderers context_get_proc.
void gpu_open(struct gpu *gpu, enum context_api api);
void gpu_close(struct gpu *gpu);

struct framebuffer {
    GLuint name, texture;
    int32_t width, height;
};

/// An RGBA8 texture, bound for drawing and reading and cleared to `color`.
struct framebuffer framebuffer_create(const struct gpu *gpu, int32_t width, int32_t height, twotri_color color);
void framebuffer_destroy(const struct gpu *gpu, struct framebuffer *framebuffer);
/// Clears the bound framebuffer.
void framebuffer_clear(const struct gpu *gpu, twotri_color color);
/// Binds it for reading and reads it with plain GL, its last row first, as a window shows it.
struct picture framebuffer_read(const struct gpu *gpu, const struct framebuffer *framebuffer);

#endif
