// A batch is sprites that are drawn together: in one call, or in two if tiles cover some of them.
#ifndef TWOTRI_PACK_BATCH_H
#define TWOTRI_PACK_BATCH_H

#include "pack/draws/patch.h"

/// A frame has one batch at a time.
struct batch {
    struct frame *frame;
    struct sampling sampling;         ///< Of the stacks that may cover its sprites, or of no pass.
    struct affine to_points, to_view; ///< Between the view and points from the projection's origin.
    struct box pixels;                ///< Round its sprites.
    twotri_blend blend;
    bool unhooked;
};

struct sprite_picture {
    const twotri_tileset *tileset; ///< NULL unless it is a tile.
    struct subimage frame;         ///< What it shows now,
    twotri_area size;              ///< and the size at which that is drawn.
};

struct batch tti_batch_begin(struct frame *frame, struct sampling sampling);
/// `placement` takes the picture, at its size, to points from the projection's origin. See TT_SPRITE_ORDER for `order`.
/// It leaves out a sprite that is out of view.
bool tti_batch_add(struct batch *batch, const struct sprite_picture *picture, struct affine placement,
                   const double color[4], struct words order);
bool tti_batch_end(struct batch *batch);
/// A map's tile at the frame's time. False if there is no such tile.
bool tti_tile_picture(const struct packer *packer, twotri_tile tile, struct sprite_picture *picture);

/// A position, moved by `shift`, from the projection's origin. The origin goes first, which loses no precision.
static inline twotri_point batch_point(const struct batch *batch, twotri_point position, twotri_point shift) {
    return (twotri_point){position.x - (double)batch->sampling.projection.x.origin + shift.x,
                          position.y - (double)batch->sampling.projection.y.origin + shift.y};
}

#endif
