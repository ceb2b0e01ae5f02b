// What a GL context's scenes share.
#ifndef TWOTRI_GL_RENDERER_H
#define TWOTRI_GL_RENDERER_H

#include "gl/backdrop.h"
#include "gl/program.h"
#include "gl/textures.h"
#include "pack/draws/draw_list.h"
#include "pack/textures/atlas.h"

/// The vertex array has the corners of MOST_QUADS quads. They lie between 0xFF and 0xFFFF, so that none has
/// a usual index for restarting primitives.
enum { QUAD_VERTICES = 6, FIRST_VERTEX = 256 };
_Static_assert(FIRST_VERTEX + MOST_QUADS * QUAD_VERTICES <= 0xFFFF, "no vertex has the index 0xFFFF");

struct twotri_renderer {
    struct heap heap;
    size_t refs; ///< The host's, and one for each scene and hook.
    bool restores_state;
    bool prepared; ///< It has programs that can stand in for any other.
    struct api api;
    struct guard guard; ///< Of the call in progress.
    struct gl_device device;
    struct atlas atlas;
    struct program_set programs;
    struct backdrop host_backdrop, own_backdrop; ///< One draw may need both, and their formats may differ.
    twotri_hook *first_hook;
    GLuint vertex_array, corners;
};

/// Starts a call that uses GL; tti_guard_end() ends it. Fails if the renderer is abandoned.
bool tti_renderer_enter(twotri_renderer *renderer, twotri_error *error);

#endif
