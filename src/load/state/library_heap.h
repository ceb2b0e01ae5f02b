// Expat and stb_image call their allocator with no context. This gives those calls to the load on this thread.
#ifndef TWOTRI_LOAD_STATE_LIBRARY_HEAP_H
#define TWOTRI_LOAD_STATE_LIBRARY_HEAP_H

#include "base/list.h"
#include "load/state/load.h"

struct library_heap {
    struct load *load;
    uint64_t left;
    bool capped; ///< A request was refused for passing the cap.
    struct link *blocks;
    struct library_heap *outer;
};

/// Until the heap is left, the three functions below may hold at most `cap` bytes of the load's memory.
void tti_library_enter(struct library_heap *heap, struct load *load, uint64_t cap);
/// Frees what the library has not.
void tti_library_leave(struct library_heap *heap);

void *tti_library_malloc(size_t size);
void *tti_library_realloc(void *pointer, size_t size);
void tti_library_free(void *pointer);

#endif
