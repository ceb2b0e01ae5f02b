// The state of one load: its first error, its memory, and its notes.
//
// The first failure sticks. Later calls return harmless defaults, so a reader checks `failed` only where it loops or
// is about to act on what it read.
#ifndef TWOTRI_LOAD_LOAD_H
#define TWOTRI_LOAD_LOAD_H

#include "base/heap.h"

#ifdef _MSC_VER
#define THREAD_LOCAL __declspec(thread)
#else
#define THREAD_LOCAL _Thread_local
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/// What a message starts with: `file:line: kind "name": `. Each part may be missing.
struct place {
    const char *file;
    uint32_t line;
    const char *kind, *name;
    const char *level; ///< Of an LDtk layer.
};

struct note {
    twotri_note_kind kind;
    const char *text;
};

/// A hash table in the arena; all zero is empty.
struct table {
    struct entry *entries;
    size_t count, capacity;
};

/// What is left of the block from which small things are cut.
struct arena {
    char *next;
    size_t left;
};

struct load {
    struct heap heap;
    twotri_load_options options; ///< With the limits' defaults filled in.
    const char *root;            ///< `options.root`, resolved.
    bool failed;
    twotri_error error;
    struct place place;

    struct arena_block *blocks;
    struct arena arena;
    uint64_t promised; ///< What the map will take once it is built, and what has been read to make it.
    uint64_t scratch;  ///< The most that one step of building needs on top of that.

    ARRAY(struct note) notes;
    size_t warning_count;
    struct table noted_files;
    struct table pictures_by_name;
    struct picture *pictures;
    struct tileset_plan *tilesets;
};

/// `load` must not move afterwards. Call tti_load_end() even if this fails.
bool tti_load_begin(struct load *load, const char *path, const twotri_load_options *options);
/// Frees everything, and hands the error over if there was one.
void tti_load_end(struct load *load, twotri_error *error);

PRINTF_LIKE(3, 4) void tti_load_report(struct load *load, twotri_error_code code, const char *format, ...);
/// Records the error, if it is the first, and is false.
#define REFUSE(load, ...) (tti_load_report(load, __VA_ARGS__), false)
#define BROKEN(load, ...) REFUSE(load, TWOTRI_ERROR_FORMAT, __VA_ARGS__)
/// `what` would pass the member `limit` of twotri_limits.
#define PAST_LIMIT(load, limit, what)                                                                                  \
    REFUSE(load, TWOTRI_ERROR_LIMIT, "%s: past the " #limit " limit of %zu", what, (load)->options.limits.limit)
#define OUT_OF_MEMORY(load) REFUSE(load, TWOTRI_ERROR_MEMORY, "out of memory")
/// Takes over an error of the map API, for which a bad argument came from a broken file. Always false.
bool tti_load_adopt_error(struct load *load, const twotri_error *error);

PRINTF_LIKE(2, 3) void tti_load_warn(struct load *load, const char *format, ...);
/// `text` must last as long as the load.
void tti_load_note(struct load *load, twotri_note_kind kind, const char *text);

// ---- Memory. All of it counts against the limit, and NULL or false means that the load has failed.

/// Whether `bytes` more would fit.
bool tti_load_afford(struct load *load, uint64_t bytes);
/// Books memory before it is needed, so that a file which asks for too much is refused while that is still cheap.
bool tti_load_promise(struct load *load, uint64_t kept, uint64_t scratch);
/// Not zeroed. Give it back with heap_free().
void *tti_load_borrow(struct load *load, uint64_t count, size_t size);
/// Zeroed, and lasts as long as the load.
void *tti_load_new(struct load *load, uint64_t count, size_t size);
#define NEW(load, count, type) ((type *)tti_load_new(load, count, sizeof(type)))
char *tti_load_copy(struct load *load, const char *text, size_t length);
/// For an ARRAY, which its owner frees.
bool tti_load_reserve(struct load *load, void *items_address, size_t *capacity, size_t needed, size_t size);
#define RESERVE(load, array, needed)                                                                                   \
    tti_load_reserve(load, &(array).items, &(array).capacity, needed, sizeof *(array).items)
#define PUSH(load, array, ...)                                                                                         \
    (RESERVE(load, array, (array).count + 1) ? ((array).items[(array).count++] = (__VA_ARGS__), true) : false)

/// Where the key's value is kept, which is NULL at first. The address holds until the next key is added.
void **tti_table_slot(struct load *load, struct table *table, const void *key, size_t size);
void *tti_table_find(const struct table *table, const void *key, size_t size);

/// Expat and stb_image call their allocator with no context. Between these two calls, this thread's go to `load`, and
/// may hold at most `cap` bytes. The second frees what they left.
struct guest_heap {
    struct load *load;
    uint64_t left;
    bool capped;
    struct guest_block *blocks;
    struct guest_heap *outer;
};
void tti_guest_enter(struct guest_heap *guest, struct load *load, uint64_t cap);
void tti_guest_leave(struct guest_heap *guest);
void *tti_guest_malloc(size_t size);
void *tti_guest_realloc(void *pointer, size_t size);
void tti_guest_free(void *pointer);

/// For tti_load_end().
void tti_arena_free(struct load *load);

#endif
