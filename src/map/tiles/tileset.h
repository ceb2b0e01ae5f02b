// A sheet or a collection of tiles.
#ifndef TWOTRI_MAP_TILESET_H
#define TWOTRI_MAP_TILESET_H

#include "map/tiles/image.h"

struct tile_record {
    uint32_t id;
    twotri_tile_desc desc;
    void *copies;
    twotri_image *own_image; ///< `desc.image`, once a collection's tile has had its pixels replaced.
};

struct wang_record {
    twotri_wang_set set;
    void *copies;
};

struct twotri_tileset {
    struct heap heap;
    ref_count refs;
    twotri_tileset_desc desc;
    void *copies;
    /// A sheet's tiles, each below the last, so that a tile's texels lie together. NULL for a collection.
    twotri_image *strip;
    uint32_t sheet_count;
    ARRAY(struct tile_record *) records; ///< By id. A sheet has them only for the tiles that were described.
    int32_t shortest_side, longest_side; ///< Of any tile that it has had.
    ARRAY(struct wang_record *) wang_sets;
    size_t image_bytes;
    uint64_t revision; ///< Of what tiles there are, where their pixels lie and how they animate.
};
ASSERT_STARTS_AS_SHARED(twotri_tileset);

/// NULL for a sheet's tile that was never described, and for a tile that does not exist.
struct tile_record *tti_tileset_record(const twotri_tileset *tileset, uint32_t id);
/// The tile's own picture. Its image is NULL if there is no such tile.
struct subimage tti_tile_subimage(const twotri_tileset *tileset, uint32_t id);

#endif
