// When an animation next changes the picture.
#ifndef TWOTRI_PACK_NEXT_FRAME_H
#define TWOTRI_PACK_NEXT_FRAME_H

#include "pack/cache/cache.h"

/// The first microsecond after `time` at which an animation in the view changes frame, or NEVER. For tile layers it
/// counts only the animations that were drawn since the map's last edit, so the map must have been drawn since then.
int64_t tti_next_frame(const struct cache *cache, const twotri_view *view, int64_t time);

#endif
