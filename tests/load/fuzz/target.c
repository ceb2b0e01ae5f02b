#include "target.h"

#include "../files.h"
#include "pack_all.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

/// Small, so that the fuzzer spends its time on new paths and not on large maps.
static const twotri_limits limits = {.memory_bytes = 16 << 20, .image_pixels = 1 << 16, .layers = 64, .overlap = 64};

static char *find(char *from, const char *end, const char *text) {
    size_t length = strlen(text);
    for (; from + length <= end; from++) {
        if (*from == *text && memcmp(from, text, length) == 0) {
            return from;
        }
    }
    return NULL;
}

static void split(char *text, size_t size, struct files *files) {
    const char *end = text + size;
    for (const char *name = "input";;) {
        char *header = files->count + 1 < MAX_FILES ? find(text, end, "\n==> ") : NULL;
        char *header_end = header ? find(header + 5, end, " <==\n") : NULL;
        files_add(files, name, text, (size_t)((header_end ? header : end) - text));
        if (!header_end) {
            return;
        }
        *header_end = '\0';
        name = header + 5;
        text = header_end + 5;
    }
}

/// Or no changed PNG would get as far as the decoder.
static void mend_png_checksums(uint8_t *bytes, size_t size) {
    for (size_t at = 8; at + 12 <= size && bytes[0] == 0x89;) {
        size_t length =
            (size_t)bytes[at] << 24 | (size_t)bytes[at + 1] << 16 | (size_t)bytes[at + 2] << 8 | bytes[at + 3];
        if (length > size - at - 12) {
            return;
        }
        uint32_t checksum = libdeflate_crc32(0, bytes + at + 4, length + 4);
        for (size_t i = 0; i < 4; i++) {
            bytes[at + 8 + length + i] = (uint8_t)(checksum >> (24 - 8 * i));
        }
        at += length + 12;
    }
}

static struct fuzz_result judge(twotri_map *map, twotri_error *error) {
    struct fuzz_result result = {.loaded = map != NULL};
    if (!map && (error->code == TWOTRI_OK || !strchr(error->message, ':') || strpbrk(error->message, "\n\r\033"))) {
        result.broken_promise = "an error needs a code, and one line that starts with the file";
    } else if (map && twotri_map_memory(map).map_bytes > limits.memory_bytes) {
        result.broken_promise = "the map is larger than the memory limit";
    } else if (map && !pack_all(map, error) && error->code != TWOTRI_ERROR_LIMIT) {
        result.broken_promise = "a map that loads must pack, or name a limit";
    }
    twotri_map_destroy(map);
    return result;
}

static struct fuzz_result run_project(const twotri_load_options *options, bool whole_world) {
    enum { MOST_LEVELS = 3 };
    twotri_error error = {0};
    twotri_project *project = twotri_project_open("input", options, &error);
    twotri_map *first =
        project ? (whole_world ? twotri_project_load_world : twotri_project_load_level)(project, 0, &error) : NULL;
    struct fuzz_result result = judge(first, &error);
    for (size_t i = 0; project && i < MOST_LEVELS && twotri_project_level(project, i) && !result.broken_promise; i++) {
        result.broken_promise = judge(twotri_project_load_level(project, i, &error), &error).broken_promise;
    }
    twotri_project_destroy(project);
    return result;
}

/// The second load finds in the cache what the first left there.
static struct fuzz_result run_map(const char *path, twotri_load_options options) {
    twotri_error error = {0};
    options.assets = twotri_assets_create(NULL, NULL);
    twotri_map *first = twotri_map_load(path, &options, &error);
    bool loaded = first != NULL;
    twotri_map_destroy(first);
    struct fuzz_result result = judge(twotri_map_load(path, &options, &error), &error);
    if (result.loaded != loaded && error.code != TWOTRI_ERROR_LIMIT) {
        result.broken_promise = "the cache must not decide whether a map loads";
    }
    twotri_assets_destroy(options.assets);
    return result;
}

struct fuzz_result fuzz_run(enum fuzz_format format, const uint8_t *data, size_t size) {
    char *copy = malloc(size + 1);
    if (!copy) {
        abort();
    }
    memcpy(copy, data, size);
    struct files files = {0};
    twotri_load_options options = {.reader = files_reader(&files), .list_folder = files_list, .limits = limits};
    options.draw_entities = options.scale_parallax = size % 2;
    if (fuzz_is_image(format)) {
        if (format == FUZZ_ASEPRITE && size >= 6) {
            copy[4] = '\xE0';
            copy[5] = '\xA5';
        }
        mend_png_checksums((uint8_t *)copy, size);
        files_add(&files, "input", copy, size);
        options.atlas = "input";
        options.tile_width = 2;
    } else {
        split(copy, size, &files);
    }
    options.tiled_project = format == FUZZ_CLASSES ? "input" : NULL;
    struct fuzz_result result = format == FUZZ_LDTK || format == FUZZ_WORLD
                                    ? run_project(&options, format == FUZZ_LDTK)
                                    : run_map(format == FUZZ_CLASSES ? "classes.tmj" : "input", options);
    if (files.open) {
        result.broken_promise = "a file was not released";
    }
    free(copy);
    return result;
}
