// The parts of a patch in which a pass shows. Where it is empty nothing is drawn, and where it is opaque nothing is
// blended.
#ifndef TWOTRI_PACK_RECTANGLES_H
#define TWOTRI_PACK_RECTANGLES_H

#include "pack/draws/patch.h"

/// Some rectangles of the frame's list: first the opaque ones, and then the others.
struct visible {
    size_t first, opaque, blended;
};

/// Classifies the patch's pixels by the window's wanted blocks, and marks as shown those that the rectangles read.
/// With `written_only`, it leaves out what would read a block that was never written.
bool tti_find_visible(struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                      struct window *window, bool may_be_opaque, bool written_only, struct visible *visible);
/// Adds `draw` for them, with a program of that kind.
bool tti_draw_visible(struct frame *frame, struct draw draw, enum program_kind kind, struct visible visible);

#endif
