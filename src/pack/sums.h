// Averaging bins into the texels of a far level, where one texel gathers many bins.
#ifndef TWOTRI_PACK_SUMS_H
#define TWOTRI_PACK_SUMS_H

#include "pack/level.h"

struct sums {
    struct level level;
    struct box texels;
    uint64_t *channels; ///< Four for each texel, row by row, starting at zero.
};

/// Adds a picture of a box of bins within one page, which has rung_share() texels for each bin.
void tti_sums_add(struct sums sums, struct box bins, const uint32_t *picture);
/// Writes the averages into `texels`, which must hold zeros.
void tti_sums_divide(struct sums sums, uint32_t *texels);

#endif
