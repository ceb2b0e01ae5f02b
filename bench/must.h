// The benchmark has no use for half a result, so any failure ends it.
#ifndef TWOTRI_BENCH_MUST_H
#define TWOTRI_BENCH_MUST_H

#include <stdio.h>
#include <stdlib.h>
#include <twotri.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define QUIT(status, ...) (fprintf(stderr, "twotri_bench: " __VA_ARGS__), fputc('\n', stderr), exit(status))
#define DIE(...) QUIT(1, __VA_ARGS__)

static inline void must(bool done, const twotri_error *error) {
    if (!done) {
        DIE("%s", error->message);
    }
}

static inline void *must_have(void *block) {
    if (!block) {
        DIE("out of memory");
    }
    return block;
}

static inline void *zeroed(size_t count, size_t size) {
    return must_have(calloc(count ? count : 1, size));
}

/// For an array that grows by one item at a time from NULL: makes room for the item at `count`.
static inline void *grown(void *items, size_t count, size_t size) {
    bool full = (count & (count - 1)) == 0;
    return full ? must_have(realloc(items, (count ? count * 2 : 1) * size)) : items;
}

struct path {
    char text[1024];
};

static inline struct path join_path(const char *directory, const char *name) {
    struct path path;
    if (snprintf(path.text, sizeof path.text, "%s/%s", directory, name) >= (int)sizeof path.text) {
        DIE("%s: the path is too long", directory);
    }
    return path;
}

static inline twotri_map *must_load(const char *path, const twotri_load_options *options) {
    twotri_error error;
    twotri_map *map = twotri_map_load(path, options, &error);
    must(map, &error);
    return map;
}

#endif
