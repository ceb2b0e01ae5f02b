// The W3C compositing formulas, on premultiplied colours.
#ifndef TWOTRI_REFERENCE_BLEND_H
#define TWOTRI_REFERENCE_BLEND_H

#include <twotri.h>

void tti_ref_blend(double back[4], const double front[4], twotri_blend blend);
/// Whether the mode can magnify the rounding of what is behind.
bool tti_ref_magnifies_rounding(twotri_blend blend);
/// Blends onto bounds: `dark` has the least colour and the greatest alpha, and `light` the reverse.
void tti_ref_blend_bounds(double dark[4], double light[4], const double front[4], twotri_blend blend);

#endif
