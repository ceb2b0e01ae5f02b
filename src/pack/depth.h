#ifndef TWOTRI_PACK_DEPTH_H
#define TWOTRI_PACK_DEPTH_H

#include "map/geometry/grid.h"

/// A foot's depth is its dot product with this: its y, or on slanted rows a number that is the same all along a row.
static inline struct xy depth_axis(const struct grid *grid) {
    if (!grid->skew.y) {
        return (struct xy){0, 1};
    }
    int64_t sign = grid->width * grid->height > grid->skew.x * grid->skew.y ? 1 : -1;
    return (struct xy){-sign * grid->skew.y, sign * grid->width};
}

#endif
