// Turning a list of draws into GL calls.
#ifndef TWOTRI_GL_DRAW_H
#define TWOTRI_GL_DRAW_H

#include "gl/renderer.h"

/// Where a view goes.
struct screen {
    /// Counted as for glViewport. The view's row y is row `corner.y + y` if `top_down`, or else `corner.y - 1 - y`.
    struct xy corner;
    bool top_down;
    GLuint framebuffer; ///< One of ours, or 0 for the host's.
    bool decodes_srgb;  ///< The framebuffer always encodes to sRGB, so the shader decodes first.
    bool preparing;     ///< Pages are filled, and the framebuffer is left alone.
};

/// Inside the guard. Adds to `draw_calls`. If this fails before GL does, it has drawn nothing.
bool tti_play_draws(twotri_renderer *renderer, const struct draw_list *list, twotri_hook *hook, struct screen screen,
                    size_t *draw_calls, twotri_error *error);

#endif
