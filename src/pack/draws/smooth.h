// Choosing the smooth filter's level of detail for a pass, to suit the zoom and the budget.
#ifndef TWOTRI_PACK_SMOOTH_H
#define TWOTRI_PACK_SMOOTH_H

#include "pack/draws/patch.h"

struct smoothing {
    struct sampling sampling;
    struct kernel x, y;
};

/// The pass is moved by `shift`. The choice is made for the whole view, so that the parts of a capture choose alike.
struct smoothing tti_choose_smoothing(const struct frame *frame, struct packed_pass *packed, twotri_point shift);
/// Whether each pixel is exactly one map pixel, and the index fits the budget: then the nearest filter is the same.
bool tti_nothing_to_smooth(const struct frame *frame, struct packed_pass *packed, const struct projection *projection);
/// False where bins are so small that their stacks would cost the memory that the smooth filter saves.
bool tti_can_average_stacks(const struct frame *frame, const struct sampling *stacks);

/// Of a budget, for pages. The rest is for other views, and for the tiles that cover sprites.
#define PAGES_SHARE 0.75

#endif
