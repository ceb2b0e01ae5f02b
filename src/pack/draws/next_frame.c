#include "pack/draws/next_frame.h"

#include "map/layers/layer_list.h"
#include "map/objects/find.h"
#include "map/sprites/sprites.h"
#include "map/tiles/animation.h"
#include "map/view/view.h"
#include "pack/draws/object_draws.h"

static int64_t next_frame_of_tile(const twotri_map *map, twotri_tile tile, int64_t time) {
    uint32_t id = 0;
    const twotri_tileset *tileset = tile_is_empty(tile) ? NULL : twotri_map_find_tile(map, tile, &id);
    return tileset ? tti_tile_at_time(tileset, id, time).until : NEVER;
}

static bool shows_a_layer_of(const twotri_map *map, const twotri_view *view, const struct pass *pass) {
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        if (pass->layers.items[rank].layer && tti_view_shows(view, tti_layer_find(map, pass->layers.items[rank].id))) {
            return true;
        }
    }
    return false;
}

/// Without the memory to look, it says that a change is due.
static int64_t next_frame_of_objects(const struct packer *packer, const twotri_view *view, int64_t time) {
    const twotri_map *map = packer->map;
    struct heap heap = {.allocator = packer->heap->allocator};
    sort_list objects = {0};
    int64_t next = NEVER;
    for (size_t position = 0; position < map->layers.count; position++) {
        const struct layer *layer = map->layers.items[position];
        if (!layer->objects.drawn_count || !tti_view_shows(view, layer)) {
            continue;
        }
        if (!tti_objects_in(&heap, map, layer, tti_pixels_in_view(view, tti_layer_shift(map, layer, view)), &objects)) {
            next = time;
            break;
        }
        for (size_t i = 0; i < objects.count; i++) {
            next = min64(next, next_frame_of_tile(map, layer_object(layer, objects.items[i].index)->tile, time));
        }
    }
    heap_free(&heap, objects.items);
    return next;
}

int64_t tti_next_frame(const struct cache *cache, const twotri_view *view, int64_t time) {
    const twotri_map *map = cache->packer.map;
    int64_t next = next_frame_of_objects(&cache->packer, view, time);
    for (size_t i = 0; i < cache->passes.count; i++) {
        const struct packed_pass *packed = cache->passes.items[i];
        if (packed->animations_seen && packed->revisions.map == map->revision &&
            shows_a_layer_of(map, view, &packed->pass)) {
            next = min64(next, tti_palette_next_frame(&packed->pass.palette, packed->animations_seen, time));
        }
    }
    for (size_t i = 0; view->sprites && i < view->sprites->queue.count; i++) {
        next = min64(next, next_frame_of_tile(map, view->sprites->queue.items[i].tile, time));
    }
    return next;
}
