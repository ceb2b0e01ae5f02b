// What several demos need.
#ifndef TWOTRI_APP_DEMOS_HELPERS_H
#define TWOTRI_APP_DEMOS_HELPERS_H

#include "../../../assets/tiles.h"
#include "demo.h"

#define PI 3.14159265358979323846

/// Zeroed; release it with free().
void *demo_allocate(size_t size, twotri_error *error);
twotri_image *demo_load_image(const char *asset, twotri_error *error);

/// The next number from 0 to just under 1. The same `seed` gives the same run on every platform.
double demo_random(uint32_t *seed);
double demo_clamp(double value, double low, double high);

/// As camera_steer(), but keeps the zoom from `least` to `most` and the centre on the map.
void demo_steer(twotri_view *view, const struct input *input, const twotri_map *map, double least, double most);

/// A figure from walkers.png that has walked `distance` pixels, with its origin at its feet.
twotri_sprite demo_walker(const twotri_image *walkers, int outfit, double distance, bool facing_left);

#endif
