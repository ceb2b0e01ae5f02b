// What all the packing of one scene works with.
#ifndef TWOTRI_PACK_PACKER_H
#define TWOTRI_PACK_PACKER_H

#include "base/affine.h"
#include "map/geometry/walk.h"
#include "map/tile_ids.h"
#include "pack/textures/atlas.h"

/// How a tile with its flips lies round its anchor.
struct placement {
    uint64_t palette; ///< The serial number of the one that it was made from.
    twotri_tile tile;
    uint32_t rank;
    uint32_t index; ///< In the palette.
    bool warped;    ///< Its texels do not lie 1:1 on map pixels.
    struct box box;
    struct affine to_texels;
};

enum { REMEMBERED_PLACEMENTS = 1024 };

struct packer {
    struct heap *heap;
    struct device *device;
    struct atlas *atlas;
    const twotri_map *map;
    uint64_t palettes_made;

    // Of the draw in progress:
    int64_t time; ///< In microseconds.
    struct tile_revisions revisions;
    twotri_error *error;

    // Memory that is used again and again:
    struct walk walk;
    ARRAY(struct placement) placements; ///< Each slot holds the last that hashed there.
    ARRAY(uint32_t) staging;            ///< Units on their way to a window.
    ARRAY(uint32_t) entries;            ///< A page of entries that are being averaged.
    ARRAY(uint64_t) channel_sums;       ///< For texels that gather many bins.
    ARRAY(float) samples;               ///< One stack, composited.
};

static inline bool out_of_memory(const struct packer *packer) {
    return fail_memory(packer->error);
}

#endif
