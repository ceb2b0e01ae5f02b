// From the window to the viewport's pixels, and from those to the map.
#ifndef TWOTRI_MAP_CAMERA_H
#define TWOTRI_MAP_CAMERA_H

#include "map/affine.h"
#include "map/view.h"

/// A screen point in framebuffer pixels from the top left of the viewport's picture.
twotri_point twotri_camera_pixel(const twotri_view *view, twotri_point screen);
/// The map point that shows at such a pixel position.
twotri_point twotri_camera_point(const twotri_view *view, twotri_point pixel);
/// Half the width and height, in map pixels, of the upright box round all that the view shows.
twotri_point twotri_camera_span(const twotri_view *view);

#endif
