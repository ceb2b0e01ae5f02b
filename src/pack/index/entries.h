// Packing a pass whose tiles all fill their cells, so that a bin is a cell. See layout.h for an entry.
#ifndef TWOTRI_PACK_ENTRIES_H
#define TWOTRI_PACK_ENTRIES_H

#include "pack/index/refill.h"
#include "pack/passes/pass.h"

/// With `as_numbers`, each entry has its tile's number in the palette in place of its address.
/// `opaque` tells only of the layer of rank 0, and disregards that layer's colour.
void tti_pack_entries(const struct pass *pass, struct refill *refill, bool as_numbers);

static inline enum texel_format entry_format(const struct pass *pass) {
    return pass->layers.count == 1 ? TEXEL_WORD : TEXEL_FOUR_WORDS;
}

static inline int64_t entry_planes(const struct pass *pass) {
    return ceil_div((int64_t)pass->layers.count, 4);
}

#endif
