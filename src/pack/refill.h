#ifndef TWOTRI_PACK_REFILL_H
#define TWOTRI_PACK_REFILL_H

#include "base/affine.h"
#include "pack/pass.h"

/// What a patch of the view needs of a window.
struct demand {
    struct box range; ///< In units.
    /// Unless `whole_range`, only the pages that touch `pixels`, grown by `margin` units: a turned view shows half its
    /// range. `to_view` counts units from the range's top left.
    bool whole_range;
    struct affine to_view;
    struct box pixels;
    double margin;
};

/// Packs and uploads the pages that are missing or stale, and says whether all that it needs are opaque.
bool tti_refill(struct packer *packer, struct pass *pass, struct window *window, const struct demand *demand,
                bool *opaque, twotri_error *error);

#endif
