// Tiles off the grid.
#include "map/cells/edit.h"
#include "map/layers/layer_list.h"

bool twotri_map_add_loose_tile(twotri_map *map, int layer, const twotri_loose_tile *tile, twotri_error *error) {
    struct layer *target = tti_layer_need(map, layer, TWOTRI_TILE_LAYER, error);
    if (!target) {
        return false;
    }
    if (map->desc.orientation != TWOTRI_ORTHOGONAL) {
        return FAIL_ARGUMENT(error, "only an orthogonal map can have loose tiles");
    }
    if (!tile || tile_is_empty(tile->tile)) {
        return FAIL_ARGUMENT(error, "a loose tile cannot be empty");
    }
    struct xy cell = loose_cell(target, tile);
    if (!within((double)cell.x, TWOTRI_MAX_CELL) || !within((double)cell.y, TWOTRI_MAX_CELL)) {
        return FAIL_ARGUMENT(error, "a loose tile at (%d, %d) is past the last cell", tile->x, tile->y);
    }
    if (!tti_edit_use_tile(map, target, tile->tile, error)) {
        return false;
    }
    twotri_loose_tile copy = *tile;
    copy.order = target->loose_added;
    struct chunk *chunk = tti_chunks_need(&map->heap, &target->chunks, cell.x, cell.y);
    if (!chunk || !ARRAY_PUSH(&map->heap, chunk->loose, copy)) {
        tti_edit_prune(map, target, box_at(cell.x, cell.y));
        return fail_memory(error);
    }
    target->loose_added++;
    tti_usage_count(&target->usage, copy.transparency != 0, 1);
    tti_edit_end(map, target, chunk, cell.x, cell.y);
    return true;
}

/// Shell's sort: a getter has nowhere to allocate.
static void sort_by_order(twotri_loose_tile *tiles, size_t count) {
    for (size_t gap = count; gap > 1;) {
        gap = gap < 5 ? 1 : gap * 5 / 11;
        for (size_t i = gap; i < count; i++) {
            twotri_loose_tile tile = tiles[i];
            size_t slot = i;
            for (; slot >= gap && tiles[slot - gap].order > tile.order; slot -= gap) {
                tiles[slot] = tiles[slot - gap];
            }
            tiles[slot] = tile;
        }
    }
}

size_t twotri_map_loose_tiles(const twotri_map *map, int layer, twotri_loose_tile *tiles, size_t capacity) {
    const struct layer *found = tti_layer_find(map, layer);
    size_t count = 0;
    for (const struct chunk *chunk = found && found->usage.loose ? found->chunks.newest : NULL; chunk;
         chunk = chunk->older) {
        for (size_t i = 0; i < chunk->loose.count; i++) {
            if (count++ < capacity) {
                tiles[count - 1] = chunk->loose.items[i];
            }
        }
    }
    sort_by_order(tiles, count <= capacity ? count : 0);
    return count;
}
