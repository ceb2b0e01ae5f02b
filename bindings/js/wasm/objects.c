#include "objects.h"

#include <stdlib.h>

void put_object(const twotri_object *object) {
    static const char *const shapes[] = {"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text"};
    open_object(NULL);
    put_labels(object->name, object->class_name, object->properties);
    put_number("id", object->id);
    put_string("shape", shapes[object->shape]);
    put_number("x", object->x);
    put_number("y", object->y);
    put_number("width", object->width);
    put_number("height", object->height);
    put_number("rotation", object->rotation);
    put_number("opacity", 1 - object->transparency);
    put_boolean("visible", !object->hidden);
    put_number("tile", object->tile);
    put_string("text", object->text);
    open_list("points");
    for (size_t i = 0; i < object->point_count; i++) {
        put_point(NULL, object->points[i]);
    }
    close_value();
    close_value();
}

EXPORT("objectCount") size_t js_object_count(const twotri_map *map, int layer) {
    return twotri_map_object_count(map, layer);
}

EXPORT("describeObject") void js_describe_object(const twotri_map *map, int layer, size_t index) {
    put_object(twotri_map_object(map, layer, index));
}

/// An index past the last adds an object.
EXPORT("setObject")
bool js_set_object(twotri_map *map, int layer, size_t index, double x, double y, double width, double height,
                   double rotation, double opacity, bool visible, twotri_tile tile) {
    const twotri_object *old = twotri_map_object(map, layer, index);
    twotri_object object = old ? *old : (twotri_object){0};
    object.x = x;
    object.y = y;
    object.width = width;
    object.height = height;
    object.rotation = rotation;
    object.transparency = 1 - opacity;
    object.hidden = !visible;
    object.tile = tile;
    return old ? twotri_map_set_object(map, layer, index, &object, &js_error)
               : twotri_map_add_object(map, layer, &object, &js_error);
}

EXPORT("removeObject") bool js_remove_object(twotri_map *map, int layer, size_t index) {
    return twotri_map_remove_object(map, layer, index, &js_error);
}

EXPORT("objectOutline") bool js_object_outline(const twotri_map *map, int layer, size_t index) {
    const twotri_object *object = twotri_map_object(map, layer, index);
    size_t count = twotri_map_object_outline(map, layer, object, NULL, 0);
    twotri_point *points = js_allocate(count, sizeof *points);
    if (!points) {
        return false;
    }
    twotri_map_object_outline(map, layer, object, points, count);
    for (size_t i = 0; i < count; i++) {
        put_point(NULL, points[i]);
    }
    free(points);
    return true;
}

EXPORT("objectsTouching")
bool js_objects_touching(const twotri_map *map, int layer, double x, double y, double width, double height) {
    size_t capacity = twotri_map_object_count(map, layer);
    size_t *indexes = js_allocate(capacity, sizeof *indexes);
    if (!indexes) {
        return false;
    }
    size_t count = twotri_map_objects_touching(map, layer, (twotri_rect){x, y, width, height}, indexes, capacity);
    for (size_t i = 0; i < count; i++) {
        put_number(NULL, indexes[i]);
    }
    free(indexes);
    return true;
}
