// Cells' tints, phases and values.
#include "map/cells/edit.h"
#include "map/layers/layer_list.h"

static bool set_word(twotri_map *map, int layer, enum plane_kind kind, twotri_cell cell, uint32_t word,
                     twotri_error *error) {
    struct box at = box_at(cell.x, cell.y);
    struct layer *target = tti_edit_begin(map, layer, at, error);
    if (!target || chunk_word(tti_chunks_find(&target->chunks, cell.x, cell.y), kind, cell.x, cell.y) == word) {
        return target != NULL;
    }
    struct chunk *chunk = tti_chunks_need(&map->heap, &target->chunks, cell.x, cell.y);
    struct plane *plane = chunk ? &chunk->planes[kind] : NULL;
    if (plane && !plane->words) {
        plane->words = heap_zeroed(&map->heap, CHUNK_CELLS, sizeof *plane->words);
    }
    if (!plane || !plane->words) {
        tti_edit_prune(map, target, at);
        return fail_memory(error);
    }
    uint32_t *slot = &plane->words[chunk_index(chunk, cell.x, cell.y)];
    int added = (word != 0) - (*slot != 0);
    plane->filled += (size_t)added;
    *slot = word;
    if (!plane->filled) {
        heap_free(&map->heap, plane->words);
        plane->words = NULL;
    }
    if (kind == PLANE_TINT) {
        tti_usage_count(&target->usage, added, 0);
    } else if (kind == PLANE_PHASE && !target->usage.phases) {
        target->usage.phases = true;
        target->usage.revision++;
    }
    if (kind != PLANE_VALUE) {
        tti_edit_end(map, target, chunk, cell.x, cell.y);
    } else if (!word) {
        tti_edit_prune(map, target, at);
    }
    return true;
}

static uint32_t get_word(const twotri_map *map, int layer, enum plane_kind kind, int32_t x, int32_t y) {
    const struct layer *found = tti_layer_find(map, layer);
    return found ? chunk_word(tti_chunks_find(&found->chunks, x, y), kind, x, y) : 0;
}

bool twotri_map_set_tint(twotri_map *map, int layer, int32_t x, int32_t y, twotri_color tint, twotri_error *error) {
    return set_word(map, layer, PLANE_TINT, (twotri_cell){x, y}, tint_to_word(tint), error);
}

twotri_color twotri_map_tint(const twotri_map *map, int layer, int32_t x, int32_t y) {
    return word_to_tint(get_word(map, layer, PLANE_TINT, x, y));
}

bool twotri_map_set_phase(twotri_map *map, int layer, int32_t x, int32_t y, uint8_t frames, twotri_error *error) {
    return set_word(map, layer, PLANE_PHASE, (twotri_cell){x, y}, frames, error);
}

uint8_t twotri_map_phase(const twotri_map *map, int layer, int32_t x, int32_t y) {
    return (uint8_t)get_word(map, layer, PLANE_PHASE, x, y);
}

bool twotri_map_set_value(twotri_map *map, int layer, int32_t x, int32_t y, int32_t value, twotri_error *error) {
    return set_word(map, layer, PLANE_VALUE, (twotri_cell){x, y}, (uint32_t)value, error);
}

int32_t twotri_map_value(const twotri_map *map, int layer, int32_t x, int32_t y) {
    return (int32_t)get_word(map, layer, PLANE_VALUE, x, y);
}
