// Tile objects and scaled images, which are drawn as sprites.
#ifndef TWOTRI_PACK_OBJECT_DRAWS_H
#define TWOTRI_PACK_OBJECT_DRAWS_H

#include "pack/draws/frame.h"

bool tti_draw_objects(struct frame *frame, const struct layer *layer);
/// The pixels that the view can show of something that is moved by `shift`, before that shift.
struct box tti_pixels_in_view(const twotri_view *view, twotri_point shift);

#endif
