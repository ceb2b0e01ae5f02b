#include "fit.h"
#include "common/camera.h"
#include "common/rect.h"

#include <math.h>

// Tiled's canvas leaves out objects, which on an infinite map may be all that there is to see.
static twotri_rect shown_area(const struct document *document) {
    const twotri_map *map = document->map;
    twotri_rect area = document->canvas;
    const twotri_map_desc *desc = twotri_map_describe(map);
    if (document->place || !desc->infinite || desc->canvas.width != 0) {
        return area;
    }
    for (size_t position = 0; position < twotri_map_layer_count(map); position++) {
        int layer = twotri_map_layer_at(map, position);
        for (size_t i = 0; i < twotri_map_object_count(map, layer); i++) {
            const twotri_object *object = twotri_map_object(map, layer, i);
            if (object->tile && !object->hidden) {
                twotri_point at = twotri_map_object_point(map, layer, (twotri_point){object->x, object->y});
                double reach = fmax(fmax(object->width, object->height), desc->cell_width);
                area = rect_union(area, rect_around(at, reach));
            }
        }
    }
    return area;
}

// The map gets what the status bar leaves of the window.
void viewer_fit(struct viewer *viewer) {
    twotri_view *view = &viewer->view;
    hud_begin(&viewer->hud, view, viewer->current.document.sprites);
    int32_t bar = (int32_t)fmin(round(hud_bar_height(&viewer->hud) * view->pixel_ratio), view->height / 2.0);
    view->height -= bar;
    twotri_view_fit(view, shown_area(&viewer->current.document));
    view->height += bar;
    camera_pan(view, (twotri_point){0, -bar / view->pixel_ratio / 2});
    viewer->fitted = true;
}
