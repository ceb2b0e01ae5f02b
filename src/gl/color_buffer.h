// What kind of colour buffer the host has bound.
#ifndef TWOTRI_GL_COLOR_BUFFER_H
#define TWOTRI_GL_COLOR_BUFFER_H

#include "gl/api.h"

/// The bound draw framebuffer's first colour buffer.
struct color_buffer {
    GLenum draw_buffer;
    GLint type; ///< GL_NONE, GL_RENDERBUFFER or GL_TEXTURE.
    bool srgb, is_window;
    GLint component_type;
};

struct color_buffer tti_color_buffer(const struct api *api);

/// As glTexImage2D takes them.
struct texture_format {
    GLenum internal_format, format, type;
};

/// What we do not know is GL_NONE.
struct color_format {
    GLenum internal_format;         ///< The buffer's own, which a buffer that it is resolved into must have.
    struct texture_format channels; ///< For a texture with the same channels.
};

struct color_format tti_color_buffer_format(const struct api *api, struct color_buffer buffer);

/// What glReadBuffer takes to read the buffer.
static inline GLenum color_buffer_for_reading(struct color_buffer buffer) {
    return buffer.draw_buffer == GL_FRONT_AND_BACK ? GL_FRONT : buffer.draw_buffer;
}

#endif
