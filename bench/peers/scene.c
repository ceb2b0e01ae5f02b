// twotri itself, as it comes and with keep_pixels. Both pay for the state guard.
#include "peers/peer.h"

#include "worlds.h"

static void *open_plain(const struct course *course, const char **absence) {
    (void)absence;
    return stage_scene(course->stage, course->map, (twotri_scene_options){0});
}

static void *open_kept(const struct course *course, const char **absence) {
    (void)absence;
    return stage_scene(course->stage, course->map, (twotri_scene_options){.keep_pixels = true});
}

static void close_scene(void *scene) {
    twotri_scene_destroy(scene);
}

static void draw_scene(void *scene, const twotri_view *view) {
    draw_view(scene, *view);
}

const struct peer twotri_peer = {
    .name = "twotri", .likeness = DRAWS_THE_SAME, .open = open_plain, .close = close_scene, .draw = draw_scene};
const struct peer kept_peer = {
    .name = "kept", .likeness = DRAWS_THE_SAME, .open = open_kept, .close = close_scene, .draw = draw_scene};
