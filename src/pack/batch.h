// A batch is sprites that one draw call can draw.
#ifndef TWOTRI_PACK_BATCH_H
#define TWOTRI_PACK_BATCH_H

#include "pack/frame.h"

struct batch {
    struct frame *frame;
    struct job job;
    struct affine to_points, to_view; ///< Between the view and points from the projection's origin.
};

struct batch_sprite {
    struct subimage subimage;
    struct affine placement; ///< To points from the projection's origin.
    double color[4];
    struct words order; ///< See TT_SPRITE_ORDER.
};

struct batch tti_batch_begin(struct frame *frame, struct job job);
/// A batch with no tiles in front of it.
struct batch tti_batch_begin_plain(struct frame *frame, struct projection projection);
/// Leaves out a sprite that is out of view.
bool tti_batch_add(struct batch *batch, const struct batch_sprite *sprite, twotri_error *error);
bool tti_batch_end(struct batch *batch, twotri_error *error);
/// Gives what a map's tile shows at the frame's time, and its own size. NULL if there is no such tile.
const twotri_tileset *tti_batch_tile(const struct batch *batch, twotri_tile tile, struct subimage *subimage,
                                     twotri_area *size);

/// A position, moved by `shift`, from the projection's origin. The origin goes first, which loses no precision.
static inline twotri_point batch_point(const struct batch *batch, twotri_point position, twotri_point shift) {
    return (twotri_point){position.x - (double)batch->job.projection.x.origin + shift.x,
                          position.y - (double)batch->job.projection.y.origin + shift.y};
}

#endif
