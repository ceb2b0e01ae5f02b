#include "list.h"

#include <stdlib.h>
#include <string.h>

static void *allocate(const twotri_allocator *allocator, size_t size) {
    return allocator->allocate ? allocator->allocate(allocator->user, size) : malloc(size);
}

static void release(const twotri_allocator *allocator, void *block) {
    if (!allocator->release) {
        free(block);
    } else if (block) {
        allocator->release(allocator->user, block);
    }
}

bool tti_ref_resize(struct memory *memory, struct list *list, size_t count, size_t item_size) {
    if (count > list->capacity) {
        size_t capacity = count > 2 * list->capacity ? count : 2 * list->capacity;
        void *items = capacity <= SIZE_MAX / item_size ? allocate(&memory->allocator, capacity * item_size) : NULL;
        if (!items) {
            memory->exhausted = true;
            return false;
        }
        if (list->count > 0) {
            memcpy(items, list->items, list->count * item_size);
        }
        release(&memory->allocator, list->items);
        list->items = items;
        list->capacity = capacity;
    }
    list->count = count;
    return true;
}

void tti_ref_append(struct memory *memory, struct list *list, const void *item, size_t item_size) {
    if (tti_ref_resize(memory, list, list->count + 1, item_size)) {
        memcpy((char *)list->items + (list->count - 1) * item_size, item, item_size);
    }
}

void tti_ref_release(struct memory *memory, struct list *list) {
    release(&memory->allocator, list->items);
    *list = (struct list){0};
}
