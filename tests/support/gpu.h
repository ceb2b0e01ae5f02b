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
    bool has_debug_output;
    /// The first error or undefined behaviour that the driver or the strict layer has reported since gpu_check().
    char fault[512];
};

/// Makes a debug context current on this thread. Give renderers strict_get_proc or context_get_proc.
/// The struct must stay where it is until it is closed.
void gpu_open(struct gpu *gpu, enum context_api api);
/// Fails the test if there is a fault.
void gpu_close(struct gpu *gpu);
bool gpu_has_extension(const struct gpu *gpu, const char *name);
/// Notes a fault, given as for printf. The test fails later, for it cannot safely jump out of twotri or the driver.
void gpu_report(struct gpu *gpu, const char *format, ...);
/// Fails the test if there is a fault, and forgets it.
void gpu_check(struct gpu *gpu);
/// Fails the test unless there is a fault that holds `words`, and forgets it.
void gpu_expect_fault(struct gpu *gpu, const char *words);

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
