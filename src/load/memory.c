// A load's memory: the limit, the arena, and the heap that it lends to other libraries.
#include "load/load.h"

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { ARENA_BLOCK = 8 }; // A block for each item, so that the sanitizer sees each one's end.
#else
enum { ARENA_BLOCK = 32768 };
#endif

struct arena_block {
    struct arena_block *next;
    uint64_t items[];
};

struct guest_block {
    struct guest_block *next, **link;
    size_t size;
};

enum { GUEST_HEADER = 32 };

static THREAD_LOCAL struct guest_heap *current_guest;

static uint64_t add_saturating(uint64_t a, uint64_t b) {
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

static uint64_t bytes_of(uint64_t count, size_t size) {
    return count > UINT64_MAX / size ? UINT64_MAX : count * size;
}

bool tti_load_afford(struct load *load, uint64_t bytes) {
    uint64_t total = add_saturating(add_saturating(load->heap.bytes, load->promised), bytes);
    if (total > load->options.limits.memory_bytes || total == UINT64_MAX) {
        return PAST_LIMIT(load, memory_bytes, "too much memory is needed");
    }
    return !load->failed;
}

bool tti_load_promise(struct load *load, uint64_t kept, uint64_t scratch) {
    load->promised = add_saturating(load->promised, kept);
    load->scratch = scratch > load->scratch ? scratch : load->scratch;
    return tti_load_afford(load, load->scratch);
}

void *tti_load_borrow(struct load *load, uint64_t count, size_t size) {
    if (!tti_load_afford(load, bytes_of(count, size))) {
        return NULL;
    }
    void *block = heap_raw(&load->heap, (size_t)count, size);
    if (!block) {
        (void)OUT_OF_MEMORY(load);
    }
    return block;
}

bool tti_load_reserve(struct load *load, void *items_address, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) {
        return true;
    }
    size_t grown = needed > *capacity * 2 ? needed : *capacity * 2;
    return tti_load_afford(load, bytes_of(grown, size)) &&
           (heap_reserve(&load->heap, items_address, capacity, needed, size) || OUT_OF_MEMORY(load));
}

static char *add_block(struct load *load, uint64_t bytes) {
    struct arena_block *block = tti_load_borrow(load, add_saturating(bytes, sizeof *block), 1);
    if (!block) {
        return NULL;
    }
    block->next = load->blocks;
    load->blocks = block;
    return (char *)block->items;
}

static void *take(struct load *load, uint64_t bytes) {
    if (load->failed) {
        return NULL;
    }
    if (bytes >= ARENA_BLOCK / 8) {
        return add_block(load, bytes);
    }
    size_t rounded = ((size_t)bytes + 7) & ~(size_t)7;
    struct arena *arena = &load->arena;
    if (!arena->next || rounded > arena->left) {
        *arena = (struct arena){add_block(load, ARENA_BLOCK), ARENA_BLOCK};
        if (!arena->next) {
            return NULL;
        }
    }
    arena->next += rounded;
    arena->left -= rounded;
    return arena->next - rounded;
}

void *tti_load_new(struct load *load, uint64_t count, size_t size) {
    void *items = take(load, bytes_of(count, size));
    return items ? memset(items, 0, (size_t)count * size) : NULL;
}

char *tti_load_copy(struct load *load, const char *text, size_t length) {
    char *copy = take(load, (uint64_t)length + 1);
    if (copy) {
        memcpy(copy, text, length);
        copy[length] = '\0';
    }
    return copy;
}

void tti_arena_free(struct load *load) {
    while (load->blocks) {
        struct arena_block *block = load->blocks;
        load->blocks = block->next;
        heap_free(&load->heap, block);
    }
}

void tti_guest_enter(struct guest_heap *guest, struct load *load, uint64_t cap) {
    *guest = (struct guest_heap){.load = load, .left = cap, .outer = current_guest};
    current_guest = guest;
}

void tti_guest_leave(struct guest_heap *guest) {
    while (guest->blocks) {
        struct guest_block *block = guest->blocks;
        guest->blocks = block->next;
        heap_free(&guest->load->heap, block);
    }
    current_guest = guest->outer;
}

void *tti_guest_malloc(size_t size) {
    struct guest_heap *guest = current_guest;
    if (size > guest->left) {
        guest->capped = true;
        return NULL;
    }
    struct guest_block *block = tti_load_borrow(guest->load, add_saturating(size, GUEST_HEADER), 1);
    if (!block) {
        return NULL;
    }
    *block = (struct guest_block){.next = guest->blocks, .link = &guest->blocks, .size = size};
    if (block->next) {
        block->next->link = &block->next;
    }
    guest->blocks = block;
    guest->left -= size;
    return (char *)block + GUEST_HEADER;
}

static struct guest_block *block_of(void *pointer) {
    return (void *)((char *)pointer - GUEST_HEADER);
}

void tti_guest_free(void *pointer) {
    if (!pointer) {
        return;
    }
    struct guest_block *block = block_of(pointer);
    *block->link = block->next;
    if (block->next) {
        block->next->link = block->link;
    }
    current_guest->left += block->size;
    heap_free(&current_guest->load->heap, block);
}

void *tti_guest_realloc(void *pointer, size_t size) {
    void *moved = tti_guest_malloc(size);
    if (moved && pointer) {
        size_t old_size = block_of(pointer)->size;
        memcpy(moved, pointer, old_size < size ? old_size : size);
        tti_guest_free(pointer);
    }
    return moved;
}
