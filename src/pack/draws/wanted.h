// What a patch wants of a window, now and soon.
#ifndef TWOTRI_PACK_WANTED_H
#define TWOTRI_PACK_WANTED_H

#include "pack/draws/patch.h"

/// The window that the patch needs, with `margin` units round its range as far as the pass goes. The range is not
/// empty.
struct window_request tti_patch_request(const struct frame *frame, const struct sampling *sampling,
                                        const struct patch *patch, int64_t margin);
/// As tti_cache_window(), but refuses a view that would take too long to pack.
struct window *tti_request_window(struct frame *frame, const struct sampling *sampling,
                                  const struct window_request *request, struct xy *heading);
/// Wants the blocks that the patch reads.
void tti_want_patch(const struct sampling *sampling, const struct patch *patch, struct window *window);
/// Wants instead the unwritten blocks that a moving camera is about to need, which may be none, and returns how much of
/// that to do in this draw. The request had a margin of margin_ahead().
struct work_limit tti_want_ahead(const struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                                 const struct window_request *request, struct window *window, struct xy heading);
/// Notes the animations in the window's wanted blocks as seen.
void tti_note_animations(struct packed_pass *packed, const struct window *window);

static inline int64_t margin_ahead(struct content content) {
    return 2 * content_page_side(content) / PAGE_BLOCKS;
}

#endif
