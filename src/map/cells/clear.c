// Dropping a region of a layer.
#include "map/cells/edit.h"

static void clear_words(const struct chunk *chunk, struct box part, uint32_t *words, size_t *filled) {
    for (int64_t y = part.y0; words && y < part.y1; y++) {
        for (int64_t x = part.x0; x < part.x1; x++) {
            uint32_t *word = &words[chunk_index(chunk, x, y)];
            *filled -= *word != 0;
            *word = 0;
        }
    }
}

static void clear_chunk(twotri_map *map, struct layer *layer, struct chunk *chunk, struct box part) {
    int64_t tints = (int64_t)chunk->planes[PLANE_TINT].filled;
    clear_words(chunk, part, chunk->tiles, &chunk->filled);
    for (size_t kind = 0; kind < PLANE_KINDS; kind++) {
        struct plane *plane = &chunk->planes[kind];
        clear_words(chunk, part, plane->words, &plane->filled);
        if (!plane->filled) {
            heap_free(&map->heap, plane->words);
            plane->words = NULL;
        }
    }
    tti_usage_count(&layer->usage, (int64_t)chunk->planes[PLANE_TINT].filled - tints, 0);
    size_t kept = 0;
    for (size_t i = 0; i < chunk->blocks.count; i++) {
        twotri_block block = chunk->blocks.items[i];
        if (!box_contains(part, box_at(block.x, block.y))) {
            chunk->blocks.items[kept++] = block;
        } else {
            tti_usage_remove_block(&layer->usage, block.z);
        }
    }
    chunk->blocks.count = kept;
    kept = 0;
    for (size_t i = 0; i < chunk->loose.count; i++) {
        struct xy cell = loose_cell(layer, &chunk->loose.items[i]);
        if (!box_contains(part, box_at(cell.x, cell.y))) {
            chunk->loose.items[kept++] = chunk->loose.items[i];
        } else {
            tti_usage_count(&layer->usage, -(chunk->loose.items[i].transparency != 0), -1);
        }
    }
    chunk->loose.count = kept;
}

bool twotri_map_clear(twotri_map *map, int layer, twotri_area area, twotri_error *error) {
    // Loose tiles may lie outside the map, so the area may too: only its size is checked.
    struct box size = {0, 0, min64(area.width, 0), min64(area.height, 0)};
    struct layer *target = tti_edit_begin(map, layer, size, error);
    if (!target) {
        return false;
    }
    struct chunk_cursor cursor = tti_chunks_in(&target->chunks, box_of_area(area));
    for (struct chunk *chunk = tti_chunks_next(&cursor); chunk; chunk = tti_chunks_next(&cursor)) {
        struct box part = box_intersection(chunk_box(chunk), cursor.cells);
        clear_chunk(map, target, chunk, part);
        tti_edit_record(map, target, chunk, part);
    }
    tti_edit_prune(map, target, cursor.cells);
    return true;
}
