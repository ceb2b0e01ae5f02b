// Made-up square maps.
#ifndef TWOTRI_BENCH_MADE_UP_H
#define TWOTRI_BENCH_MADE_UP_H

#include "art.h"

/// Layer 0 is full, and for squares opaque. The others are a fifth full. About one square in ten is mirrored.
twotri_tile made_up_tile(enum art art, int layer, int32_t x, int32_t y);
twotri_map *made_up_map(enum art art, int32_t side, int layers);

#endif
