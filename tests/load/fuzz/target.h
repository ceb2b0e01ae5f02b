// What the fuzzers run, and what the tests replay.
#ifndef TWOTRI_TESTS_LOAD_FUZZ_TARGET_H
#define TWOTRI_TESTS_LOAD_FUZZ_TARGET_H

#include <twotri.h>

enum fuzz_format { FUZZ_XML, FUZZ_JSON, FUZZ_LDTK, FUZZ_WORLD, FUZZ_CLASSES, FUZZ_ASEPRITE, FUZZ_IMAGE };

static inline bool fuzz_is_image(enum fuzz_format format) {
    return format == FUZZ_ASEPRITE || format == FUZZ_IMAGE;
}

struct fuzz_result {
    bool loaded;
    const char *broken_promise; ///< NULL if all is well.
};

/// Loads the input and packs the map. A text input may hold more files, each after a line of `==> NAME <==` as `tail`
/// writes them; other names are read from tests/load/maps. An image is both the index and its atlas.
/// For FUZZ_CLASSES the input is a Tiled project, and the map is classes.tmj.
struct fuzz_result fuzz_run(enum fuzz_format format, const uint8_t *data, size_t size);

#endif
