// The smooth filter's ideal: each pass and each sprite is painted at many samples a pixel and averaged on its own.
#ifndef TWOTRI_REFERENCE_SMOOTH_H
#define TWOTRI_REFERENCE_SMOOTH_H

#include "canvas.h"

/// Samples along a pixel's side.
int tti_ref_smooth_density(const struct painter *painter);
void tti_ref_paint_smooth(struct painter *painter, const struct canvas *block);

#endif
