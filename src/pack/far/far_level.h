// Filling a far level of the smooth filter on the CPU, at a cost set by its texels and bins and not by map pixels.
#ifndef TWOTRI_PACK_FAR_LEVEL_H
#define TWOTRI_PACK_FAR_LEVEL_H

#include "pack/far/composite.h"
#include "pack/far/miniature.h"
#include "pack/pages/level.h"

/// What a pass keeps for its far levels. All zero is empty.
struct far_pictures {
    struct composites composites;
    miniature_list miniatures;
};

bool tti_fill_far_level(struct packer *packer, const struct pass *pass, struct stacks *stacks,
                        struct far_pictures *pictures, struct level level, struct refill *refill);

#endif
