// Cutting a shape into trapezoids that do not overlap. Each is then drawn as a sprite of one texel, so shapes need no
// program of their own, and each of their pixels is blended once.
#ifndef TWOTRI_PACK_TRAPEZOIDS_H
#define TWOTRI_PACK_TRAPEZOIDS_H

#include "base/affine.h"
#include "base/sort.h"

/// Those of `pixels` whose middles go into the unit square: one axis measures from each slanted side.
struct trapezoid {
    struct box pixels;
    struct affine to_unit_square;
};

struct shape_edge {
    int64_t first_row, end_row; ///< Those whose middles it crosses.
    double x, slope;            ///< Where it crosses the first, and how far it moves with each row.
    int winding;
};

/// Memory that each shape uses again. All zero is empty.
struct shape_scan {
    ARRAY(struct shape_edge) edges;
    sort_list by_first_row, crossing;
    ARRAY(struct trapezoid) trapezoids; ///< The result.
};

/// Lists the trapezoids of a shape that touch `part`, cut to `view`. They are the same whichever part is asked for.
/// `to_view` takes the shape's points to pixels, and `line_width` is in those. False if out of memory.
bool tti_scan_shape(struct heap *heap, struct shape_scan *scan, const twotri_sprite *shape, struct affine to_view,
                    double line_width, struct box view, struct box part);
void tti_shape_scan_free(struct heap *heap, struct shape_scan *scan);

#endif
