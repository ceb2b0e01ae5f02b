// Tile objects and scaled images, which are drawn as sprites.
#ifndef TWOTRI_PACK_OBJECT_DRAWS_H
#define TWOTRI_PACK_OBJECT_DRAWS_H

#include "pack/draws/frame.h"

bool tti_draw_objects(struct frame *frame, const struct layer *layer);
/// The layer's pixels, before its shift, that the view can show.
struct box tti_layer_pixels_in_view(const twotri_map *map, const struct layer *layer, const twotri_view *view);

#endif
