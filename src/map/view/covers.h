// Whether a picture or a sprite shows anything at a point.
#ifndef TWOTRI_MAP_COVERS_H
#define TWOTRI_MAP_COVERS_H

#include "base/affine.h"
#include "map/map.h"

/// `point` is from the placement's anchor. Without an image, all of the source counts.
bool tti_subimage_covers(struct subimage subimage, struct affine placement, twotri_point point);
/// `point` is in the sprite's own units: window units, or map pixels before its layer's shift.
bool tti_sprite_covers(const twotri_map *map, const twotri_view *view, const twotri_sprite *sprite, twotri_point point);

#endif
