// The zoom demo: an island, from an index image and an atlas, that turns and zooms.
#include "assets.h"
#include "helpers.h"

#include <math.h>
#include <stdlib.h>

struct zoom {
    twotri_map *map;
    double magnification; ///< What the wheel has done.
};

static void destroy(void *state) {
    struct zoom *zoom = state;
    twotri_map_destroy(zoom->map);
    free(zoom);
}

static void *create(twotri_view *view, twotri_error *error) {
    twotri_load_options options = {
        .reader = assets_reader(), .atlas = "terrain.png", .tile_width = 16, .tile_height = 16};
    struct zoom *zoom = demo_allocate(sizeof *zoom, error);
    if (!zoom) {
        return NULL;
    }
    *zoom = (struct zoom){twotri_map_load("island.png", &options, error), 1};
    if (!zoom->map) {
        destroy(zoom);
        return NULL;
    }
    twotri_rect canvas = twotri_map_canvas(zoom->map);
    view->center_x = canvas.x + canvas.width / 2;
    view->center_y = canvas.y + canvas.height / 2;
    view->zoom = 3;
    return zoom;
}

static const twotri_map *map(const void *state) {
    return ((const struct zoom *)state)->map;
}

static bool update(void *state, const struct input *input, double seconds, twotri_view *view, twotri_error *error) {
    (void)seconds;
    (void)error;
    struct zoom *zoom = state;
    double swing = 2 + cos(0.6 * view->time);
    view->rotation = fmod(6 * view->time, 360) * PI / 180;
    view->zoom = swing * zoom->magnification;
    demo_steer(view, input, zoom->map, swing / 64, swing * 32);
    zoom->magnification = view->zoom / swing;
    return true;
}

const struct demo demo_zoom = {
    .name = "zoom",
    .summary = "A turning island. Drag or the arrows pan; the wheel zooms.",
    .background = {31, 85, 145, 255},
    .create = create,
    .destroy = destroy,
    .map = map,
    .update = update,
};
