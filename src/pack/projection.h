// A view as fixed-point arithmetic: from a pixel of the view to a point, in map pixels or in a level's texels.
#ifndef TWOTRI_PACK_PROJECTION_H
#define TWOTRI_PACK_PROJECTION_H

#include "map/affine.h"
#include "map/ramp.h"

struct projection {
    struct ramp x, y;
};

/// To the points of something that is moved by `shift` map pixels. The view is valid.
struct projection twotri_project_points(const twotri_view *view, twotri_point shift, struct density x,
                                        struct density y);
/// To the view's own pixels.
struct projection twotri_project_screen(void);
/// The least and the most of a ramp's fixed-point sum over some pixels, as x and y.
struct xy twotri_ramp_extremes(const struct ramp *ramp, struct box pixels);
/// From a position in the view to points, counted from the origin.
struct affine twotri_projection_affine(const struct projection *projection);

static inline struct projection project_pixels(const twotri_view *view, twotri_point shift) {
    return twotri_project_points(view, shift, MAP_PIXELS, MAP_PIXELS);
}

#endif
