// What picking and streaming need to know of a view.
#ifndef TWOTRI_MAP_CAMERA_H
#define TWOTRI_MAP_CAMERA_H

#include "base/affine.h"
#include "map/view/view.h"

/// A screen point in framebuffer pixels from the top left of the viewport's picture.
twotri_point tti_camera_pixel(const twotri_view *view, twotri_point screen);
/// Half the width and height, in map pixels, of the upright box round all that the view shows.
twotri_point tti_camera_span(const twotri_view *view);

#endif
