// A pass is a run of layers that are looked up together, as one picture. Its bins tile its pixels from (0, 0).
#ifndef TWOTRI_PACK_PASS_H
#define TWOTRI_PACK_PASS_H

#include "map/sprites/foot.h"
#include "pack/passes/palette.h"

struct pass_layer {
    int id;
    /// NULL while the layer is hidden: it keeps its rank, so that showing it again invalidates nothing else.
    /// It may be read only while the pass is being drawn.
    const struct layer *layer;
    struct grid grid;
    struct xy offset;
    double color[4];
    struct box clip;   ///< In the pass's pixels: nothing outside it is packed.
    struct box reach;  ///< What a cell's tiles can cover, from its anchor.
    struct box bounds; ///< In the pass's pixels; round the first copy, if it wraps.
    bool fills_cells;  ///< Entries can describe it.
    bool warped;
    uint64_t usage_revision; ///< For which `reach` and the two flags were worked out, plus 1; 0 if never.
};

typedef ARRAY(struct pass_layer) pass_layer_list;

/// What follows from a pass's layers.
struct pass_layout {
    struct xy bin;     ///< Its size in pixels.
    struct xy cell;    ///< That of the rearmost layer's cells.
    struct box bounds; ///< The bins that can hold anything now,
    struct box extent; ///< and those that edits are likely to stay in; empty if that is not known.
    struct xy period;  ///< The bins after which the picture repeats, or 0.
    bool has_entries;  ///< Each bin is a cell whose tiles fill it, so it needs no stack.
    bool warped;       ///< It has detail finer than a map pixel.
    bool styled;       ///< Some tile is tinted or faded.
};

struct pass {
    pass_layer_list layers;  ///< Back to front: a layer's index is its rank.
    struct subimage picture; ///< An image layer's; the pass holds a reference.
    bool wrap_x, wrap_y;
    bool clips_on_screen; ///< See struct run.
    bool no_hook;
    twotri_blend blend;
    struct palette palette;
    struct pass_layout layout;
};

/// Lists in the packer's walk the tiles of one layer that can cover some of the pass's pixels, with their anchors in
/// those. Only with `in_order` is the walk's order filled in.
bool tti_pass_walk(struct packer *packer, const struct pass *pass, size_t rank, struct box pixels, bool in_order);
/// Works a placement out; see pass_placement().
const struct placement *tti_pass_make_placement(const struct pass *pass, twotri_tile tile, size_t rank,
                                                struct placement *placement);

/// NULL if there is no such tile. The pointer lives until the next call. The pass has been walked.
static inline const struct placement *pass_placement(struct packer *packer, const struct pass *pass, twotri_tile tile,
                                                     size_t rank) {
    struct placement *placement =
        &packer->placements.items[(tile + (tile >> 28) * 97 + rank * 163) % REMEMBERED_PLACEMENTS];
    bool known = placement->tile == tile && placement->rank == rank && placement->palette == pass->palette.serial;
    return known ? placement : tti_pass_make_placement(pass, tile, rank, placement);
}

/// The index in the palette of what a placed tile shows.
static inline uint32_t pass_tile_index(const struct pass *pass, const struct placement *placement, uint8_t phase) {
    return placement->index + (phase ? phase % pass->palette.tiles.items[placement->index].phases : 0);
}

/// GL cannot blend in these modes, so each tile is blended in the shader, with a copy of what is behind the pass.
static inline bool blend_reads_backdrop(twotri_blend blend) {
    return blend > TWOTRI_BLEND_SCREEN;
}

static inline bool pass_wraps(const struct pass *pass) {
    return pass->wrap_x || pass->wrap_y;
}

static inline struct box pass_pixels_of_bins(const struct pass *pass, struct box bins) {
    return box_scaled(bins, pass->layout.bin.x, pass->layout.bin.y);
}

static inline struct box pass_bins_of_pixels(const struct pass *pass, struct box pixels) {
    return box_divided(pixels, pass->layout.bin.x, pass->layout.bin.y);
}

/// The cells of a layer whose tiles can touch these pixels of the pass.
static inline struct box pass_layer_cells(const struct pass_layer *layer, struct box pixels) {
    return tti_cells_reaching(&layer->grid, layer->reach, box_moved(pixels, -layer->offset.x, -layer->offset.y));
}

/// The pixels of the pass that the tiles in these cells of a layer can touch.
static inline struct box pass_layer_pixels(const struct pass_layer *layer, struct box cells) {
    return box_moved(tti_pixels_reached(&layer->grid, layer->reach, cells), layer->offset.x, layer->offset.y);
}

/// A box within `bins` round all of them that are not empty; with `any`, round only the first that it finds.
struct box tti_pass_occupied(const struct pass *pass, struct box bins, bool any);

/// For a tile that is not warped: how many texels of its image lie from its top left to the one for pixel (0, 0), and
/// how many more for each pixel to the right and down.
struct strides {
    int64_t first, right, down;
};

/// The tile's anchor is at `anchor`.
static inline struct affine placement_to_texels(const struct placement *placement, struct xy anchor) {
    return affine_then(affine_moved(affine_scaling(1, 1), -(double)anchor.x, -(double)anchor.y), placement->to_texels);
}

static inline struct strides whole_strides(struct affine to_texels, int64_t image_width) {
    twotri_point first = affine_apply(to_texels, 0.5, 0.5);
    return (struct strides){floor64(first.y) * image_width + floor64(first.x),
                            (int64_t)to_texels.yu * image_width + (int64_t)to_texels.xu,
                            (int64_t)to_texels.yv * image_width + (int64_t)to_texels.xv};
}

#endif
