// The view's sprites, in their order among the layers.
#ifndef TWOTRI_PACK_SPRITE_DRAWS_H
#define TWOTRI_PACK_SPRITE_DRAWS_H

#include "pack/draws/frame.h"

/// Sorts the view's sprites. They are then drawn in that order, each call below taking those up to some layer.
bool tti_sort_sprites(struct frame *frame);
/// Draws those that tiles of the pass, which shows the frame's run, can be in front of.
bool tti_draw_sprites_in(struct frame *frame, struct packed_pass *packed, twotri_point shift);
/// Draws those behind a layer; or, for NULL, all that are left.
bool tti_draw_sprites_behind(struct frame *frame, const struct layer *layer);

#endif
