// Cutting tiles of any size, on any grid, into the pieces that touch each bin.
#ifndef TWOTRI_PACK_PIECES_H
#define TWOTRI_PACK_PIECES_H

#include "base/affine.h"
#include "pack/pass.h"

/// How a tile with its flips lies round its anchor.
struct shape {
    twotri_tile tile;
    uint32_t rank;
    struct box box;
    struct affine to_texels;
    bool warped;
};

/// The pointer lives until the next call. The pass has been gathered, and the tile exists.
const struct shape *tti_shape_of(const struct pass *pass, twotri_tile tile, uint16_t rank);
/// Builds the stack of each bin, row by row, in at most a page of bins. The caller gets a reference to each.
bool tti_gather(struct packer *packer, struct pass *pass, struct stacks *stacks, struct box bins, uint32_t *lists,
                twotri_error *error);
/// Uploads the nodes that are new.
bool tti_upload_nodes(struct packer *packer, struct pass *pass, twotri_error *error);

/// From a piece's bin to its texels.
static inline struct affine piece_to_texels(const struct shape *shape, const struct piece *piece) {
    return affine_then(affine_moved(affine_scaling(1, 1), -(double)piece->x, -(double)piece->y), shape->to_texels);
}

static inline struct box clip_box(uint32_t clip) {
    int64_t x = clip & 255U, y = clip >> 8 & 255U;
    return (struct box){x, y, x + (clip >> 16 & 255U) + 1, y + (clip >> 24) + 1};
}

/// For a piece that is not warped: how many texels of the image lie from the subimage's top left to the one for the
/// bin's top left pixel, and how many more to the right and down.
struct strides {
    int64_t first, right, down;
};

static inline struct strides whole_strides(struct affine to_texels, int64_t image_width) {
    twotri_point first = affine_apply(to_texels, 0.5, 0.5);
    return (struct strides){floor64(first.y) * image_width + floor64(first.x),
                            (int64_t)to_texels.yu * image_width + (int64_t)to_texels.xu,
                            (int64_t)to_texels.yv * image_width + (int64_t)to_texels.xv};
}

#endif
