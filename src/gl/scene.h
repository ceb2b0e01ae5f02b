#ifndef TWOTRI_GL_SCENE_H
#define TWOTRI_GL_SCENE_H

#include "gl/renderer.h"

struct twotri_scene {
    twotri_renderer *renderer;
    struct frame frame;
    twotri_stats last_draw;
    bool has_drawn;
    uint64_t drawn_revision; ///< Of the map and its tiles together.
};

/// Checks the view, and starts the scene's statistics afresh.
bool tti_scene_begin(twotri_scene *scene, const twotri_view *view, twotri_error *error);
/// Inside the guard. See tti_renderer_draw() for `corner`.
bool tti_scene_draw_part(twotri_scene *scene, const twotri_view *view, struct box part, struct xy corner,
                         twotri_error *error);

#endif
