// A pass is a run of layers that the shader resolves together, and all that is packed for it.
// Its pixels count from its first layer's shift, and its bins tile them from (0, 0).
#ifndef TWOTRI_PACK_PASS_H
#define TWOTRI_PACK_PASS_H

#include "layout.h"
#include "map/geometry/walk.h"
#include "map/tile_ids.h"
#include "pack/palette.h"
#include "pack/stacks.h"
#include "pack/window.h"

/// What all of a scene's passes pack with.
struct packer {
    struct heap *heap;
    struct device *device;
    struct atlas *atlas;
    const twotri_map *map;
    struct tile_revisions revisions; ///< As of this draw.
    struct walk walk;
    ARRAY(uint32_t) staging; ///< Pages on their way to a texture.
    ARRAY(uint32_t) texels;  ///< A baked page, row by row.
    ARRAY(uint32_t) entries; ///< A page of entries that are being baked.
    ARRAY(uint64_t) sums;    ///< The same, while texels gather many bins.
    ARRAY(float) samples;    ///< One stack, composited.
};

struct pass_layer {
    const struct layer *layer; ///< Valid only while the pass is being drawn.
    int id;
    struct xy offset;
    struct box reach;
    struct usage studied; ///< The usage that `reach` and the flags below were worked out for. Only its counts are read.
    bool aligned, warped;
};

/// Decides the meaning of packed data: a pass whose form changes starts afresh.
struct form {
    int lookup;
    struct xy bin;
    bool warped;
};

struct pass {
    ARRAY(struct pass_layer) layers; ///< Back to front: a layer's index is its rank.
    struct subimage picture;         ///< An image layer's; the pass holds a reference.
    bool wrap_x, wrap_y;
    twotri_blend blend;

    struct form form;
    struct box bounds; ///< The bins that can hold anything now,
    struct box extent; ///< and those that edits are likely to stay in.
    struct xy period;  ///< In bins, or 0.
    bool flipped, styled, untrimmed;

    struct palette palette;
    struct table table;
    struct stacks stacks;
    struct texture nodes;
    struct shapes *shapes;
    struct bakery *bakery;
    ARRAY(struct window *) windows;

    uint64_t map_revision;
    struct tile_revisions revisions;
    uint64_t look_stamp, frame_stamp; ///< Count the changes that spoil all baked stacks, and the animated ones.
    uint64_t last_draw;
};

/// Where packing puts a box of units, and what it found there.
struct filling {
    struct box units;
    uint32_t *words;
    size_t row_words, plane_words;
    bool opaque;
    struct box animated;
};

/// Bins past any that a view without parallax can show, and few enough to count in texels.
#define ENDLESS ((int64_t)1 << 52)

/// Looks at the tiles that the layers use, and sets `form`, the bounds and the flags. False if out of memory.
bool tti_pass_study(struct packer *packer, struct pass *pass);
/// Catches up with the map and the time. False if out of memory, and then the pass is fit only to be destroyed.
bool tti_pass_update(struct packer *packer, struct pass *pass, int64_t time);
/// Sets the pass's windows, nodes and baked stacks back to nothing.
void tti_pass_drop_packed(struct packer *packer, struct pass *pass);
void tti_pass_drop_window(struct packer *packer, struct pass *pass, size_t index);
void tti_pass_destroy(struct packer *packer, struct pass *pass);
size_t tti_pass_gpu_bytes(const struct pass *pass);
/// A box of bins within `bins` round all that are not empty; with `any`, round only the first that it finds.
struct box tti_pass_occupied(const struct pass *pass, struct box bins, bool any);

/// Writes entries; or, with `indexes`, the same with each tile's index in the palette in place of its address.
void tti_fill_entries(const struct pass *pass, struct filling *filling, bool indexes);

static inline bool pass_wraps(const struct pass *pass) {
    return pass->wrap_x || pass->wrap_y;
}

/// Whether pieces leave out their transparent edges.
static inline bool pass_trims(const struct pass *pass) {
    return pass->form.lookup == TT_LOOKUP_STACK && !pass->untrimmed;
}

static inline int64_t pass_planes(const struct pass *pass) {
    return pass->form.lookup == TT_LOOKUP_ALIGNED ? ceil_div((int64_t)pass->layers.count, 4) : 1;
}

static inline int64_t window_planes(const struct pass *pass, struct level level) {
    return level_is_baked(level) ? 1 : pass_planes(pass);
}

static inline enum texel_format window_format(const struct pass *pass, struct level level) {
    return level_is_baked(level) || pass->form.lookup == TT_LOOKUP_ALIGNED ? TEXEL_FOUR_WORDS : TEXEL_WORD;
}

/// The cells of a layer whose tiles can touch these bins.
static inline struct box pass_cells(const struct pass *pass, const struct pass_layer *layer, struct box bins) {
    struct box pixels =
        box_moved(box_scaled(bins, pass->form.bin.x, pass->form.bin.y), -layer->offset.x, -layer->offset.y);
    return tti_cells_reaching(&layer->layer->grid, layer->reach, pixels);
}

/// The bins that the tiles in these cells of a layer can touch.
static inline struct box pass_bins(const struct pass *pass, const struct pass_layer *layer, struct box cells) {
    struct box pixels = tti_pixels_reached(&layer->layer->grid, layer->reach, cells);
    return box_divided(box_moved(pixels, layer->offset.x, layer->offset.y), pass->form.bin.x, pass->form.bin.y);
}

static inline struct box units_of_bins(struct level level, struct box bins) {
    return level_is_baked(level) ? box_divided(level_texels(level, bins), 2, 2) : bins;
}

static inline struct box bins_of_units(struct level level, struct box units) {
    return level_is_baked(level) && !box_is_empty(units) ? level_bins(level, box_scaled(units, 2, 2)) : units;
}

#endif
