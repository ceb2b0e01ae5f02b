// The strict layer: between twotri and the driver, it plays the least forgiving driver that the specifications allow.
//
// - Whatever is made without content is filled with junk.
// - It reports the smallest limits, and holds textures, renderbuffers, viewports and programs to them.
// - It refuses a draw that samples an incomplete texture, one of the wrong kind or its own target, that has attribute
//   0 or one that the program reads disabled, or that reads past the end of a buffer; and a copy onto its own source.
//
// What it refuses becomes the gpu's fault (see gpu.h). It judges only the textures that were made through it, and it
// serves one context at a time. Every call is counted in gl_counts.
#ifndef TWOTRI_SUPPORT_STRICT_H
#define TWOTRI_SUPPORT_STRICT_H

#include "support/gpu.h"

#include <gl_counter.h>

enum strict_sizes {
    LEAST_SIZES,  ///< Textures and renderbuffers of 1024 texels a side, or 2048 on OpenGL ES.
    DRIVER_SIZES, ///< As large as the driver has them, as most users will. All other limits are still the least.
};

/// Puts the layer in front of this gpu's context, until the next call.
void strict_open(struct gpu *gpu, enum strict_sizes sizes);
/// For twotri_renderer_options.
twotri_proc strict_get_proc(const char *name);
/// Of the last program linked. False where the driver cannot list a shader's outputs, as in a browser.
extern bool strict_counted_varyings;
/// GL's functions as a renderer gets them.
extern GladGLContext strict_gl;

#endif
