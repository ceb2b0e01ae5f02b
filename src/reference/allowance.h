// What a pixel may be besides the painter's own colour.
#ifndef TWOTRI_REFERENCE_ALLOWANCE_H
#define TWOTRI_REFERENCE_ALLOWANCE_H

#include "painter.h"

void tti_ref_round(const struct sample *sample, uint8_t bytes[4]);
/// Whether premultiplied `actual` is the sample's colour, give or take what its blending allows.
bool tti_ref_agrees(const struct sample *sample, const uint8_t actual[4]);
/// Whether some choice of the texels that are allowed at a pixel of the current block gives `actual`. It gives up
/// after painting `search_limit` texels.
bool tti_ref_allowed(struct painter *painter, int64_t x, int64_t y, const struct sample *background,
                     const uint8_t actual[4], size_t search_limit);

#endif
