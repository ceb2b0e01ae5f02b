// Drawing a view at one pixel for each map pixel, into a picture that is then magnified.
#ifndef TWOTRI_PACK_LOW_RESOLUTION_H
#define TWOTRI_PACK_LOW_RESOLUTION_H

#include "pack/draws/frame.h"

static inline bool is_low_resolution(const twotri_view *view) {
    return view->low_resolution && tti_view_scale(view) > 1;
}

/// The map pixels that the picture must have for a part of the view.
struct box tti_low_resolution_pixels(const twotri_view *view, struct box part);
/// Turns the frame to the picture, with `small` as its view and the picture's pixels as its part.
bool tti_low_resolution_begin(struct frame *frame, twotri_view *small);
/// Draws the picture, once the frame has its own view and part again.
bool tti_low_resolution_show(struct frame *frame);

#endif
