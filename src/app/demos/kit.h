// What several demos need.
#ifndef TWOTRI_APP_DEMOS_KIT_H
#define TWOTRI_APP_DEMOS_KIT_H

#include "../../../assets/tiles.h"
#include "demo.h"

#define PI 3.14159265358979323846

/// Zeroed; release it with free().
void *kit_allocate(size_t size, twotri_error *error);
twotri_image *kit_load_image(const char *asset, twotri_error *error);

/// The next number from 0 to just under 1. The same `seed` gives the same run on every platform.
double kit_random(uint32_t *seed);
double kit_clamp(double value, double low, double high);

/// As camera_steer(), but keeps the zoom from `least` to `most` and the centre on the map.
void kit_steer(twotri_view *view, const struct input *input, const twotri_map *map, double least, double most);

/// A figure from walkers.png that has walked `distance` pixels, with its origin at its feet.
twotri_sprite kit_walker(const twotri_image *walkers, int outfit, double distance, bool facing_left);

#endif
