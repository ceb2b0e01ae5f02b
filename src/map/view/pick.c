// What is drawn at a screen pixel.
#include "map/geometry/placement.h"
#include "map/geometry/walk.h"
#include "map/layers/bounds.h"
#include "map/objects/find.h"
#include "map/tiles/animation.h"
#include "map/view/camera.h"
#include "map/view/fixed_axis.h"

struct probe {
    const twotri_map *map;
    const struct layer *layer;
    twotri_point point; ///< Before the layer's shift.
    int64_t time;
    struct heap heap; ///< Its own, so that picking changes nothing in the map.
    struct walk walk;
    sort_list objects;
    bool out_of_memory;
};

/// `point` is from the placement's anchor.
static bool subimage_covers(struct subimage subimage, struct affine placement, twotri_point point) {
    if (!subimage.image || affine_is_flat(placement)) {
        return false;
    }
    // On a texel's very edge a mirrored picture would round the other way than the shader does.
    if (affine_is_whole(placement)) {
        point = (twotri_point){floor(point.x) + 0.5, floor(point.y) + 0.5};
    }
    twotri_point texel = affine_apply(affine_inverse(placement), point.x, point.y);
    return texel.x >= 0 && texel.y >= 0 && texel.x < subimage.source.width && texel.y < subimage.source.height &&
           subimage_texel(subimage, (int64_t)texel.x, (int64_t)texel.y)[3];
}

/// `object` is NULL for a tile in a cell.
static bool tile_covers(const struct probe *probe, twotri_tile tile, const twotri_object *object, twotri_point anchor,
                        uint8_t phase) {
    uint32_t id = 0;
    const twotri_tileset *tileset = twotri_map_find_tile(probe->map, tile, &id);
    if (!tileset) {
        return false;
    }
    twotri_area size = tti_tile_subimage(tileset, id).source;
    struct subimage frame = tti_tile_at_time(tileset, id, probe->time + tti_phase_lead(tileset, id, phase)).subimage;
    struct affine placement = object ? tti_place_object(probe->map, tileset, size, object)
                                     : tti_place_tile(&probe->layer->grid, tileset, size, tile);
    return subimage_covers(frame, place_frame(placement, size, frame.source),
                           (twotri_point){probe->point.x - anchor.x, probe->point.y - anchor.y});
}

static bool pick_tile(struct probe *probe, twotri_hit *hit) {
    struct box pixel = box_at(floor64(probe->point.x), floor64(probe->point.y));
    struct box reach = tti_layer_rough_reach(probe->map, probe->layer);
    // The exact reach takes time for each tile id, and pays only if a huge tile makes the rough one span more cells.
    if (box_area(tti_cells_reaching(&probe->layer->grid, reach, pixel)) > probe->layer->usage.ids.count) {
        reach = tti_layer_reach(probe->map, probe->layer);
    }
    if (!tti_walk_layer(&probe->heap, &probe->walk, probe->map, probe->layer, reach, pixel, true)) {
        probe->out_of_memory = true;
        return false;
    }
    for (size_t i = probe->walk.order.count; i-- > 0;) {
        const struct placed_tile *tile = &probe->walk.tiles.items[probe->walk.order.items[i].index];
        twotri_point anchor = {(double)tile->anchor.x, (double)tile->anchor.y};
        if (word_to_tint(tile->tint).a && tile_covers(probe, tile->block.tile, NULL, anchor, tile->phase)) {
            hit->block = tile->block;
            return true;
        }
    }
    return false;
}

static bool pick_object(struct probe *probe, twotri_hit *hit) {
    struct box pixel = box_at(floor64(probe->point.x), floor64(probe->point.y));
    if (!tti_objects_in(&probe->heap, probe->map, probe->layer, pixel, &probe->objects)) {
        probe->out_of_memory = true;
        return false;
    }
    for (size_t i = probe->objects.count; i-- > 0;) {
        size_t slot = probe->objects.items[i].index;
        const twotri_object *object = layer_object(probe->layer, slot);
        twotri_point anchor = tti_object_anchor(probe->map, (twotri_point){object->x, object->y});
        if (object->transparency < 1 && tile_covers(probe, object->tile, object, anchor, 0)) {
            hit->block.tile = object->tile;
            hit->object = tti_object_index(&probe->layer->objects, slot);
            return true;
        }
    }
    return false;
}

static bool pick_image(const struct probe *probe) {
    const twotri_layer_desc *desc = &probe->layer->desc;
    struct subimage subimage = tti_layer_subimage(probe->layer);
    twotri_point point = probe->point;
    if (subimage.image) {
        point.x = desc->wrap_x ? (double)floor_mod(floor64(point.x), subimage.source.width) : point.x;
        point.y = desc->wrap_y ? (double)floor_mod(floor64(point.y), subimage.source.height) : point.y;
    }
    return subimage_covers(subimage, place_image(probe->layer), point);
}

static bool pick_in_layer(struct probe *probe, twotri_hit *hit) {
    switch (probe->layer->desc.kind) {
    case TWOTRI_TILE_LAYER:
        return pick_tile(probe, hit);
    case TWOTRI_OBJECT_LAYER:
        return pick_object(probe, hit);
    default:
        return pick_image(probe);
    }
}

bool twotri_map_pick(const twotri_map *map, const twotri_view *view, twotri_point screen, twotri_hit *hit) {
    view = view_or_default(view);
    if (!tti_view_check(view, NULL) || !twotri_view_contains(view, screen)) {
        return false;
    }
    twotri_point position = tti_camera_pixel(view, screen);
    struct xy pixel = {floor64(position.x), floor64(position.y)};
    struct probe probe = {.map = map, .time = tti_microseconds(view->time), .heap = {map->heap.allocator, 0}};
    // The point that the pixel shows lies in here.
    twotri_point point = twotri_view_screen_to_map(view, screen);
    struct box near = box_grown(box_at(floor64(point.x), floor64(point.y)), 2 + ceil64(2 / tti_view_scale(view)));
    struct box shown = box_at(floor64(fixed_axis_point(tti_fixed_axis_across(view, 0, MAP_PIXELS), pixel)),
                              floor64(fixed_axis_point(tti_fixed_axis_down(view, 0, MAP_PIXELS), pixel)));
    twotri_hit result = {0};
    bool found = false;
    for (size_t i = map->layers.count; !found && !probe.out_of_memory && i-- > 0;) {
        probe.layer = map->layers.items[i];
        twotri_point shift = tti_layer_shift(map, probe.layer, view);
        struct box bounds = box_moved(tti_layer_bounds(map, probe.layer), floor64(shift.x), floor64(shift.y));
        if (!box_is_empty(box_intersection(bounds, near)) && probe.layer->style.color[3] > 0 &&
            box_contains(layer_clip(probe.layer), shown) && tti_view_shows(view, probe.layer)) {
            probe.point = (twotri_point){fixed_axis_point(tti_fixed_axis_across(view, shift.x, MAP_PIXELS), pixel),
                                         fixed_axis_point(tti_fixed_axis_down(view, shift.y, MAP_PIXELS), pixel)};
            result.layer = probe.layer->id;
            found = pick_in_layer(&probe, &result);
        }
    }
    tti_walk_free(&probe.heap, &probe.walk);
    heap_free(&probe.heap, probe.objects.items);
    if (found && hit) {
        *hit = result;
    }
    return found;
}
