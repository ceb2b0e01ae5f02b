// Turning a list of draws into GL calls.
#ifndef TWOTRI_GL_DRAW_H
#define TWOTRI_GL_DRAW_H

#include "gl/renderer.h"

/// Where a view goes.
struct screen {
    /// View pixel (0, 0), counted as for glViewport. Rows run down from it unless the view is top-down.
    struct xy corner;
    bool top_down;
    GLuint framebuffer; ///< One of ours, or 0 for the host's.
    bool decodes_srgb;  ///< It will encode what is drawn, unasked.
    bool untouched;     ///< Only pages are filled.
};

/// Inside the guard. Adds to `draw_calls`. If this fails before GL does, it has drawn nothing.
bool tti_play_draws(twotri_renderer *renderer, const struct draw_list *list, twotri_hook *hook, struct screen screen,
                    size_t *draw_calls, twotri_error *error);

#endif
