#include "stage.h"

bool stage_open(struct stage *stage, const struct demo *demo, const twotri_view *view, twotri_renderer *renderer,
                twotri_error *error) {
    *stage = (struct stage){.demo = demo, .view = *view};
    stage->state = demo->create(&stage->view, error);
    if (!stage->state || !hud_open(&stage->hud, error)) {
        return false;
    }
    stage->sprites = twotri_sprites_create(demo->map(stage->state), error);
    stage->scene = stage->sprites ? twotri_scene_create(renderer, demo->map(stage->state), error) : NULL;
    return stage->scene;
}

void stage_close(struct stage *stage) {
    twotri_scene_destroy(stage->scene);
    twotri_sprites_destroy(stage->sprites);
    hud_close(&stage->hud);
    if (stage->state) {
        stage->demo->destroy(stage->state);
    }
}

bool stage_step(struct stage *stage, const struct input *input, double seconds, twotri_error *error) {
    stage->view.time += seconds;
    return stage->demo->update(stage->state, input, seconds, &stage->view, error);
}

bool stage_dress(struct stage *stage, const char *caption, twotri_error *error) {
    twotri_sprites_clear(stage->sprites);
    stage->view.sprites = stage->sprites;
    hud_begin(&stage->hud, &stage->view, stage->sprites);
    if (stage->demo->add_sprites && !stage->demo->add_sprites(stage->state, stage->sprites, &stage->hud, error)) {
        return false;
    }
    if (caption) {
        hud_label(&stage->hud, (twotri_point){1, 1}, caption, HUD_PANEL);
    }
    return hud_end(&stage->hud, error);
}
