#include "map/cells/edit.h"
#include "map/layers/layer_list.h"
#include "map/tile_ids.h"

#include <inttypes.h>

struct layer *tti_edit_begin(twotri_map *map, int layer, struct box cells, twotri_error *error) {
    struct layer *target = tti_layer_need(map, layer, TWOTRI_TILE_LAYER, error);
    if (!target) {
        return NULL;
    }
    struct box all = map->desc.infinite ? ALL_CELLS : (struct box){0, 0, target->grid.extent.x, target->grid.extent.y};
    if (box_width(cells) < 0 || box_height(cells) < 0) {
        set_error(error, TWOTRI_ERROR_ARGUMENT, "an area's width and height cannot be negative");
        return NULL;
    }
    if (!box_is_empty(cells) && !box_contains(all, cells)) {
        bool first_is_inside = box_contains(all, box_at(cells.x0, cells.y0));
        set_error(error, TWOTRI_ERROR_ARGUMENT,
                  "cell (%" PRId64 ", %" PRId64 ") is outside layer %d (\"%s\"), which runs from (%" PRId64 ", %" PRId64
                  ") to (%" PRId64 ", %" PRId64 ")",
                  first_is_inside ? cells.x1 - 1 : cells.x0, first_is_inside ? cells.y1 - 1 : cells.y0, layer,
                  target->desc.name, all.x0, all.y0, all.x1 - 1, all.y1 - 1);
        return NULL;
    }
    return target;
}

bool tti_edit_use_tile(twotri_map *map, struct layer *layer, twotri_tile tile, twotri_error *error) {
    return tile_is_empty(tile) || (tti_tile_check(map, tile, error) &&
                                   (tti_usage_add_tile(&map->heap, &layer->usage, tile) || fail_memory(error)));
}

void tti_edit_record(twotri_map *map, struct layer *layer, struct chunk *chunk, struct box cells) {
    layer->content_revision = ++map->revision;
    tti_chunks_touch(&layer->chunks, chunk, cells, map->revision);
}

void tti_edit_prune(twotri_map *map, struct layer *layer, struct box cells) {
    tti_chunks_prune(&map->heap, &layer->chunks, cells, layer->content_revision);
}

void tti_edit_end(twotri_map *map, struct layer *layer, struct chunk *chunk, int64_t x, int64_t y) {
    tti_edit_record(map, layer, chunk, box_at(x, y));
    if (!chunk->filled) {
        tti_edit_prune(map, layer, box_at(x, y));
    }
}
