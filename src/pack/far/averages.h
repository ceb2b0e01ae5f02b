// Averaging bins into the texels of a far level, where one texel gathers many bins.
#ifndef TWOTRI_PACK_AVERAGES_H
#define TWOTRI_PACK_AVERAGES_H

#include "pack/pages/level.h"

struct averages {
    struct level level;
    struct box texels;
    uint64_t *sums; ///< Four for each texel, row by row, starting at zero.
};

/// Adds a picture of a box of bins within one page, which has level_bin_texels() texels for each bin.
void tti_averages_add(struct averages averages, struct box bins, const uint32_t *picture);
/// Writes the averages into `texels`, which must hold zeros.
void tti_averages_finish(struct averages averages, uint32_t *texels, size_t stride);

#endif
