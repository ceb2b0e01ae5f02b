// A tileset's Wang sets.
#include "base/numbers.h"
#include "map/deep_copy.h"
#include "map/tiles/tileset.h"

/// Low enough that the product of a tile's and its eight colours' is finite.
static bool is_probability(double value) {
    return is_fraction(value / 1e9);
}

static bool check_set(const twotri_tileset *tileset, const twotri_wang_set *set, twotri_error *error) {
    if (set->color_count > UINT8_MAX) {
        return FAIL_ARGUMENT(error, "Wang set \"%s\" has more than %d colours", set->name, UINT8_MAX);
    }
    bool probable = true;
    for (size_t i = 0; i < set->color_count; i++) {
        probable = probable && is_probability(set->colors[i].probability);
    }
    for (size_t i = 0; i < set->tile_count; i++) {
        const twotri_wang_tile *tile = &set->tiles[i];
        probable = probable && is_probability(tile->probability);
        if (!tti_tile_subimage(tileset, tile->id).image) {
            return FAIL_ARGUMENT(error, "tileset \"%s\" has no tile %u", tileset->desc.name, tile->id);
        }
        for (size_t part = 0; part < sizeof tile->colors; part++) {
            if (tile->colors[part] > set->color_count) {
                return FAIL_ARGUMENT(error, "Wang set \"%s\" has no colour %d, which tile %u names", set->name,
                                     tile->colors[part], tile->id);
            }
        }
    }
    return probable || FAIL_ARGUMENT(error, "a probability in Wang set \"%s\" is not from 0 to 10^9", set->name);
}

bool twotri_tileset_add_wang_set(twotri_tileset *tileset, const twotri_wang_set *set, twotri_error *error) {
    struct heap *heap = &tileset->heap;
    struct wang_record *record = heap_zeroed(heap, 1, sizeof *record);
    if (!record) {
        return fail_memory(error);
    }
    record->set = set ? *set : record->set;
    if (tti_deep_copy(heap, (struct pointer_fields){.wang_set = &record->set}, &record->copies, error) &&
        check_set(tileset, &record->set, error) &&
        (ARRAY_PUSH(heap, tileset->wang_sets, record) || fail_memory(error))) {
        return true;
    }
    heap_free(heap, record->copies);
    heap_free(heap, record);
    return false;
}

const twotri_wang_set *twotri_tileset_wang_set(const twotri_tileset *tileset, size_t index) {
    return index < tileset->wang_sets.count ? &tileset->wang_sets.items[index]->set : NULL;
}
