#include "map/cells/usage.h"

#include "base/numbers.h"
#include "base/search.h"

bool tti_usage_add_tile(struct heap *heap, struct usage *usage, twotri_tile tile) {
    uint32_t id = tile & TWOTRI_TILE_ID_MASK;
    twotri_tile flips = usage->flips | (tile & ~TWOTRI_TILE_ID_MASK);
    bool is_new = !id_set_has(&usage->ids, id);
    if (is_new && !id_set_add(heap, &usage->ids, id)) {
        return false;
    }
    usage->revision += is_new || flips != usage->flips;
    usage->flips = flips;
    usage->id_range.first = usage->id_range.first && usage->id_range.first < id ? usage->id_range.first : id;
    usage->id_range.last = usage->id_range.last > id ? usage->id_range.last : id;
    return true;
}

void tti_usage_count(struct usage *usage, int64_t tints, int64_t loose) {
    usage->tint_count += tints;
    usage->loose_count += loose;
    usage->revision += usage->tints != (usage->tint_count > 0) || usage->loose != (usage->loose_count > 0);
    usage->tints = usage->tint_count > 0;
    usage->loose = usage->loose_count > 0;
}

static size_t height_position(const struct usage *usage, int32_t z) {
    size_t position = 0;
    BINARY_SEARCH(position, usage->heights.count, usage->heights.items[position].z < z);
    return position;
}

static void update_heights(struct usage *usage) {
    size_t count = usage->heights.count;
    int32_t lowest = count ? (int32_t)min64(usage->heights.items[0].z, 0) : 0;
    int32_t highest = count ? (int32_t)max64(usage->heights.items[count - 1].z, 0) : 0;
    usage->revision += lowest != usage->lowest_z || highest != usage->highest_z;
    usage->lowest_z = lowest;
    usage->highest_z = highest;
}

void tti_usage_add_block(struct usage *usage, int32_t z) {
    size_t position = height_position(usage, z);
    if (position == usage->heights.count || usage->heights.items[position].z != z) {
        ARRAY_INSERT(usage->heights, position, (struct height_count){z, 0});
        update_heights(usage);
    }
    usage->heights.items[position].blocks++;
}

void tti_usage_remove_block(struct usage *usage, int32_t z) {
    size_t position = height_position(usage, z);
    if (--usage->heights.items[position].blocks == 0) {
        ARRAY_REMOVE(usage->heights, position);
        update_heights(usage);
    }
}

void tti_usage_free(struct heap *heap, struct usage *usage) {
    heap_free(heap, usage->ids.slots);
    heap_free(heap, usage->heights.items);
}
