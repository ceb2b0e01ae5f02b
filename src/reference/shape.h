// Which points a line or a filled polygon covers.
#ifndef TWOTRI_REFERENCE_SHAPE_H
#define TWOTRI_REFERENCE_SHAPE_H

#include "quad.h"

#define SHAPE_TEXEL ((struct texel){{255, 255, 255, 255}})

/// `pen` runs along the screen's x axis for half the line's width, in the plane's pixels.
struct quad tti_ref_shape_quad(const twotri_sprite *sprite, twotri_point position, twotri_point pen);
/// A positive `margin` moves every edge outwards by that much, and a negative one inwards.
bool tti_ref_shape_covers(const struct quad *quad, twotri_point point, double margin);

#endif
