#include "map/view/view.h"
#include "map/layers/layer_list.h"

enum { MAX_VIEWPORT_SIDE = 1 << 22 };

double tti_view_scale(const twotri_view *view) {
    return or_one(view->zoom) * or_one(view->pixel_ratio);
}

static twotri_point snapped(const twotri_view *view, twotri_point point) {
    return view->snap ? (twotri_point){round_half_up(point.x), round_half_up(point.y)} : point;
}

twotri_point tti_view_center(const twotri_view *view) {
    twotri_point center = snapped(view, (twotri_point){view->center_x, view->center_y});
    if (view->snap) {
        center.x += view->width % 2 ? 0.5 / tti_view_scale(view) : 0;
        center.y += view->height % 2 ? 0.5 / tti_view_scale(view) : 0;
    }
    return center;
}

bool tti_view_check(const twotri_view *view, twotri_error *error) {
    if (view->width < 0 || view->height < 0 || view->width > MAX_VIEWPORT_SIDE || view->height > MAX_VIEWPORT_SIDE ||
        !within(view->x, MAX_VIEWPORT_SIDE) || !within(view->y, MAX_VIEWPORT_SIDE)) {
        return FAIL_ARGUMENT(
            error, "the viewport is %dx%d at (%d, %d), but each side must be from 0 to %d, and its corner within that",
            view->width, view->height, view->x, view->y, MAX_VIEWPORT_SIDE);
    }
    double scale = tti_view_scale(view);
    if (view->zoom < 0 || !(scale >= TWOTRI_MIN_ZOOM && scale <= TWOTRI_MAX_ZOOM)) {
        return FAIL_ARGUMENT(error, "the zoom, times the pixel ratio, must be from 1/%.0f to %.0f", 1 / TWOTRI_MIN_ZOOM,
                             TWOTRI_MAX_ZOOM);
    }
    if (!within(view->center_x, FARTHEST_PIXEL) || !within(view->center_y, FARTHEST_PIXEL)) {
        return FAIL_ARGUMENT(error, "the view's centre must be a number within 2^48 pixels");
    }
    if (!isfinite(view->rotation) || !isfinite(view->time)) {
        return FAIL_ARGUMENT(error, "the view's rotation and time must be finite");
    }
    return (unsigned)view->filter <= TWOTRI_FILTER_SMOOTH ||
           FAIL_ARGUMENT(error, "%d is not a filter", (int)view->filter);
}

bool tti_view_shows(const twotri_view *view, const struct layer *layer) {
    for (size_t i = 0; view->layers && i < view->layer_count; i++) {
        if (view->layers[i] == layer->id) {
            return true;
        }
    }
    return !view->layers && !layer->style.total.hidden;
}

twotri_point tti_layer_shift(const twotri_map *map, const struct layer *layer, const twotri_view *view) {
    twotri_point shift = layer ? layer->style.total.offset : (twotri_point){0, 0};
    if (layer && !view->no_parallax) {
        twotri_point center = snapped(view, (twotri_point){view->center_x, view->center_y});
        shift.x +=
            layer->style.total.lag.x * (center.x - (map->desc.parallax_origin.x + layer->desc.parallax_origin.x));
        shift.y +=
            layer->style.total.lag.y * (center.y - (map->desc.parallax_origin.y + layer->desc.parallax_origin.y));
    }
    return snapped(view, shift);
}

twotri_point twotri_map_layer_shift(const twotri_map *map, int layer, const twotri_view *view) {
    return tti_layer_shift(map, tti_layer_find(map, layer), view_or_default(view));
}
