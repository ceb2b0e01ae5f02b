// A view as fixed-point arithmetic: from a pixel of the view to a point, in map pixels or in a level's texels.
#ifndef TWOTRI_PACK_PROJECTION_H
#define TWOTRI_PACK_PROJECTION_H

#include "base/affine.h"
#include "map/view/fixed_axis.h"

struct projection {
    struct fixed_axis x, y;
};

/// To the map pixels of something that is moved by `shift`. The view is valid.
struct projection tti_project_pixels(const twotri_view *view, twotri_point shift);
/// To the view's own pixels.
struct projection tti_project_screen(void);
/// From a position in the view to points, counted from the origin.
struct affine tti_projection_affine(const struct projection *projection);

/// The least and the most of an axis's fixed-point sum over some pixels, as x and y.
static inline struct xy axis_extremes(const struct fixed_axis *axis, struct box pixels) {
    int64_t first = axis->start + pixels.x0 * axis->right + pixels.y0 * axis->down;
    int64_t across = (box_width(pixels) - 1) * axis->right, down = (box_height(pixels) - 1) * axis->down;
    return (struct xy){first + min64(across, 0) + min64(down, 0), first + max64(across, 0) + max64(down, 0)};
}

/// The whole part of a sum, rounded down.
static inline int64_t axis_whole(const struct fixed_axis *axis, int64_t sum) {
    return sum < 0 ? ~(~sum >> axis->shift) : sum >> axis->shift;
}

/// The points that some pixels show.
static inline struct box projected_box(const struct projection *projection, struct box pixels) {
    const struct fixed_axis *x = &projection->x, *y = &projection->y;
    struct xy across = axis_extremes(x, pixels), down = axis_extremes(y, pixels);
    return (struct box){x->origin + axis_whole(x, across.x), y->origin + axis_whole(y, down.x),
                        x->origin + axis_whole(x, across.y) + 1, y->origin + axis_whole(y, down.y) + 1};
}

/// The same axis for the shader's 32 bits: pixels count from the box's top left, and the origin is the least point that
/// they show. Says whether all their sums fit.
static inline bool axis_rebase(struct fixed_axis *axis, struct box pixels) {
    struct xy extremes = axis_extremes(axis, pixels);
    int64_t least = axis_whole(axis, extremes.x), base = least * ((int64_t)1 << axis->shift);
    axis->start += pixels.x0 * axis->right + pixels.y0 * axis->down - base;
    axis->origin += least;
    return extremes.y - base <= UINT32_MAX;
}

#endif
