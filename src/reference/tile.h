// How tiles, tile objects and sprites become stamps. Each returns false if there is nothing to draw.
#ifndef TWOTRI_REFERENCE_TILE_H
#define TWOTRI_REFERENCE_TILE_H

#include "stamp.h"

/// A map at one instant of its animations.
struct moment {
    const twotri_map *map;
    int64_t microseconds;
};

/// The tile in a cell of this grid whose anchor is (0, 0).
bool tti_ref_cell_stamp(struct moment moment, const struct grid *grid, twotri_tile tile, struct stamp *stamp);
bool tti_ref_object_stamp(struct moment moment, const twotri_object *object, twotri_point position,
                          struct stamp *stamp);
bool tti_ref_sprite_stamp(struct moment moment, const twotri_sprite *sprite, twotri_point position,
                          struct stamp *stamp);
/// How far from its cell's anchor any of the map's tiles reaches, however it is flipped or turned.
struct box tti_ref_reach(struct moment moment, const struct grid *grid);

#endif
