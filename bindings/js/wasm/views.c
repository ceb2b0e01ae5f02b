#include "views.h"

twotri_view js_view;

EXPORT("setView")
bool js_set_view(int32_t x, int32_t y, int32_t width, int32_t height, int32_t framebuffer_height, double center_x,
                 double center_y, double zoom, double rotation, double time, double pixel_ratio, twotri_filter filter,
                 bool parallax, bool snap, bool low_resolution) {
    js_view = (twotri_view){.x = x,
                            .y = y,
                            .width = width,
                            .height = height,
                            .framebuffer_height = framebuffer_height,
                            .center_x = center_x,
                            .center_y = center_y,
                            .zoom = zoom,
                            .rotation = rotation,
                            .time = time,
                            .pixel_ratio = pixel_ratio,
                            .filter = filter,
                            .no_parallax = !parallax,
                            .snap = snap,
                            .low_resolution = low_resolution};
    return twotri_view_transform(&js_view, &(twotri_transform){0}, &js_error);
}

EXPORT("setViewLayers") void js_set_view_layers(const int *layers, size_t count) {
    js_view.layers = layers;
    js_view.layer_count = count;
}

EXPORT("screenToMap") void js_screen_to_map(double x, double y) {
    put_point(NULL, twotri_view_screen_to_map(&js_view, (twotri_point){x, y}));
}

EXPORT("mapToScreen") void js_map_to_screen(double x, double y) {
    put_point(NULL, twotri_view_map_to_screen(&js_view, (twotri_point){x, y}));
}

static void put_camera(void) {
    put_number(NULL, js_view.center_x);
    put_number(NULL, js_view.center_y);
    put_number(NULL, js_view.zoom);
}

EXPORT("fit") void js_fit(double x, double y, double width, double height) {
    twotri_view_fit(&js_view, (twotri_rect){x, y, width, height});
    put_camera();
}

EXPORT("clamp") void js_clamp(double x, double y, double width, double height) {
    twotri_view_clamp(&js_view, (twotri_rect){x, y, width, height});
    put_camera();
}

EXPORT("pan") void js_pan(double x, double y) {
    twotri_view_pan(&js_view, (twotri_point){x, y});
    put_camera();
}

EXPORT("zoomAbout") void js_zoom_about(double x, double y, double factor) {
    twotri_view_zoom_about(&js_view, (twotri_point){x, y}, factor);
    put_camera();
}

/// Puts nothing if nothing is there.
EXPORT("pick") void js_pick(const twotri_map *map, double x, double y) {
    twotri_hit hit;
    if (twotri_map_pick(map, &js_view, (twotri_point){x, y}, &hit)) {
        open_object(NULL);
        put_number("layer", hit.layer);
        put_number("tile", hit.block.tile);
        put_point("cell", (twotri_point){hit.block.x, hit.block.y});
        put_number("object", hit.object);
        close_value();
    }
}
