// The memory of a load. All of it counts against the limit, and NULL or false means that the load has failed.
#ifndef TWOTRI_LOAD_STATE_MEMORY_H
#define TWOTRI_LOAD_STATE_MEMORY_H

#include "load/state/load.h"

/// Whether `bytes` more would fit.
bool tti_memory_fits(struct load *load, uint64_t bytes);
/// Counts memory before it is needed, so that a file which asks for too much is refused while that is still cheap.
bool tti_memory_reserve(struct load *load, uint64_t kept, uint64_t scratch);

/// Not zeroed. Free it with heap_free().
void *tti_allocate(struct load *load, uint64_t count, size_t size);

/// Zeroed.
void *tti_arena_new(struct load *load, struct arena *arena, uint64_t count, size_t size);
/// Adds a NUL.
char *tti_arena_copy(struct load *load, struct arena *arena, const void *bytes, size_t size);
/// Points the options that outlast a call at copies, and clears the other strings.
void tti_options_keep(struct load *load, struct arena *arena, twotri_load_options *options);
/// `arena` may lie in its own memory.
void tti_arena_free(const struct arena *arena);

/// These three last as long as the load.
#define NEW(load, count, type) ((type *)tti_arena_new(load, &(load)->arena, count, sizeof(type)))
static inline char *copy_text(struct load *load, const char *text, size_t length) {
    return tti_arena_copy(load, &load->arena, text, length);
}
PRINTF_LIKE(2, 3) char *tti_format(struct load *load, const char *format, ...);

/// For an ARRAY, whose owner frees it.
bool tti_grow(struct load *load, void *items_address, size_t *capacity, size_t needed, size_t size);
#define GROW(load, array, needed) tti_grow(load, &(array).items, &(array).capacity, needed, sizeof *(array).items)
#define PUSH(load, array, ...)                                                                                         \
    (GROW(load, array, (array).count + 1) ? ((array).items[(array).count++] = (__VA_ARGS__), true) : false)

typedef ARRAY(char) text_buffer;
void tti_append(struct load *load, text_buffer *buffer, const char *text, size_t length);

#endif
