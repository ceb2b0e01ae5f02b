// Objects and tiles' collision shapes as outlines in map pixels, and the objects that touch a rectangle.
#include "map/geometry/geometry.h"
#include "map/geometry/placement.h"
#include "map/layers/layer_list.h"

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

struct placed_shape {
    twotri_object shape; ///< Its position and rotation are part of `to_map`.
    struct affine to_map;
};

static twotri_point placed_point(const struct placed_shape *placed, size_t index) {
    twotri_point point = shape_point(&placed->shape, index);
    return affine_apply(placed->to_map, point.x, point.y);
}

static size_t list_points(const struct placed_shape *placed, twotri_point *points, size_t capacity) {
    size_t count = point_count(&placed->shape);
    for (size_t i = 0; i < count && i < capacity; i++) {
        points[i] = placed_point(placed, i);
    }
    return count;
}

static struct affine place_in_tile(const twotri_tileset_desc *tileset, double tile_height, const twotri_object *shape) {
    double width = tileset->isometric_grid_width, height = tileset->isometric_grid_height;
    if (width <= 0 || height <= 0) {
        return affine_moved(affine_turning(shape->rotation), shape->x, shape->y);
    }
    struct affine axes = {.xu = width / height / 2, .xv = -width / height / 2, .yu = 0.5, .yv = 0.5};
    twotri_point at = affine_apply(axes, shape->x, shape->y);
    return affine_moved(affine_then(axes, affine_turning(shape->rotation)), at.x + width / 2,
                        at.y + tile_height - height);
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
    twotri_area size = tti_tile_subimage(tileset, id).source;
    struct affine in_tile = place_in_tile(&tileset->desc, size.height, object);
    struct affine tile = tti_place_tile(layout.grid, tileset, size, block.tile);
    struct affine to_map = affine_moved(affine_then(in_tile, tile), (double)anchor.x + layout.offset.x,
                                        (double)anchor.y + layout.offset.y);
    return list_points(&(struct placed_shape){*object, to_map}, points, capacity);
}

/// As in Tiled, a shape is laid along the grid's axes and then turned on the screen. Pictures and text stay upright.
static struct placed_shape place_object(const twotri_map *map, twotri_point offset, const twotri_object *object) {
    struct placed_shape placed = {*object, affine_turning(object->rotation)};
    uint32_t id = 0;
    const twotri_tileset *tileset = twotri_map_find_tile(map, object->tile, &id);
    if (tileset) {
        twotri_area size = tti_tile_subimage(tileset, id).source;
        placed = (struct placed_shape){{.width = size.width, .height = size.height},
                                       tti_place_object(map, tileset, size, object)};
    } else if (object->shape != TWOTRI_SHAPE_TEXT) {
        placed.to_map = affine_then(tti_object_axes(map), placed.to_map);
    }
    twotri_point anchor = tti_object_anchor(map, (twotri_point){object->x, object->y});
    placed.to_map = affine_moved(placed.to_map, anchor.x + offset.x, anchor.y + offset.y);
    return placed;
}

size_t twotri_map_object_outline(const twotri_map *map, int layer, const twotri_object *object, twotri_point *points,
                                 size_t capacity) {
    if (!object) {
        return 0;
    }
    struct placed_shape placed = place_object(map, tti_layout(map, layer).offset, object);
    return list_points(&placed, points, capacity);
}

static bool has_inside(const twotri_object *shape) {
    if (shape->shape == TWOTRI_SHAPE_POINT || shape->shape == TWOTRI_SHAPE_POLYLINE) {
        return false;
    }
    return shape->shape == TWOTRI_SHAPE_POLYGON ? shape->point_count > 2 : shape->width != 0 && shape->height != 0;
}

/// Whether a line meets the rectangle that reaches `half` each way from the origin.
static bool line_touches(twotri_point a, twotri_point b, twotri_point half) {
    return fmin(a.x, b.x) <= half.x && fmax(a.x, b.x) >= -half.x && fmin(a.y, b.y) <= half.y &&
           fmax(a.y, b.y) >= -half.y &&
           fabs(a.x * b.y - a.y * b.x) <= half.x * fabs(b.y - a.y) + half.y * fabs(b.x - a.x);
}

static bool shape_touches(struct placed_shape placed, twotri_rect rect) {
    // For a solid shape the rectangle shrinks a little, so that a shared edge is no overlap. A point moves right and
    // down.
    bool solid = has_inside(&placed.shape);
    double inset = solid ? 0x1p-16 : 0;
    twotri_point half = {fmax(rect.width / 2 - inset, 0), fmax(rect.height / 2 - inset, 0)};
    placed.to_map = affine_moved(placed.to_map, -rect.x, -rect.y);
    placed.to_map = affine_moved(placed.to_map, -inset - half.x, -inset - half.y);
    size_t count = point_count(&placed.shape);
    bool holds_middle = false;
    twotri_point from = count ? placed_point(&placed, solid ? count - 1 : 0) : (twotri_point){0, 0};
    for (size_t i = 0; i < count; i++) {
        twotri_point to = placed_point(&placed, i);
        if (line_touches(from, to, half)) {
            return true;
        }
        holds_middle ^= (from.y > 0) != (to.y > 0) && (from.x * to.y > from.y * to.x) == (to.y > 0);
        from = to;
    }
    return solid && holds_middle;
}

size_t twotri_map_objects_touching(const twotri_map *map, int layer, twotri_rect rect, size_t *indexes,
                                   size_t capacity) {
    const struct layer *found = tti_layer_find(map, layer);
    if (!found || !(rect.width >= 0 && rect.height >= 0) || !isfinite(rect.x + rect.width + rect.y + rect.height)) {
        return 0;
    }
    size_t count = 0;
    for (size_t slot = 0; slot < found->objects.slots.count; slot++) {
        if (found->objects.slots.items[slot].removed ||
            !shape_touches(place_object(map, found->style.total.offset, layer_object(found, slot)), rect)) {
            continue;
        }
        if (count < capacity) {
            indexes[count] = tti_object_index(&found->objects, slot);
        }
        count++;
    }
    return count;
}
