// A box of a window that is being packed on the CPU.
#ifndef TWOTRI_PACK_REFILL_H
#define TWOTRI_PACK_REFILL_H

#include "pack/passes/palette.h"

/// The sides of a page of bins, and of a page of pixels.
enum { INDEX_PAGE = 32, PAGE_BINS = INDEX_PAGE * INDEX_PAGE, PIXEL_PAGE = 128 };

struct refill {
    struct box units; ///< Within one page.
    uint32_t *words;  ///< Where they go.
    size_t row_words, plane_words;
    unsigned block_bits; ///< A block's side is 2 to this power.

    // What was found there:
    bool nonempty; ///< Something shows.
    bool opaque;   ///< Everywhere.
    animation_set animations;
    uint64_t animated; ///< The blocks of the page that show those: bit 8 * y + x.
};

/// Notes that these animations show in a box of the refill's units.
static inline void refill_note_animations(struct refill *refill, struct box units, animation_set animations) {
    if (!animations || box_is_empty(units)) {
        return;
    }
    const unsigned bits = refill->block_bits;
    refill->animations |= animations;
    for (uint64_t y = (uint64_t)units.y0 >> bits & 7; y <= ((uint64_t)(units.y1 - 1) >> bits & 7); y++) {
        for (uint64_t x = (uint64_t)units.x0 >> bits & 7; x <= ((uint64_t)(units.x1 - 1) >> bits & 7); x++) {
            refill->animated |= (uint64_t)1 << (8 * y + x);
        }
    }
}

#endif
