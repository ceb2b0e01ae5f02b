#include "load/state/library_heap.h"

#include "load/state/memory.h"

#ifdef _MSC_VER
#define THREAD_LOCAL __declspec(thread)
#else
#define THREAD_LOCAL _Thread_local
#endif

struct library_block {
    struct link link;
    size_t size;
};

enum { BLOCK_HEADER = 32 };

static THREAD_LOCAL struct library_heap *current;

void tti_library_enter(struct library_heap *heap, struct load *load, uint64_t cap) {
    *heap = (struct library_heap){.load = load, .left = cap, .outer = current};
    current = heap;
}

void tti_library_leave(struct library_heap *heap) {
    while (heap->blocks) {
        struct link *block = heap->blocks;
        heap->blocks = block->next;
        heap_free(&heap->load->heap, block);
    }
    current = heap->outer;
}

void *tti_library_malloc(size_t size) {
    struct library_heap *heap = current;
    if (size > heap->left || size > SIZE_MAX - BLOCK_HEADER) {
        heap->capped = true;
        return NULL;
    }
    struct library_block *block = tti_allocate(heap->load, (uint64_t)size + BLOCK_HEADER, 1);
    if (!block) {
        return NULL;
    }
    block->size = size;
    list_push(&heap->blocks, &block->link);
    heap->left -= size;
    return (char *)block + BLOCK_HEADER;
}

static struct library_block *block_of(void *pointer) {
    return (void *)((char *)pointer - BLOCK_HEADER);
}

void tti_library_free(void *pointer) {
    if (!pointer) {
        return;
    }
    struct library_block *block = block_of(pointer);
    list_remove(&block->link);
    current->left += block->size;
    heap_free(&current->load->heap, block);
}

void *tti_library_realloc(void *pointer, size_t size) {
    void *moved = tti_library_malloc(size);
    if (moved && pointer) {
        size_t old_size = block_of(pointer)->size;
        memcpy(moved, pointer, old_size < size ? old_size : size);
        tti_library_free(pointer);
    }
    return moved;
}
