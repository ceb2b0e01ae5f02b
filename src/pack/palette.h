// What a pass knows of each tile that its layers use. It only grows, so packed bins stay valid.
#ifndef TWOTRI_PACK_PALETTE_H
#define TWOTRI_PACK_PALETTE_H

#include "pack/atlas.h"

/// An image layer's picture goes by this id.
enum { IMAGE_TILE = 1 };

enum { MINIATURE_SIDE = 4, MINIATURE_TEXELS = MINIATURE_SIDE * MINIATURE_SIDE };

struct palette_tile {
    uint32_t global_id, id;
    const twotri_tileset *tileset; ///< NULL for an image layer's picture.
    struct subimage subimage;      ///< Its own, which gives its size.
    struct subimage first, shown;  ///< Its first frame and its present one.
    uint32_t address;
    uint32_t frame_slot; ///< Where the pass's table has its present frame; 0 if it is not animated.
    uint64_t revision;   ///< Of the pixels of all its frames.
    bool uniform;        ///< Every frame has its size and row stride.
    bool opaque;         ///< In every frame.
    bool has_miniature;
    bool ragged;                                ///< Some silhouette is neither full nor empty.
    uint32_t mean, miniature[MINIATURE_TEXELS]; ///< Of the first frame, premultiplied.
    uint16_t silhouettes[MINIATURE_TEXELS];
};

/// Marks the entry of an opaque tile in a palette, where no entry is flipped.
#define PALETTE_OPAQUE 0x80000000U

struct palette_slot {
    uint32_t entry; ///< For the shader; see layout.h.
    uint32_t index; ///< In `tiles`, from 1; 0 if there is no such tile.
};

struct palette {
    struct id_set ids;
    ARRAY(struct palette_slot) slots; ///< Parallel to those of `ids`.
    ARRAY(struct palette_tile) tiles;
    ARRAY(uint32_t) animated;        ///< Indexes in `tiles`, from 0.
    bool has_miniatures;             ///< For every tile.
    int64_t shown_from, shown_until; ///< The microseconds in which the present frames hold.
};

/// Adds the layer's tiles. Frames get table slots from `first_slot` on.
bool tti_palette_add(struct heap *heap, struct palette *palette, const struct atlas *atlas, const twotri_map *map,
                     const struct layer *layer, size_t first_slot);
/// Takes note of replaced pixels. Returns whether there were any; `lost_opacity` says if a tile stopped being opaque.
bool tti_palette_repaint(struct palette *palette, bool *lost_opacity);
/// Puts the frames for `time` in the table. Returns whether any changed.
bool tti_palette_animate(struct palette *palette, const struct atlas *atlas, struct table *table, int64_t time);
void tti_palette_free(struct heap *heap, struct palette *palette);

/// The palette has at least one id.
static inline struct palette_slot palette_slot(const struct palette *palette, twotri_tile tile) {
    return palette->slots.items[id_set_slot(&palette->ids, tile & TWOTRI_TILE_ID_MASK)];
}

/// NULL if there is no such tile.
static inline struct palette_tile *palette_find(const struct palette *palette, twotri_tile tile) {
    uint32_t index = palette_slot(palette, tile).index;
    return index ? &palette->tiles.items[index - 1] : NULL;
}

#endif
