// What is drawn at a screen pixel.
#include "map/geometry/walk.h"
#include "map/layers/bounds.h"
#include "map/objects/find.h"
#include "map/sprites/foot.h"
#include "map/sprites/sprites.h"
#include "map/tiles/animation.h"
#include "map/view/camera.h"
#include "map/view/covers.h"
#include "map/view/fixed_axis.h"

/// A place in the order of one layer.
struct foot {
    double depth, z;
};

struct probe {
    const twotri_map *map;
    const twotri_view *view;
    bool with_sprites;
    struct xy pixel; ///< Of the viewport.
    const struct layer *layer;
    twotri_point point; ///< Before the layer's shift.
    struct foot foot;   ///< Of the tile or object that was found.
    int64_t time;
    struct heap heap; ///< Its own, so that picking changes nothing in the map.
    struct walk walk;
    sort_list objects;
    bool out_of_memory;
};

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
    return tti_subimage_covers(frame, place_frame(placement, size, frame.source),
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
            anchor.y += (double)tile->block.z * probe->map->desc.elevation_step;
            probe->foot = (struct foot){tile->loose ? INFINITY : foot_depth(probe->map, anchor), tile->block.z};
            hit->block = tile->block;
            return true;
        }
    }
    return false;
}

static bool holds_sprites(const twotri_sprites *sprites, const struct layer *layer) {
    for (size_t i = 0; sprites && i < sprites->queue.count; i++) {
        if (sprites->queue.items[i].place == TWOTRI_SPRITE_IN_LAYER && sprites->queue.items[i].layer == layer->id) {
            return true;
        }
    }
    return false;
}

