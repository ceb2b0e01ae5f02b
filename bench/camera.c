#include "camera.h"

#include <math.h>

/// On a map that is too small for the view, the camera moves all the same.
static double range_along(double map_side, double view_side) {
    return fmax((map_side - view_side) / 2, fmin(map_side / 4, 64));
}

struct camera camera_on(const struct gpu *gpu, const twotri_map *map, double zoom, double turn) {
    twotri_rect canvas = twotri_map_canvas(map);
    // An isometric map is a diamond, and the largest rectangle in it has half the sides of its canvas.
    double share = twotri_map_describe(map)->orientation == TWOTRI_ISOMETRIC ? 0.5 : 1;
    double cosine = fabs(cos(turn)) / zoom;
    double sine = fabs(sin(turn)) / zoom;
    return (struct camera){.view = {.width = gpu->width,
                                    .height = gpu->height,
                                    .center_x = canvas.x + canvas.width / 2,
                                    .center_y = canvas.y + canvas.height / 2,
                                    .zoom = zoom,
                                    .rotation = turn},
                           .range = {range_along(canvas.width * share, gpu->width * cosine + gpu->height * sine),
                                     range_along(canvas.height * share, gpu->width * sine + gpu->height * cosine)},
                           .speed = 4 / fmin(zoom, 1)};
}

static double to_and_fro(double distance, double range) {
    return range > 0 ? range - fabs(fmod(distance + range, 4 * range) - 2 * range) : 0;
}

twotri_view camera_view(const struct camera *camera, int frame) {
    const double heading = 0.5;
    double distance = (frame + 0.1) * camera->speed;
    twotri_view view = camera->view;
    view.center_x += to_and_fro(distance * cos(heading), camera->range.x);
    view.center_y += to_and_fro(distance * sin(heading), camera->range.y);
    view.time = (frame + 0.1) / FRAMES_A_SECOND;
    return view;
}

twotri_view view_of_whole(const struct gpu *gpu, const twotri_map *map, twotri_filter filter) {
    twotri_view view = {.width = gpu->width, .height = gpu->height, .filter = filter};
    twotri_view_fit(&view, twotri_map_canvas(map));
    return view;
}

void draw_walk(void *walk, int frame) {
    const struct walk *self = walk;
    draw_view(self->scene, camera_view(&self->camera, frame));
}
