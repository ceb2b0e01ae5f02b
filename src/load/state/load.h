// The state of one load, and its first error.
//
// The first failure sticks. Later calls return harmless defaults, so a reader checks `failed` only where it loops or
// is about to act on what it read.
#ifndef TWOTRI_LOAD_STATE_LOAD_H
#define TWOTRI_LOAD_STATE_LOAD_H

#include "base/heap.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/// What a message starts with: `file:line: kind "name": `. Each part may be missing.
struct place {
    const char *file;
    uint32_t line;
    const char *kind, *name;
    const char *level; ///< Of an LDtk layer.
};

/// Memory that is freed all at once. Start it at zero but for `heap`.
struct arena {
    struct heap *heap;
    struct arena_block *blocks;
    char *next;
    size_t left, block_size;
};

struct file;

struct load {
    twotri_load_options options; ///< With the limits' defaults filled in.
    bool failed;
    twotri_error error;
    size_t cause_at; ///< Where the error's message goes on after its place.
    bool deferrable; ///< The error is only that a file is missing, or is not one that can be parsed.
    struct place place;

    struct heap heap;
    struct arena arena;
    uint64_t reserved; ///< What counts against the memory limit besides `heap`: chiefly the map that is to be built.
    uint64_t scratch;  ///< The most that building needs for a moment on top of that.

    const struct classes *classes; ///< The Tiled project's, if there is one.
    /// Loads a Tiled map that serves as an image. NULL without a failure if the file is something else.
    twotri_map *(*load_inner_map)(struct load *load, const struct file *file);
    size_t outer_maps; ///< How many maps this one is an image in.

    struct notes *notes;
    struct files *files;
    struct asset *assets_used; ///< A list of those that this load has asked the cache for.
};

/// Takes each limit that is 0 from `defaults`.
twotri_limits tti_limits_or(twotri_limits limits, twotri_limits defaults);
/// Only the options, the error and the memory are ready afterwards. `load` must not move.
bool tti_load_init(struct load *load, const char *path, const twotri_load_options *options);

/// Writes the place and then the cause as one line. Returns where the cause starts.
PRINTF_LIKE(3, 0)
size_t tti_compose_message(twotri_error *message, const struct place *place, const char *format, va_list arguments);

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

#endif