static bool pick_object(struct probe *probe, twotri_hit *hit) {
    struct box pixel = box_at(floor64(probe->point.x), floor64(probe->point.y));
    if (!tti_objects_in(&probe->heap, probe->map, probe->layer, pixel, &probe->objects) ||
        (holds_sprites(probe->view->sprites, probe->layer) &&
         !tti_sort_objects_by_foot(&probe->heap, probe->map, probe->layer, &probe->objects))) {
        probe->out_of_memory = true;
        return false;
    }
    for (size_t i = probe->objects.count; i-- > 0;) {
        size_t slot = probe->objects.items[i].index;
        const twotri_object *object = layer_object(probe->layer, slot);
        twotri_point anchor = tti_object_anchor(probe->map, (twotri_point){object->x, object->y});
        if (object->transparency < 1 && tile_covers(probe, object->tile, object, anchor, 0)) {
            probe->foot = (struct foot){object_depth(probe->map, object), -INFINITY};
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
    return subimage.image && tti_subimage_covers(subimage, place_image(probe->layer), point);
}

/// What the probe's pixel shows of something that is moved by `shift`.
static twotri_point point_under(const struct probe *probe, twotri_point shift) {
    bool magnified = view_is_magnified(probe->view);
    twotri_point point = {
        fixed_axis_point(tti_fixed_axis_across(probe->view, magnified ? 0 : shift.x, MAP_PIXELS), probe->pixel),
        fixed_axis_point(tti_fixed_axis_down(probe->view, magnified ? 0 : shift.y, MAP_PIXELS), probe->pixel)};
    return magnified ? (twotri_point){floor(point.x) + 0.5 - shift.x, floor(point.y) + 0.5 - shift.y} : point;
}

/// Finds the frontmost sprite in a place that is not behind `probe->foot`.
static bool pick_sprite(struct probe *probe, twotri_sprite_place place, twotri_hit *hit) {
    const twotri_sprites *sprites = probe->with_sprites ? probe->view->sprites : NULL;
    int layer = probe->layer ? probe->layer->id : TWOTRI_NO_LAYER;
    bool by_foot = place == TWOTRI_SPRITE_IN_LAYER || place == TWOTRI_SPRITE_ABOVE_LAYER_BY_FOOT;
    bool found = false;
    for (size_t i = 0; sprites && i < sprites->queue.count; i++) {
        const twotri_sprite *sprite = &sprites->queue.items[i];
        if (sprite->place != place || (probe->layer && sprite->layer != layer)) {
            continue;
        }
        struct foot foot = {sprite_depth(probe->map, sprite_ground(probe->view, sprite), sprite), sprite->z};
        bool behind = foot.depth < probe->foot.depth || (foot.depth == probe->foot.depth && foot.z < probe->foot.z);
        if (!(by_foot && behind) && tti_sprite_covers(probe->map, probe->view, sprite, probe->point)) {
            *hit = (twotri_hit){.layer = layer, .block.tile = sprite->tile, .is_sprite = true, .sprite = i};
            probe->foot = foot;
            found = true;
        }
    }
    return found;
}

/// Whether the layer's own tiles, objects or image can show at the probe's point.
static bool may_show(const struct probe *probe, struct box map_pixel) {
    struct box near = box_grown(box_at(floor64(probe->point.x), floor64(probe->point.y)), 1);
    return probe->layer->style.total.color[3] > 0 && box_contains(layer_clip(probe->layer), map_pixel) &&
           !box_is_empty(box_intersection(tti_layer_bounds(probe->map, probe->layer), near));
}

static bool pick_in_layer(struct probe *probe, struct box map_pixel, twotri_hit *hit) {
    probe->point = point_under(probe, tti_layer_shift(probe->map, probe->layer, probe->view));
    probe->foot = (struct foot){-INFINITY, 0};
    if (pick_sprite(probe, TWOTRI_SPRITE_ABOVE_LAYER, hit) ||
        pick_sprite(probe, TWOTRI_SPRITE_ABOVE_LAYER_BY_FOOT, hit)) {
        return true;
    }
    hit->layer = probe->layer->id;
    twotri_layer_kind kind = probe->layer->desc.kind;
    bool found = may_show(probe, map_pixel) && (kind == TWOTRI_TILE_LAYER     ? pick_tile(probe, hit)
                                                : kind == TWOTRI_OBJECT_LAYER ? pick_object(probe, hit)
                                                                              : pick_image(probe));
    return !probe->out_of_memory && (pick_sprite(probe, TWOTRI_SPRITE_IN_LAYER, hit) || found);
}

static bool pick_from_the_front(struct probe *probe, twotri_hit *hit) {
    double ratio = or_one(probe->view->pixel_ratio);
    probe->point = (twotri_point){((double)probe->pixel.x + 0.5) / ratio, ((double)probe->pixel.y + 0.5) / ratio};
    bool found = pick_sprite(probe, TWOTRI_SPRITE_ON_SCREEN, hit);
    probe->point = point_under(probe, (twotri_point){0, 0});
    found = found || pick_sprite(probe, TWOTRI_SPRITE_ON_TOP, hit);
    struct box map_pixel = box_at(floor64(probe->point.x), floor64(probe->point.y));
    for (size_t i = probe->map->layers.count; !found && !probe->out_of_memory && i-- > 0;) {
        probe->layer = probe->map->layers.items[i];
        found = tti_view_shows(probe->view, probe->layer) && pick_in_layer(probe, map_pixel, hit);
    }
    return found;
}

static bool pick(struct probe probe, twotri_point screen, twotri_hit *hit) {
    if (!tti_view_check(probe.view, NULL) || !twotri_view_contains(probe.view, screen)) {
        return false;
    }
    twotri_point position = tti_camera_pixel(probe.view, screen);
    probe.pixel = (struct xy){floor64(position.x), floor64(position.y)};
    probe.time = tti_microseconds(probe.view->time);
    probe.heap.allocator = probe.map->heap.allocator;
    twotri_hit result = {0};
    bool found = pick_from_the_front(&probe, &result);
    tti_walk_free(&probe.heap, &probe.walk);
    heap_free(&probe.heap, probe.objects.items);
    if (found && hit) {
        *hit = result;
    }
    return found;
}

bool twotri_map_pick(const twotri_map *map, const twotri_view *view, twotri_point screen, twotri_hit *hit) {
    return pick((struct probe){.map = map, .view = view_or_default(view)}, screen, hit);
}

bool twotri_map_pick_with_sprites(const twotri_map *map, const twotri_view *view, twotri_point screen,
                                  twotri_hit *hit) {
    view = view_or_default(view);
    return (!view->sprites || view->sprites->map == map) &&
           pick((struct probe){.map = map, .view = view, .with_sprites = true}, screen, hit);
}
