#include "pack/stacks.h"

static uint32_t *bucket_of(const struct stacks *stacks, const struct piece *piece, uint32_t next) {
    uint64_t place = (uint64_t)(uint32_t)piece->x << 32 | (uint32_t)piece->y;
    uint64_t look = (uint64_t)piece->shade << 32 | (uint32_t)piece->rank << 16 | (uint16_t)piece->z;
    uint64_t hash = ((uint64_t)piece->tile << 32 | next) * 0x9E3779B97F4A7C15U + place * 0xC2B2AE3D27D4EB4FU +
                    look * 0x165667B19E3779F9U;
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93U;
    return &stacks->buckets.items[(size_t)(hash >> 32) & (stacks->buckets.count - 1)];
}

static void link_node(struct stacks *stacks, uint32_t index) {
    struct node *node = &stacks->nodes.items[index];
    uint32_t *bucket = bucket_of(stacks, &node->piece, node->next);
    node->chain = *bucket;
    *bucket = index;
}

/// Doubles the nodes, and puts the new ones on the free list in rising order.
static bool grow(struct heap *heap, struct stacks *stacks) {
    size_t had = stacks->nodes.count, count = had ? had * 2 : 64;
    if (count > UINT32_MAX || !ARRAY_RESERVE(heap, stacks->nodes, count) ||
        !ARRAY_RESERVE(heap, stacks->buckets, count) || !ARRAY_RESERVE(heap, stacks->fresh, count / 64)) {
        return false;
    }
    stacks->nodes.count = stacks->buckets.count = count;
    stacks->fresh.count = count / 64;
    memset(stacks->buckets.items, 0, count * sizeof *stacks->buckets.items);
    memset(stacks->fresh.items + had / 64, 0, (count - had) / 64 * sizeof *stacks->fresh.items);
    for (size_t i = 1; i < had; i++) {
        link_node(stacks, (uint32_t)i);
    }
    for (size_t i = had; i < count; i++) {
        stacks->nodes.items[i] = (struct node){.chain = i + 1 < count ? (uint32_t)i + 1 : 0};
    }
    stacks->first_free = had ? (uint32_t)had : 1;
    stacks->fresh.items[0] |= had ? 0 : 1;
    return true;
}

bool tti_stacks_push(struct heap *heap, struct stacks *stacks, uint32_t *list, struct piece piece, uint32_t clip,
                     twotri_error *error) {
    uint32_t next = *list;
    for (uint32_t index = stacks->nodes.count ? *bucket_of(stacks, &piece, next) : 0; index;) {
        struct node *node = &stacks->nodes.items[index];
        if (node->next == next && memcmp(&node->piece, &piece, sizeof piece) == 0) {
            node->refs++;
            stacks->nodes.items[next].refs -= next != 0;
            *list = index;
            return true;
        }
        index = node->chain;
    }
    if (!stacks->first_free && !grow(heap, stacks)) {
        return fail_memory(error);
    }
    uint32_t length = stacks->nodes.items[next].length + 1;
    if (length > TWOTRI_MAX_OVERLAP) {
        return FAIL(error, TWOTRI_ERROR_LIMIT, "more tiles overlap one cell than the limit of %d", TWOTRI_MAX_OVERLAP);
    }
    uint32_t index = stacks->first_free;
    stacks->first_free = stacks->nodes.items[index].chain;
    stacks->nodes.items[index] = (struct node){.piece = piece, .next = next, .clip = clip, .refs = 1, .length = length};
    link_node(stacks, index);
    stacks->fresh.items[index / 64] |= (uint64_t)1 << index % 64;
    stacks->any_fresh = true;
    *list = index;
    return true;
}

void tti_stacks_release(struct stacks *stacks, uint32_t list) {
    while (list && --stacks->nodes.items[list].refs == 0) {
        struct node *node = &stacks->nodes.items[list];
        uint32_t *link = bucket_of(stacks, &node->piece, node->next);
        while (*link != list) {
            link = &stacks->nodes.items[*link].chain;
        }
        *link = node->chain;
        node->chain = stacks->first_free;
        stacks->first_free = list;
        list = node->next;
    }
}

void tti_stacks_free(struct heap *heap, struct stacks *stacks) {
    heap_free(heap, stacks->nodes.items);
    heap_free(heap, stacks->buckets.items);
    heap_free(heap, stacks->fresh.items);
    *stacks = (struct stacks){0};
}
