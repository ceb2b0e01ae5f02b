// A view as fixed-point arithmetic: from a pixel of the view to a point, in map pixels or in a level's texels.
#ifndef TWOTRI_PACK_PROJECTION_H
#define TWOTRI_PACK_PROJECTION_H

#include "base/affine.h"
#include "map/view/fixed_axis.h"

struct projection {
    struct fixed_axis x, y;
};

/// To the points of something that is moved by `shift` map pixels. The view is valid.
struct projection tti_project_points(const twotri_view *view, twotri_point shift, struct density x, struct density y);
/// To the view's own pixels.
struct projection tti_project_screen(void);
/// The least and the most of a ramp's fixed-point sum over some pixels, as x and y.
struct xy tti_fixed_axis_extremes(const struct fixed_axis *ramp, struct box pixels);
/// From a position in the view to points, counted from the origin.
struct affine tti_projection_affine(const struct projection *projection);

static inline struct projection project_pixels(const twotri_view *view, twotri_point shift) {
    return tti_project_points(view, shift, MAP_PIXELS, MAP_PIXELS);
}

#endif
