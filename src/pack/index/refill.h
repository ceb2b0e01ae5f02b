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

    // What was found there:
    bool filled; ///< Something shows.
    bool opaque; ///< Everywhere.
    animation_set animations;
    struct box animated; ///< In units.
};

#endif
