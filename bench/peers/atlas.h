// The peers' atlas: each tile that a map uses, tinted beforehand, trimmed of its transparent border and padded.
#ifndef TWOTRI_BENCH_PEERS_ATLAS_H
#define TWOTRI_BENCH_PEERS_ATLAS_H

#include <twotri.h>

struct stamp {
    uint32_t id; ///< Global, without flips.
    twotri_color tint;
    const twotri_tileset_desc *tileset;
    twotri_cell size;         ///< Of the placed tile.
    twotri_tile_desc picture; ///< The tile, or the first frame of its animation.
    twotri_area trimmed;      ///< Within the picture; empty if it is all transparent.
    twotri_cell place;        ///< Of the trimmed part in the atlas, once painted.
    bool opaque;
};

struct atlas {
    struct stamp *stamps;
    size_t count;
    uint32_t *recent;     ///< By the low bits of an id: one more than the index of its latest stamp.
    twotri_color *pixels; ///< Straight alpha.
    int32_t width, height;
};

/// The index of the stamp for this tile and tint, which is added if need be. A zeroed atlas is empty.
uint32_t atlas_stamp(struct atlas *atlas, const twotri_map *map, twotri_tile tile, twotri_color tint);
void atlas_paint(struct atlas *atlas);
void atlas_free(struct atlas *atlas);

static inline uint8_t scale_byte(uint8_t value, uint8_t factor) {
    return (uint8_t)((value * factor + 127) / 255);
}

#endif
