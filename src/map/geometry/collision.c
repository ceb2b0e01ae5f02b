// A tile's collision shapes as outlines in map pixels.
#include "map/geometry/geometry.h"
#include "map/geometry/placement.h"

#define HALF_TURN 3.141592653589793

/// A curve's polygon has this many sides to a half circle, and strays from it by half a percent of the radius.
enum { HALF_CIRCLE = 16 };

static size_t point_count(const twotri_object *shape) {
    switch (shape->shape) {
    case TWOTRI_SHAPE_POINT:
        return 1;
    case TWOTRI_SHAPE_POLYGON:
    case TWOTRI_SHAPE_POLYLINE:
        return shape->point_count;
    case TWOTRI_SHAPE_ELLIPSE:
        return 2 * HALF_CIRCLE;
    case TWOTRI_SHAPE_CAPSULE:
        return shape->width == shape->height ? 2 * HALF_CIRCLE : 2 * HALF_CIRCLE + 2;
    default:
        return 4;
    }
}

static twotri_point on_circle(size_t step) {
    return affine_apply(affine_turning((double)step * HALF_TURN / HALF_CIRCLE), 1, 0);
}

static twotri_point ellipse_point(const twotri_object *shape, size_t index) {
    twotri_point unit = on_circle(index);
    return (twotri_point){(1 + unit.x) * shape->width / 2, (1 + unit.y) * shape->height / 2};
}

/// Two half circles: first the one at the right or the bottom end.
static twotri_point capsule_point(const twotri_object *shape, size_t index) {
    double radius = fmin(shape->width, shape->height) / 2;
    bool first = index <= HALF_CIRCLE;
    size_t start = shape->width > shape->height ? 3 * HALF_CIRCLE / 2 : 0;
    twotri_point unit = on_circle((start + (first ? index : index - 1)) % (2 * HALF_CIRCLE));
    return (twotri_point){(first ? shape->width - radius : radius) + unit.x * radius,
                          (first ? shape->height - radius : radius) + unit.y * radius};
}

/// From the shape's position, before its rotation.
static twotri_point shape_point(const twotri_object *shape, size_t index) {
    switch (shape->shape) {
    case TWOTRI_SHAPE_POLYGON:
    case TWOTRI_SHAPE_POLYLINE:
        return shape->points[index];
    case TWOTRI_SHAPE_ELLIPSE:
        return ellipse_point(shape, index);
    case TWOTRI_SHAPE_CAPSULE:
        return shape->width == shape->height ? ellipse_point(shape, index) : capsule_point(shape, index);
    default:
        return (twotri_point){index == 1 || index == 2 ? shape->width : 0, index >= 2 ? shape->height : 0};
    }
}

size_t twotri_map_collision_outline(const twotri_map *map, int layer, twotri_block block, size_t shape,
                                    twotri_point *points, size_t capacity) {
    uint32_t id = 0;
    const twotri_tileset *tileset = twotri_map_find_tile(map, block.tile, &id);
    const struct tile_record *record = tileset ? tti_tileset_record(tileset, id) : NULL;
    if (!record || shape >= record->desc.shape_count) {
        return 0;
    }
    const twotri_object *object = &record->desc.shapes[shape];
    struct layout layout = tti_layout(map, layer);
    struct xy anchor = tti_grid_anchor(layout.grid, block.x, block.y);
    anchor.y -= (int64_t)block.z * map->desc.elevation_step;
    struct affine in_tile = affine_moved(affine_turning(object->rotation), object->x, object->y);
    struct affine tile = tti_place_tile(layout.grid, tileset, tti_tile_subimage(tileset, id).source, block.tile);
    struct affine to_map = affine_moved(affine_then(in_tile, tile), (double)anchor.x + layout.offset.x,
                                        (double)anchor.y + layout.offset.y);
    size_t count = point_count(object);
    for (size_t i = 0; i < count && i < capacity; i++) {
        twotri_point point = shape_point(object, i);
        points[i] = affine_apply(to_map, point.x, point.y);
    }
    return count;
}
