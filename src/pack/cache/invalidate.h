// Marking what a change invalidates in a pass's windows, and no more.
#ifndef TWOTRI_PACK_INVALIDATE_H
#define TWOTRI_PACK_INVALIDATE_H

#include "pack/cache/packed_pass.h"

// `first` limits a call to the windows with that kind of content or a later one. `member` says where the layer lay in
// the pass when they were filled, or where it lies now.

void tti_invalidate_all(struct packed_pass *packed, enum content_kind first);
/// The cells that were edited after a revision.
void tti_invalidate_edits(struct packed_pass *packed, const struct pass_layer *member, uint64_t revision);
/// Wherever the layer has a tile. If it is NULL, because it is gone, wherever it may have had one.
void tti_invalidate_layer(struct packed_pass *packed, enum content_kind first, const struct pass_layer *member);
/// The pixels that show these animations.
void tti_invalidate_animations(struct packed_pass *packed, animation_set animations);

#endif
