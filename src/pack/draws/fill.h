// Filling pages: the lookup draws into their window.
#ifndef TWOTRI_PACK_FILL_H
#define TWOTRI_PACK_FILL_H

#include "pack/draws/frame.h"

/// Adds the draws that fill the window's shown blocks where they are not current. `range` holds those blocks.
/// The limit holds back only blocks that were never written, and not the first of those.
bool tti_fill_pages(struct frame *frame, struct packed_pass *packed, struct window *pages, struct box range,
                    struct work_limit *limit);

#endif
