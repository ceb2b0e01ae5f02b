// A demo that is running on a renderer, with or without a window.
#ifndef TWOTRI_APP_PLAYER_H
#define TWOTRI_APP_PLAYER_H

#include "common/hud.h"
#include "demo.h"

struct player {
    const struct demo *demo;
    void *state;
    twotri_view view;
    twotri_scene *scene;
    twotri_sprites *sprites;
    struct hud hud;
};

/// `view` gives the viewport and the filter. Either way, call player_close().
bool player_open(struct player *player, const struct demo *demo, const twotri_view *view, twotri_renderer *renderer,
                 twotri_method method, twotri_error *error);
void player_close(struct player *player);
bool player_step(struct player *player, const struct input *input, double seconds, twotri_error *error);
/// Queues the frame's sprites, and `caption`, if not NULL, in the bottom right corner.
bool player_queue_sprites(struct player *player, const char *caption, twotri_error *error);

#endif
