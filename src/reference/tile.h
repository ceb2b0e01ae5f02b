// How tiles, tile objects and sprites become quads. Each returns false if there is nothing to draw.
#ifndef TWOTRI_REFERENCE_TILE_H
#define TWOTRI_REFERENCE_TILE_H

#include "quad.h"

/// A map at one instant of its animations.
struct snapshot {
    const twotri_map *map;
    int64_t microseconds;
    size_t phase; ///< Of the cell in question.
};

/// The tile in a cell of this grid whose anchor is (0, 0).
bool tti_ref_cell_quad(struct snapshot snapshot, const struct grid *grid, twotri_tile tile, struct quad *quad);
bool tti_ref_object_quad(struct snapshot snapshot, const twotri_object *object, twotri_point position,
                         struct quad *quad);
bool tti_ref_sprite_quad(struct snapshot snapshot, const twotri_sprite *sprite, twotri_point position,
                         struct quad *quad);
/// How far from its cell's anchor any of the map's tiles reaches, however it is flipped or turned.
struct box tti_ref_reach(struct snapshot snapshot, const struct grid *grid);

#endif
