// A view at low resolution: the map is painted on its own pixels, and that picture is magnified.
#ifndef TWOTRI_REFERENCE_MAGNIFY_H
#define TWOTRI_REFERENCE_MAGNIFY_H

#include "canvas.h"

/// Paints the planes that are magnified, and blends their picture over the block.
void tti_ref_paint_magnified(struct painter *painter, const struct canvas *block, int density);

#endif
