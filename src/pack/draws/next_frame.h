// When an animation next changes the picture.
#ifndef TWOTRI_PACK_NEXT_FRAME_H
#define TWOTRI_PACK_NEXT_FRAME_H

#include "pack/cache/cache.h"

/// The first microsecond after `time` at which an animation in the view changes frame, or NEVER. Of tile layers it
/// knows what the cache has drawn since the map was last edited, and the map has not been edited since its last draw.
int64_t tti_next_frame(const struct cache *cache, const twotri_view *view, int64_t time);

#endif
