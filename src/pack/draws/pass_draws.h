// Drawing a pass: from its pages where that is faster, and else by looking it up.
#ifndef TWOTRI_PACK_PASS_DRAWS_H
#define TWOTRI_PACK_PASS_DRAWS_H

#include "pack/draws/frame.h"

/// The pass is moved by `shift`.
bool tti_draw_pass(struct frame *frame, struct packed_pass *packed, twotri_point shift);

#endif
