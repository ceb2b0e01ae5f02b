// One axis of a view, rounded to fixed point. Picking and drawing share it, so that they agree on a texel's edge.
#ifndef TWOTRI_MAP_FIXED_AXIS_H
#define TWOTRI_MAP_FIXED_AXIS_H

#include "base/numbers.h"

/// Along one axis, pixel (i, j) shows point origin + ((start + i * right + j * down) >> shift).
struct fixed_axis {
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
struct fixed_axis tti_fixed_axis_across(const twotri_view *view, double shift, struct density density);
struct fixed_axis tti_fixed_axis_down(const twotri_view *view, double shift, struct density density);

static inline double fixed_axis_point(struct fixed_axis axis, struct xy pixel) {
    return (double)axis.origin + ldexp((double)(axis.start + pixel.x * axis.right + pixel.y * axis.down), -axis.shift);
}

#endif
