// The view's sprites, in their order among the layers.
#ifndef TWOTRI_PACK_SPRITE_DRAWS_H
#define TWOTRI_PACK_SPRITE_DRAWS_H

#include "pack/draws/batch.h"

/// Sorts the view's sprites. They are then drawn in that order, each call below taking those up to some layer.
bool tti_sort_sprites(struct frame *frame);
/// Draws those that tiles of the pass, which shows the frame's run, can be in front of.
bool tti_draw_sprites_in(struct frame *frame, struct packed_pass *packed, twotri_point shift);
/// Draws those behind a layer; or, for NULL, all that are left on the map.
bool tti_draw_sprites_behind(struct frame *frame, const struct layer *layer);
bool tti_draw_sprites_on_screen(struct frame *frame);

/// Whether some are in an object layer, once those behind it are drawn.
bool tti_has_sprites_in(const struct frame *frame, const struct layer *layer);
/// Adds to the batch those in an object layer whose feet have less than a depth, given as its sort key.
bool tti_batch_sprites_in(struct batch *batch, const struct layer *layer, int64_t depth_key);

#endif
