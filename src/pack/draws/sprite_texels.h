// A sprite as the shader reads it: a rectangle of pixels, and a fixed-point map from those to its texels.
#ifndef TWOTRI_PACK_SPRITE_TEXELS_H
#define TWOTRI_PACK_SPRITE_TEXELS_H

#include "pack/draws/patch.h"

/// With regard to the frame's clip.
enum sprite_part { WHOLE_SPRITE, INSIDE_CLIP, OUTSIDE_CLIP };

/// Adds to the frame's list the sprite's part of the patch, as one sprite or several, and counts them in `draw`.
/// `to_points` is the affine form of the sampling's projection. False if out of memory.
bool tti_add_sprite_texels(struct frame *frame, const struct sampling *sampling, const struct affine *to_points,
                           const struct patch *patch, const struct batched_sprite *sprite, enum sprite_part part,
                           struct draw *draw);

#endif
