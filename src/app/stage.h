// A demo that is running on a renderer, with or without a window.
#ifndef TWOTRI_APP_STAGE_H
#define TWOTRI_APP_STAGE_H

#include "demo.h"
#include "hud.h"

struct stage {
    const struct demo *demo;
    void *state;
    twotri_view view;
    twotri_scene *scene;
    twotri_sprites *sprites;
    struct hud hud;
};

/// `view` gives the viewport and the filter. Either way, call stage_close().
bool stage_open(struct stage *stage, const struct demo *demo, const twotri_view *view, twotri_renderer *renderer,
                twotri_error *error);
void stage_close(struct stage *stage);
bool stage_step(struct stage *stage, const struct input *input, double seconds, twotri_error *error);
/// Queues the frame's sprites, and `caption`, if not NULL, in the bottom right corner.
bool stage_dress(struct stage *stage, const char *caption, twotri_error *error);

#endif
