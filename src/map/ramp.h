// One axis of a view, rounded to fixed point. Picking and drawing share it, so that they agree on a texel's edge.
#ifndef TWOTRI_MAP_RAMP_H
#define TWOTRI_MAP_RAMP_H

#include "map/numbers.h"

/// Along one axis, pixel (i, j) shows point origin + ((start + i * right + j * down) >> shift).
struct ramp {
    int64_t origin, start;
    int64_t right, down;
    int shift;
};

/// `points` points span `pixels` map pixels.
struct density {
    int64_t points, pixels;
};

#define MAP_PIXELS ((struct density){1, 1})

/// To the x, and the y, of something that is moved by `shift` map pixels. The view is valid.
struct ramp twotri_ramp_across(const twotri_view *view, double shift, struct density density);
struct ramp twotri_ramp_down(const twotri_view *view, double shift, struct density density);

static inline double ramp_point(struct ramp ramp, struct xy pixel) {
    return (double)ramp.origin + ldexp((double)(ramp.start + pixel.x * ramp.right + pixel.y * ramp.down), -ramp.shift);
}

#endif
