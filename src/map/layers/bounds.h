// Quick, generous bounds on where a layer draws, for passing over what is far away. Pixels here are before the layer's
// shift. Tile sizes come from the tilesets at each call, since those change without telling their maps.
#ifndef TWOTRI_MAP_BOUNDS_H
#define TWOTRI_MAP_BOUNDS_H

#include "map/map.h"

/// The extremes of some tilesets.
struct tile_sizes {
    double longest_side;
    double offset;          ///< How far a tileset moves its tiles,
    double relative_offset; ///< and the same for each pixel of a tile's side, since stretching scales it.
};

/// Of the tilesets from that of the layer's lowest tile id to that of its highest.
struct tile_sizes tti_layer_tile_sizes(const twotri_map *map, const struct layer *layer);
/// How far from its anchor a tile can reach, however it is turned, if it is stretched to at most `size` pixels a side
/// or, where `own_size` allows, keeps a side of its own.
int64_t tti_tile_radius(struct tile_sizes sizes, double size, bool own_size);
/// Holds the pixels, from a cell's anchor, that anything in a cell of this tile layer can cover.
struct box tti_layer_rough_reach(const twotri_map *map, const struct layer *layer);
/// Holds all that a layer of any kind draws. Along an axis that wraps it runs from -2^60 to 2^60.
struct box tti_layer_bounds(const twotri_map *map, const struct layer *layer);

#endif
