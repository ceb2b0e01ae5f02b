// Copies of what is behind a draw, for the blend modes that the shader works out.
#ifndef TWOTRI_GL_BACKDROP_H
#define TWOTRI_GL_BACKDROP_H

#include "gl/color_buffer.h"
#include "gl/guard.h"
#include "gl/resolve.h"

/// All zero is empty.
struct backdrop {
    GLuint texture;
    GLenum format; ///< On OpenGL ES a copy cannot change the format.
    struct xy size;
    struct resolver resolver;

    // Of the framebuffer that it was last opened for:
    bool is_readable, is_multisampled, is_srgb;
    GLenum draw_buffer, read_buffer; ///< The first is read, and the second is then put back.
};

/// Gets ready to copy boxes up to that size, which end before `extent`, from the host's framebuffer. That is bound for
/// drawing. Fails if it cannot be copied.
bool tti_backdrop_open_host(struct guard *guard, struct backdrop *backdrop, struct xy size, struct xy extent,
                            twotri_error *error);
/// The same for any framebuffer of ours.
bool tti_backdrop_open_own(struct guard *guard, struct backdrop *backdrop, struct xy size, twotri_error *error);
/// Binds the backdrop, and copies a box of the framebuffer, which is bound for drawing, to the texel at `to`.
void tti_backdrop_copy(struct guard *guard, const struct backdrop *backdrop, GLuint framebuffer, struct box box,
                       struct xy to);
void tti_backdrop_free(const struct api *api, struct backdrop *backdrop);

#endif
