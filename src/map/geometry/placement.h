// Where pictures go. Each placement takes a point of the picture, in its texels, to pixels from some anchor.
#ifndef TWOTRI_MAP_PLACEMENT_H
#define TWOTRI_MAP_PLACEMENT_H

#include "base/affine.h"
#include "map/map.h"

/// A tile in a cell, from the cell's anchor. `size` is the tile's own; only the flip bits of `tile` count.
struct affine tti_place_tile(const struct grid *grid, const twotri_tileset *tileset, twotri_area size,
                             twotri_tile tile);
/// A tile object, from tti_object_anchor().
struct affine tti_place_object(const twotri_map *map, const twotri_tileset *tileset, twotri_area size,
                               const twotri_object *object);
/// From distances as Tiled stores them for objects, to pixels.
struct affine tti_object_axes(const twotri_map *map);
/// A position as Tiled stores it, in pixels before the layer's offset.
twotri_point tti_object_anchor(const twotri_map *map, twotri_point position);
/// A sprite, from its position.
struct affine tti_place_sprite(const twotri_sprite *sprite, twotri_area size);
/// An image layer's picture; its image is NULL if it has none.
struct subimage tti_layer_subimage(const struct layer *layer);
/// The pixels, from a cell's anchor, that the tile can cover with any of the flips in `flips`.
struct box tti_tile_reach(const struct grid *grid, const twotri_tileset *tileset, twotri_area size, twotri_tile flips);

/// An image layer's picture, from the layer's offset.
static inline struct affine place_image(const struct layer *layer) {
    return affine_scaling(or_one(layer->desc.scale.x), or_one(layer->desc.scale.y));
}

/// An animation's frame is drawn at the size of the tile that was placed.
static inline struct affine place_frame(struct affine placement, twotri_area size, twotri_area frame) {
    return affine_then(affine_scaling((double)size.width / frame.width, (double)size.height / frame.height), placement);
}

#endif
