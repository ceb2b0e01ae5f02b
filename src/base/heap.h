// Memory from the host's allocator, counted. Header-only, so that the load library needs no private symbol of the core.
#ifndef TWOTRI_BASE_HEAP_H
#define TWOTRI_BASE_HEAP_H

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>

struct heap {
    twotri_allocator allocator;
    size_t bytes;
};

/// Each block starts with its size; 16 bytes keep malloc's alignment.
enum { HEAP_HEADER = 16 };

static inline bool heap_init(struct heap *heap, twotri_allocator allocator, twotri_error *error) {
    *heap = (struct heap){.allocator = allocator};
    return !allocator.allocate == !allocator.release ||
           FAIL_ARGUMENT(error, "an allocator needs both its functions, or neither");
}

/// Not zeroed. NULL if out of memory or if the size overflows.
static inline void *heap_raw(struct heap *heap, size_t count, size_t size) {
    if (size && count > (SIZE_MAX / 2 - HEAP_HEADER) / size) {
        return NULL;
    }
    size_t bytes = count * size + HEAP_HEADER;
    char *block = heap->allocator.allocate ? heap->allocator.allocate(heap->allocator.user, bytes) : malloc(bytes);
    if (!block) {
        return NULL;
    }
    memcpy(block, &bytes, sizeof bytes);
    heap->bytes += bytes;
    return block + HEAP_HEADER;
}

static inline void *heap_zeroed(struct heap *heap, size_t count, size_t size) {
    void *block = heap_raw(heap, count, size);
    return block ? memset(block, 0, count * size) : NULL;
}

/// `heap` may lie inside the block that is freed.
static inline void heap_free(struct heap *heap, const void *pointer) {
    if (!pointer) {
        return;
    }
    char *block = (char *)pointer - HEAP_HEADER;
    size_t bytes = 0;
    memcpy(&bytes, block, sizeof bytes);
    heap->bytes -= bytes;
    if (heap->allocator.release) {
        heap->allocator.release(heap->allocator.user, block);
    } else {
        free(block);
    }
}

/// A zeroed struct whose first member is the heap that it lives on.
static inline void *heap_new_owner(twotri_allocator allocator, size_t size, twotri_error *error) {
    struct heap heap;
    if (!heap_init(&heap, allocator, error)) {
        return NULL;
    }
    struct heap *owner = heap_zeroed(&heap, 1, size);
    if (!owner) {
        fail_memory(error);
        return NULL;
    }
    *owner = heap;
    return owner;
}

/// `items_address` points at the array's pointer. Keeps the content; on failure nothing changes.
static inline bool heap_reserve(struct heap *heap, void *items_address, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) {
        return true;
    }
    size_t grown = needed > *capacity * 2 ? needed : *capacity * 2;
    void *items = heap_raw(heap, grown, size);
    if (!items) {
        return false;
    }
    void *old = NULL;
    memcpy(&old, items_address, sizeof old);
    if (old) {
        memcpy(items, old, *capacity * size);
    }
    heap_free(heap, old);
    memcpy(items_address, &items, sizeof items);
    *capacity = grown;
    return true;
}

/// A growing array; all zero is empty.
#define ARRAY(type)                                                                                                    \
    struct {                                                                                                           \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type */                                                  \
        size_t count, capacity;                                                                                        \
    }

/// Makes room for `needed` items in all, or is false.
#define ARRAY_RESERVE(heap, array, needed)                                                                             \
    heap_reserve(heap, &(array).items, &(array).capacity, needed, sizeof *(array).items)

/// Appends a value, or is false.
#define ARRAY_PUSH(heap, array, ...)                                                                                   \
    (ARRAY_RESERVE(heap, array, (array).count + 1) ? ((array).items[(array).count++] = (__VA_ARGS__), true) : false)

/// Puts a value at `index`, in an array that has room for it.
#define ARRAY_INSERT(array, index, ...)                                                                                \
    (memmove((array).items + (index) + 1, (array).items + (index),                                                     \
             ((array).count++ - (index)) * sizeof *(array).items),                                                     \
     (array).items[index] = (__VA_ARGS__))

#define ARRAY_REMOVE(array, index)                                                                                     \
    memmove((array).items + (index), (array).items + (index) + 1, (--(array).count - (index)) * sizeof *(array).items)

#endif
