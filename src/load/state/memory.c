#include "load/state/memory.h"

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { FIRST_BLOCK = 8, LARGEST_BLOCK = 8 }; // A block for each item, so that the sanitizer sees each one's end.
#else
enum { FIRST_BLOCK = 1024, LARGEST_BLOCK = 32768 };
#endif

struct arena_block {
    struct arena_block *next;
    uint64_t items[];
};

static uint64_t add_saturating(uint64_t a, uint64_t b) {
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

static uint64_t bytes_of(uint64_t count, size_t size) {
    return count > UINT64_MAX / size ? UINT64_MAX : count * size;
}

bool tti_memory_fits(struct load *load, uint64_t bytes) {
    uint64_t total = add_saturating(add_saturating(load->heap.bytes, load->reserved), bytes);
    if (total > load->options.limits.memory_bytes || total == UINT64_MAX) {
        return PAST_LIMIT(load, memory_bytes, "too much memory is needed");
    }
    return !load->failed;
}

bool tti_memory_reserve(struct load *load, uint64_t kept, uint64_t scratch) {
    load->reserved = add_saturating(load->reserved, kept);
    load->scratch = scratch > load->scratch ? scratch : load->scratch;
    return tti_memory_fits(load, load->scratch);
}

static void *allocate_from(struct load *load, struct heap *heap, uint64_t bytes) {
    void *block = tti_memory_fits(load, bytes) ? heap_raw(heap, (size_t)bytes, 1) : NULL;
    if (!block) {
        (void)OUT_OF_MEMORY(load);
    } else if (heap != &load->heap) {
        load->reserved += bytes + HEAP_HEADER;
    }
    return block;
}

void *tti_allocate(struct load *load, uint64_t count, size_t size) {
    return allocate_from(load, &load->heap, bytes_of(count, size));
}

bool tti_grow(struct load *load, void *items_address, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) {
        return true;
    }
    size_t grown = needed > *capacity * 2 ? needed : *capacity * 2;
    return tti_memory_fits(load, bytes_of(grown, size)) &&
           (heap_reserve(&load->heap, items_address, capacity, needed, size) || OUT_OF_MEMORY(load));
}

void tti_append(struct load *load, text_buffer *buffer, const char *text, size_t length) {
    if (length > 0 && GROW(load, *buffer, buffer->count + length)) {
        memcpy(buffer->items + buffer->count, text, length);
        buffer->count += length;
    }
}

static char *add_block(struct load *load, struct arena *arena, uint64_t bytes) {
    struct arena_block *block = allocate_from(load, arena->heap, add_saturating(bytes, sizeof *block));
    if (!block) {
        return NULL;
    }
    block->next = arena->blocks;
    arena->blocks = block;
    return (char *)block->items;
}

static void *take_from_arena(struct load *load, struct arena *arena, uint64_t bytes) {
    if (load->failed) {
        return NULL;
    }
    if (bytes >= FIRST_BLOCK / 2) {
        return add_block(load, arena, bytes);
    }
    size_t rounded = ((size_t)bytes + 7) & ~(size_t)7;
    if (!arena->next || rounded > arena->left) {
        size_t doubled = arena->block_size ? 2 * arena->block_size : FIRST_BLOCK;
        arena->left = arena->block_size = doubled < LARGEST_BLOCK ? doubled : LARGEST_BLOCK;
        arena->next = add_block(load, arena, arena->block_size);
        if (!arena->next) {
            return NULL;
        }
    }
    arena->next += rounded;
    arena->left -= rounded;
    return arena->next - rounded;
}

void *tti_arena_new(struct load *load, struct arena *arena, uint64_t count, size_t size) {
    void *items = take_from_arena(load, arena, bytes_of(count, size));
    return items ? memset(items, 0, (size_t)count * size) : NULL;
}

char *tti_arena_copy(struct load *load, struct arena *arena, const void *bytes, size_t size) {
    char *copy = take_from_arena(load, arena, (uint64_t)size + 1);
    if (copy) {
        memcpy(copy, bytes, size);
        copy[size] = '\0';
    }
    return copy;
}

void tti_options_keep(struct load *load, struct arena *arena, twotri_load_options *options) {
    const char *root = options->root;
    const char *project = options->tiled_project;
    options->root = root ? tti_arena_copy(load, arena, root, strlen(root)) : NULL;
    options->tiled_project = project ? tti_arena_copy(load, arena, project, strlen(project)) : NULL;
    options->level = options->atlas = NULL;
}

char *tti_format(struct load *load, const char *format, ...) {
    char usual[256];
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(usual, sizeof usual, format, arguments);
    va_end(arguments);
    if (length < sizeof usual) {
        return copy_text(load, usual, length);
    }
    char *text = take_from_arena(load, &load->arena, add_saturating(length, 1));
    va_start(arguments, format);
    (void)vsnprintf(text, text ? length + 1 : 0, format, arguments);
    va_end(arguments);
    return text;
}

void tti_arena_free(const struct arena *arena) {
    struct heap *heap = arena->heap;
    for (struct arena_block *block = arena->blocks, *next = NULL; block; block = next) {
        next = block->next;
        heap_free(heap, block);
    }
}
