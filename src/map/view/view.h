// A view with its defaults and snapping applied.
#ifndef TWOTRI_MAP_VIEW_H
#define TWOTRI_MAP_VIEW_H

#include "map/map.h"

/// Framebuffer pixels in a map pixel.
double tti_view_scale(const twotri_view *view);
/// The map point at the middle of the viewport.
twotri_point tti_view_center(const twotri_view *view);
bool tti_view_check(const twotri_view *view, twotri_error *error);
bool tti_view_shows(const twotri_view *view, const struct layer *layer);
/// `layer` may be NULL, for no shift.
twotri_point tti_layer_shift(const twotri_map *map, const struct layer *layer, const twotri_view *view);

/// Whether the map is drawn on its own pixels and then magnified.
static inline bool view_is_magnified(const twotri_view *view) {
    return view->low_resolution && tti_view_scale(view) > 1;
}

static inline const twotri_view *view_or_default(const twotri_view *view) {
    static const twotri_view defaults = {0};
    return view ? view : &defaults;
}

#endif
