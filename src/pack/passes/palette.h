// What a pass knows of each tile that its layers use. It only grows, so what is packed stays valid.
#ifndef TWOTRI_PACK_PALETTE_H
#define TWOTRI_PACK_PALETTE_H

#include "pack/packer.h"
#include "pack/textures/table.h"

/// An image layer's picture goes by this id.
enum { IMAGE_TILE = 1 };

/// Some of a palette's animations. Past 64 of them, several share a bit.
typedef uint64_t animation_set;

struct palette_tile {
    uint32_t global_id, id;
    const twotri_tileset *tileset; ///< NULL for an image layer's picture.
    struct subimage own;           ///< This gives its size.
    struct subimage first, shown;  ///< Its first frame and its present one.
    uint32_t address;              ///< Of the present frame in the atlas.
    animation_set animation;       ///< 0 if it is still.
    uint32_t entry;                ///< See layout.h; 0 if its address does not fit one.
    uint64_t pixel_revision;       ///< Of all its frames.
    /// How many phases it has, each a tile of its own, from this one on. 1 if it is still or the palette has no phases.
    uint32_t phases;
    int64_t lead; ///< The microseconds by which its phase runs it ahead.
    bool uniform; ///< Every frame has its size and row stride.
    bool opaque;  ///< In every frame.
};

/// Marks the entry of an opaque tile in a slot, where no entry is flipped.
#define SLOT_OPAQUE 0x80000000U

struct palette_slot {
    uint32_t entry;
    uint32_t number; ///< The index in `tiles`, plus 1; 0 if there is no such tile.
};

/// All zero is empty.
struct palette {
    uint64_t serial;
    bool has_phases; ///< It is set before any tile is added.
    struct id_set ids;
    ARRAY(struct palette_slot) slots; ///< Parallel to those of `ids`.
    ARRAY(struct palette_tile) tiles;
    ARRAY(uint32_t) animated;        ///< Indexes in `tiles`.
    int64_t shown_from, shown_until; ///< The microseconds in which the present frames hold.
    struct table table;              ///< What entries refer to: the layers' colours, then the present frames.
};

/// Adds the layer's tiles or picture, and places them in the atlas.
bool tti_palette_add(struct packer *packer, struct palette *palette, const struct layer *layer);
/// Takes in replaced pixels, and says whether there were any.
bool tti_palette_repaint(struct packer *packer, struct palette *palette, bool *repainted);
/// Moves on to the packer's time, and says which animations changed frame.
bool tti_palette_animate(struct packer *packer, struct palette *palette, animation_set *changed);
/// The first microsecond after `time` at which one of the animations changes frame, or NEVER.
int64_t tti_palette_next_frame(const struct palette *palette, animation_set animations, int64_t time);
/// Leaves it empty, but for `has_phases`.
void tti_palette_free(struct packer *packer, struct palette *palette);

/// The palette has at least one id.
static inline struct palette_slot palette_slot(const struct palette *palette, twotri_tile tile) {
    return palette->slots.items[id_set_slot(&palette->ids, tile & TWOTRI_TILE_ID_MASK)];
}

#endif
