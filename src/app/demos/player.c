#include "player.h"

bool player_open(struct player *player, const struct demo *demo, const twotri_view *view, twotri_renderer *renderer,
                 twotri_method method, twotri_error *error) {
    *player = (struct player){.demo = demo, .view = *view};
    player->state = demo->create(&player->view, error);
    if (!player->state || !hud_open(&player->hud, error)) {
        return false;
    }
    player->sprites = twotri_sprites_create(demo->map(player->state), error);
    player->scene = player->sprites ? twotri_scene_create(renderer, demo->map(player->state), error) : NULL;
    if (player->scene) {
        twotri_scene_set_options(player->scene, &(twotri_scene_options){.method = method});
    }
    return player->scene;
}

void player_close(struct player *player) {
    twotri_scene_destroy(player->scene);
    twotri_sprites_destroy(player->sprites);
    hud_close(&player->hud);
    if (player->state) {
        player->demo->destroy(player->state);
    }
}

bool player_step(struct player *player, const struct input *input, double seconds, twotri_error *error) {
    player->view.time += seconds;
    return player->demo->update(player->state, input, seconds, &player->view, error);
}

bool player_queue_sprites(struct player *player, const char *caption, twotri_error *error) {
    twotri_sprites_clear(player->sprites);
    player->view.sprites = player->sprites;
    hud_begin(&player->hud, &player->view, player->sprites);
    if (player->demo->add_sprites && !player->demo->add_sprites(player->state, player->sprites, &player->hud, error)) {
        return false;
    }
    if (caption) {
        hud_label(&player->hud, (twotri_point){1, 1}, caption, HUD_PANEL);
    }
    return hud_end(&player->hud, error);
}
