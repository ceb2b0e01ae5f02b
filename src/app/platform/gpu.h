// A renderer and the context that it lives in, with the few GL calls that the program makes itself.
#ifndef TWOTRI_APP_GPU_H
#define TWOTRI_APP_GPU_H

#include "context.h"

struct gpu {
    twotri_proc (*get_proc)(const char *name);
    struct context *own_context; ///< NULL in a window.
    twotri_renderer *renderer;
};

/// Starts on a context of its own, which needs no display. Either way, call gpu_close().
bool gpu_open_headless(struct gpu *gpu, bool gles, twotri_error *error);
/// Starts on the current context.
bool gpu_open(struct gpu *gpu, twotri_proc (*get_proc)(const char *name), twotri_error *error);
void gpu_close(struct gpu *gpu);
/// The driver's name for the device.
const char *gpu_name(const struct gpu *gpu);
const char *gpu_vendor(const struct gpu *gpu);
/// Of GL, and usually of the driver too.
const char *gpu_version(const struct gpu *gpu);
/// Fills the bound framebuffer, opaquely.
void gpu_clear(const struct gpu *gpu, twotri_color color);
/// Waits until all drawing is done.
void gpu_finish(const struct gpu *gpu);

#endif
