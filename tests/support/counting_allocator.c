#include "counting_allocator.h"

#include <stdlib.h>

/// Goes before each block, and keeps malloc's alignment.
union header {
    size_t size;
    char padding[16];
};

static void *allocate(void *user, size_t size) {
    struct allocations *allocations = user;
    if (++allocations->requests == allocations->refuse || size > SIZE_MAX - sizeof(union header)) {
        return NULL;
    }
    union header *header = malloc(sizeof *header + size);
    if (!header) {
        return NULL;
    }
    header->size = size;
    allocations->live_blocks++;
    allocations->live_bytes += size;
    if (allocations->live_bytes > allocations->peak_bytes) {
        allocations->peak_bytes = allocations->live_bytes;
    }
    return header + 1;
}

static void release(void *user, void *block) {
    struct allocations *allocations = user;
    if (block) {
        union header *header = (union header *)block - 1;
        allocations->live_blocks--;
        allocations->live_bytes -= header->size;
        free(header);
    }
}

twotri_allocator counting_allocator(struct allocations *allocations) {
    return (twotri_allocator){allocate, release, allocations};
}
