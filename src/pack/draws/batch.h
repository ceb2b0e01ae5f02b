// A batch is sprites that are drawn together: in one call, unless tiles cover some or their states differ.
#ifndef TWOTRI_PACK_BATCH_H
#define TWOTRI_PACK_BATCH_H

#include "pack/draws/patch.h"

/// A frame has one batch at a time.
struct batch {
    struct frame *frame;
    struct sampling sampling;         ///< Of the stacks that may cover its sprites, or of no pass.
    struct affine to_points, to_view; ///< Between the view and points from the projection's origin.
    struct box pixels;                ///< Round its sprites.
};

struct sprite_picture {
    const twotri_tileset *tileset; ///< NULL unless it is a tile.
    struct subimage frame;         ///< What it shows now,
    twotri_area size;              ///< and the size at which that is drawn.
    uint32_t own_texture;          ///< If not 0, the frame is a part of this GL texture.
};

struct sprite_look {
    double color[4]; ///< The tint, with straight alpha.
    twotri_color flash;
    twotri_blend blend;
    bool no_hook, interpolate;
    bool clipped;       ///< The frame's clip cuts it.
    struct words order; ///< See TT_SPRITE_ORDER.
};

struct batch tti_batch_begin(struct frame *frame, struct sampling sampling);
/// `placement` takes the picture, at its size, to points from the projection's origin.
/// It leaves out a sprite that is out of view.
bool tti_batch_add(struct batch *batch, const struct sprite_picture *picture, struct affine placement,
                   const struct sprite_look *look);
/// `placement` takes the shape's points to points from the projection's origin. `line_width` is in pixels of the view.
bool tti_batch_add_shape(struct batch *batch, const twotri_sprite *shape, struct affine placement, double line_width,
                         const struct sprite_look *look);
bool tti_batch_end(struct batch *batch);
/// A map's tile at the frame's time. False if there is no such tile.
bool tti_tile_picture(const struct packer *packer, twotri_tile tile, struct sprite_picture *picture);

/// A position, moved by `shift`, from the projection's origin. The origin goes first, which loses no precision.
static inline twotri_point batch_point(const struct batch *batch, twotri_point position, twotri_point shift) {
    return (twotri_point){position.x - (double)batch->sampling.projection.x.origin + shift.x,
                          position.y - (double)batch->sampling.projection.y.origin + shift.y};
}

#endif
