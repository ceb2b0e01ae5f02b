// Making the list of draws for a view. This packs and uploads, but draws nothing.
#ifndef TWOTRI_PACK_PLAN_H
#define TWOTRI_PACK_PLAN_H

#include "pack/draws/frame.h"

/// Fills the list in the frame's memory. The frame has its fields up to `preparing`, and its `limit`; its view is
/// valid and its part is not empty.
bool tti_plan_frame(struct frame *frame, twotri_error *error);
/// For when the list could not be played: the cache has taken its pages as filled.
void tti_abandon_frame(struct frame *frame);
void tti_frame_memory_free(struct heap *heap, struct frame_memory *memory);

#endif
