// Resolving a multisampled framebuffer, so that it can be read. OpenGL ES resolves only into the same format, at the
// same place.
#ifndef TWOTRI_GL_RESOLVE_H
#define TWOTRI_GL_RESOLVE_H

#include "base/numbers.h"
#include "gl/api.h"

/// All zero is empty.
struct resolver {
    GLuint framebuffer, storage;
    GLenum format;
    struct xy size;
};

/// Gives it that format and at least that size. It may leave its framebuffer bound for reading.
void tti_resolver_reserve(const struct api *api, struct resolver *resolver, GLenum format, struct xy size);
/// Resolves a box of the read framebuffer, and leaves its own bound for both drawing and reading.
void tti_resolve(const struct api *api, const struct resolver *resolver, struct box box);
void tti_resolver_free(const struct api *api, struct resolver *resolver);

#endif
