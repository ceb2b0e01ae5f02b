// A set of tile ids. Ids that are close together never collide, so the usual lookup is one comparison.
#ifndef TWOTRI_BASE_ID_SET_H
#define TWOTRI_BASE_ID_SET_H

#include "base/heap.h"

struct id_set {
    uint32_t *slots; ///< 0 where free.
    uint32_t count, capacity;
};

/// The id's slot, or the free one where it would go. The set must have slots.
static inline uint32_t id_set_slot(const struct id_set *set, uint32_t id) {
    uint32_t slot = (id + (id >> 10) * 0x9E37U) & (set->capacity - 1);
    while (set->slots[slot] != id && set->slots[slot]) {
        slot = (slot + 1) & (set->capacity - 1);
    }
    return slot;
}

static inline bool id_set_has(const struct id_set *set, uint32_t id) {
    return set->count && set->slots[id_set_slot(set, id)];
}

/// `id` is not 0 and not in the set. False if out of memory.
static inline bool id_set_add(struct heap *heap, struct id_set *set, uint32_t id) {
    if (set->count * 4 >= set->capacity) {
        struct id_set grown = {.count = set->count, .capacity = set->capacity ? set->capacity * 2 : 32};
        grown.slots = heap_zeroed(heap, grown.capacity, sizeof *grown.slots);
        if (!grown.slots) {
            return false;
        }
        for (uint32_t slot = 0; slot < set->capacity; slot++) {
            if (set->slots[slot]) {
                grown.slots[id_set_slot(&grown, set->slots[slot])] = set->slots[slot];
            }
        }
        heap_free(heap, set->slots);
        *set = grown;
    }
    set->slots[id_set_slot(set, id)] = id;
    set->count++;
    return true;
}

#endif
