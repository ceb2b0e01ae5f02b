#include "map/sprites/sprites.h"
#include "map/tiles/animation.h"
#include "map/view/view.h"
#include "pack/frame.h"

static int64_t next_frame(const twotri_map *map, twotri_tile tile, int64_t time) {
    uint32_t id = 0;
    const twotri_tileset *tileset = tile_is_empty(tile) ? NULL : twotri_map_find_tile(map, tile, &id);
    return tileset ? tti_tile_at_time(tileset, id, time).until : NEVER;
}

static int64_t next_frame_in_layer(const twotri_map *map, const struct layer *layer, int64_t time) {
    int64_t next = NEVER;
    for (uint32_t slot = 0; layer->chunks.count && slot < layer->usage.ids.capacity; slot++) {
        next = min64(next, next_frame(map, layer->usage.ids.slots[slot], time));
    }
    for (size_t i = 0; i < layer->objects.slots.count; i++) {
        const twotri_object *object = layer_object(layer, i);
        next = object->hidden ? next : min64(next, next_frame(map, object->tile, time));
    }
    return next;
}

int64_t tti_next_animation(const twotri_map *map, const twotri_view *view, int64_t time) {
    int64_t next = NEVER;
    for (size_t position = 0; position < map->layers.count; position++) {
        const struct layer *layer = map->layers.items[position];
        next = tti_view_shows(view, layer) ? min64(next, next_frame_in_layer(map, layer, time)) : next;
    }
    for (size_t i = 0; view->sprites && i < view->sprites->queue.count; i++) {
        next = min64(next, next_frame(map, view->sprites->queue.items[i].tile, time));
    }
    return next;
}
