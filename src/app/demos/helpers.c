#include "helpers.h"

#include "assets.h"
#include "common/camera.h"
#include "common/error.h"

#include <math.h>
#include <stdlib.h>

void *demo_allocate(size_t size, twotri_error *error) {
    void *block = calloc(1, size);
    if (!block) {
        error_out_of_memory(error);
    }
    return block;
}

twotri_image *demo_load_image(const char *asset, twotri_error *error) {
    return twotri_image_load(asset, &(twotri_load_options){.reader = assets_reader()}, error);
}

double demo_random(uint32_t *seed) {
    uint32_t bits = *seed += 0x9E3779B9u;
    bits = (bits ^ bits >> 16) * 0x21F0AAADu;
    bits = (bits ^ bits >> 15) * 0x735A2D97u;
    return (bits ^ bits >> 15) / 4294967296.0;
}

double demo_clamp(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

void demo_steer(twotri_view *view, const struct input *input, const twotri_map *map, double least, double most) {
    camera_steer(view, input);
    if (view->zoom < least || view->zoom > most) {
        twotri_view_zoom_about(view, input->mouse, demo_clamp(view->zoom, least, most) / view->zoom);
    }
    twotri_rect canvas = twotri_map_canvas(map);
    view->center_x = demo_clamp(view->center_x, canvas.x, canvas.x + canvas.width);
    view->center_y = demo_clamp(view->center_y, canvas.y, canvas.y + canvas.height);
}

twotri_sprite demo_walker(const twotri_image *walkers, int outfit, double distance, bool facing_left) {
    const double pixels_per_frame = 4;
    int frame = (int)fmod(distance / pixels_per_frame, WALKER_FRAMES);
    return (twotri_sprite){.image = walkers,
                           .source = {frame * WALKER_WIDTH, outfit * WALKER_HEIGHT, WALKER_WIDTH, WALKER_HEIGHT},
                           .origin = {WALKER_WIDTH / 2.0, WALKER_FOOT},
                           .flip_x = facing_left};
}
