// A growing array on the map's allocator.
#ifndef TWOTRI_REFERENCE_LIST_H
#define TWOTRI_REFERENCE_LIST_H

#include <twotri.h>

/// Remembers a failure, so that painting can carry on without checks and be thrown away at the end.
struct memory {
    twotri_allocator allocator;
    bool exhausted;
};

struct list {
    void *items;
    size_t count, capacity;
};

/// Makes the list `count` items long and keeps what it held. On failure it stays as it was.
bool tti_ref_resize(struct memory *memory, struct list *list, size_t count, size_t item_size);
void tti_ref_append(struct memory *memory, struct list *list, const void *item, size_t item_size);
void tti_ref_release(struct memory *memory, struct list *list);

#endif
