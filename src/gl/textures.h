// The device that packing writes to, as GL textures.
#ifndef TWOTRI_GL_TEXTURES_H
#define TWOTRI_GL_TEXTURES_H

#include "gl/guard.h"

struct gl_device {
    struct device base;
    struct guard *guard;
    GLuint framebuffer; ///< For copying from a texture and for drawing into one.
    bool abandoned;     ///< The context is lost.
};

/// Gives `base` its functions.
void tti_gl_device_init(struct gl_device *device, struct guard *guard);

#endif
