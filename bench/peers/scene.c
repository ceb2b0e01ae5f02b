// twotri itself: as it comes, and held to each of its methods. All three pay for the state guard.
#include "peers/peer.h"

#include "must.h"

struct scene {
    twotri_scene *scene;
    const struct crowd *crowd;
    twotri_sprites *sprites;
};

static void *open_with(const struct workload *workload, twotri_method method) {
    struct scene *self = zeroed(1, sizeof *self);
    *self = (struct scene){gpu_scene(workload->gpu, workload->map, (twotri_scene_options){.method = method}),
                           workload->crowd, must_have(twotri_sprites_create(workload->map, NULL))};
    return self;
}

static void *open_auto(const struct workload *workload, const char **absence) {
    (void)absence;
    return open_with(workload, TWOTRI_METHOD_AUTO);
}

static void *open_lookup(const struct workload *workload, const char **absence) {
    (void)absence;
    return open_with(workload, TWOTRI_METHOD_LOOKUP);
}

static void *open_pages(const struct workload *workload, const char **absence) {
    (void)absence;
    return open_with(workload, TWOTRI_METHOD_PAGES);
}

static void close_scene(void *state) {
    struct scene *self = state;
    twotri_sprites_destroy(self->sprites);
    twotri_scene_destroy(self->scene);
    free(self);
}

static void draw_scene(void *state, const twotri_view *view) {
    const struct scene *self = state;
    twotri_view with_sprites = *view;
    if (self->crowd) {
        crowd_queue(self->crowd, self->sprites, TWOTRI_SPRITE_ON_TOP, 0);
        with_sprites.sprites = self->sprites;
    }
    draw_view(self->scene, with_sprites);
}

#define SCENE_PEER                                                                                                     \
    .likeness = DRAWS_THE_SAME, .draws_sprites = true, .keeps_pixels = true, .close = close_scene, .draw = draw_scene

const struct peer twotri_peer = {.name = "twotri", .open = open_auto, SCENE_PEER};
const struct peer lookup_peer = {.name = "lookup", .open = open_lookup, SCENE_PEER};
const struct peer pages_peer = {.name = "pages", .open = open_pages, SCENE_PEER};
