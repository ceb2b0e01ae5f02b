// Tiles above and below the ground.
#include "base/search.h"
#include "map/cells/edit.h"
#include "map/layers/layer_list.h"

static int64_t block_key(const struct chunk *chunk, twotri_block block) {
    return (int64_t)chunk_index(chunk, block.x, block.y) * 0x100000000 + block.z;
}

static size_t block_position(const struct chunk *chunk, twotri_block block) {
    size_t at = 0;
    BINARY_SEARCH(at, chunk->blocks.count, block_key(chunk, chunk->blocks.items[at]) < block_key(chunk, block));
    return at;
}

static twotri_block *find_block(const struct chunk *chunk, twotri_block block) {
    size_t position = chunk ? block_position(chunk, block) : 0;
    bool found = chunk && position < chunk->blocks.count &&
                 block_key(chunk, chunk->blocks.items[position]) == block_key(chunk, block);
    return found ? &chunk->blocks.items[position] : NULL;
}

static struct chunk *insert_block(twotri_map *map, struct layer *layer, twotri_block block) {
    struct chunk *chunk = tti_chunks_need(&map->heap, &layer->chunks, block.x, block.y);
    if (!chunk || !ARRAY_RESERVE(&map->heap, chunk->blocks, chunk->blocks.count + 1) ||
        !ARRAY_RESERVE(&map->heap, layer->usage.heights, layer->usage.heights.count + 1)) {
        tti_edit_prune(map, layer, box_at(block.x, block.y));
        return NULL;
    }
    size_t position = block_position(chunk, block);
    ARRAY_INSERT(chunk->blocks, position, block);
    tti_usage_add_block(&layer->usage, block.z);
    return chunk;
}

bool twotri_map_set_block(twotri_map *map, int layer, twotri_block block, twotri_error *error) {
    if (!block.z) {
        return twotri_map_set_tile(map, layer, block.x, block.y, block.tile, error);
    }
    if (!within(block.z, TWOTRI_MAX_SIDE)) {
        return FAIL_ARGUMENT(error, "a block's z is %d, but must be within %d", block.z, TWOTRI_MAX_SIDE);
    }
    struct layer *target = tti_edit_begin(map, layer, box_at(block.x, block.y), error);
    if (!target || !tti_edit_use_tile(map, target, block.tile, error)) {
        return false;
    }
    struct chunk *chunk = tti_chunks_find(&target->chunks, block.x, block.y);
    twotri_block *stored = find_block(chunk, block);
    if (stored ? stored->tile == block.tile : tile_is_empty(block.tile)) {
        return true;
    }
    if (!stored) {
        chunk = insert_block(map, target, block);
        if (!chunk) {
            return fail_memory(error);
        }
    } else if (tile_is_empty(block.tile)) {
        ARRAY_REMOVE(chunk->blocks, (size_t)(stored - chunk->blocks.items));
        tti_usage_remove_block(&target->usage, block.z);
    } else {
        stored->tile = block.tile;
    }
    tti_edit_end(map, target, chunk, block.x, block.y);
    return true;
}

twotri_tile twotri_map_block(const twotri_map *map, int layer, int32_t x, int32_t y, int32_t z) {
    if (!z) {
        return twotri_map_tile(map, layer, x, y);
    }
    const struct layer *found = tti_layer_find(map, layer);
    const twotri_block *block =
        find_block(found ? tti_chunks_find(&found->chunks, x, y) : NULL, (twotri_block){x, y, z, 0});
    return block ? block->tile : 0;
}

size_t twotri_map_blocks(const twotri_map *map, int layer, twotri_area area, twotri_block *blocks, size_t capacity) {
    const struct layer *found = tti_layer_find(map, layer);
    if (!found) {
        return 0;
    }
    size_t count = 0;
    struct chunk_cursor cursor = tti_chunks_in(&found->chunks, box_of_area(area));
    for (const struct chunk *chunk = tti_chunks_next(&cursor); chunk; chunk = tti_chunks_next(&cursor)) {
        for (size_t i = 0; i < chunk->blocks.count; i++) {
            twotri_block block = chunk->blocks.items[i];
            if (box_contains(cursor.cells, box_at(block.x, block.y)) && count++ < capacity) {
                blocks[count - 1] = block;
            }
        }
    }
    return count;
}
