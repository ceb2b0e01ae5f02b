// What a tile's flip bits and its tileset's settings do to its picture.
#ifndef TWOTRI_BASE_FLIPS_H
#define TWOTRI_BASE_FLIPS_H

#include "base/affine.h"

#define SIXTH_TURN 1.0471975511965976

/// Mirroring never moves a tile's outline, so these flips give all the outlines that it can have.
#define OUTLINE_FLIPS                                                                                                  \
    { 0, TWOTRI_FLIP_DIAGONAL, TWOTRI_TURN_120 }

/// About the origin.
static inline struct affine flipping(twotri_tile tile, bool hexagonal) {
    struct affine mirror = affine_scaling(tile & TWOTRI_FLIP_X ? -1 : 1, tile & TWOTRI_FLIP_Y ? -1 : 1);
    if (hexagonal) {
        int sixths = (tile & TWOTRI_FLIP_DIAGONAL ? 1 : 0) + (tile & TWOTRI_TURN_120 ? 2 : 0);
        return affine_then(mirror, affine_turning(sixths * SIXTH_TURN));
    }
    return tile & TWOTRI_FLIP_DIAGONAL ? affine_then((struct affine){.xv = 1, .yu = 1}, mirror) : mirror;
}

/// Puts a picture of `size` texels in a frame whose bottom left is the origin.
static inline struct affine place_in_frame(const twotri_tileset_desc *tileset, twotri_area size, twotri_point frame,
                                           twotri_tile tile, bool hexagonal) {
    twotri_point scale = {frame.x / size.width, frame.y / size.height};
    if (tileset->keep_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
    }
    struct affine centered =
        affine_moved(affine_scaling(scale.x, scale.y), -size.width * scale.x / 2, -size.height * scale.y / 2);
    bool swapped = !hexagonal && tile & TWOTRI_FLIP_DIAGONAL;
    return affine_moved(affine_then(centered, flipping(tile, hexagonal)),
                        (swapped ? frame.y : frame.x) / 2 + tileset->offset_x * scale.x,
                        -(swapped ? frame.x : frame.y) / 2 + tileset->offset_y * scale.y);
}

/// The same in a cell of the size `cell`, from the bottom left of the cell's box.
static inline struct affine place_in_cell(const twotri_tileset_desc *tileset, twotri_area size, twotri_point cell,
                                          twotri_tile tile, bool hexagonal) {
    return place_in_frame(tileset, size, tileset->fit_to_cell ? cell : (twotri_point){size.width, size.height}, tile,
                          hexagonal);
}

#endif
