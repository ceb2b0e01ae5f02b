#ifndef TWOTRI_GL_RENDERER_H
#define TWOTRI_GL_RENDERER_H

#include "gl/guard.h"
#include "pack/frame.h"

struct program {
    struct variant variant;
    GLuint name;
    GLint constants;
};

typedef ARRAY(struct program) program_list;

struct twotri_renderer {
    struct heap heap;
    size_t refs; ///< The host's, and one for each scene and hook.
    bool abandoned, restores_state;
    struct api api;
    struct guard guard; ///< Of the call in progress.
    struct device device;
    struct atlas atlas;
    program_list programs;
    GLuint vertex_array, vertex_buffer;
    struct texture no_words; ///< Zeros, in place of a table that is still empty.
};

/// Starts a call that uses GL; tti_guard_end() ends it. Fails if the renderer is abandoned.
bool tti_renderer_enter(twotri_renderer *renderer, twotri_error *error);
/// Makes `renderer->device` keep its textures in GL.
void tti_renderer_attach_textures(twotri_renderer *renderer);
/// Draws the frame's steps into the bound framebuffer. View pixel (0, 0) is at `corner` there, counted as for
/// glViewport, and rows run down from it unless the view is top-down.
bool tti_renderer_draw(twotri_renderer *renderer, const struct frame *frame, struct xy corner, size_t *draw_calls,
                       twotri_error *error);

#endif
