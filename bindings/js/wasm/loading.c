// The loaders, for JavaScript, which supplies every file and decodes the images that a browser can.
#include "results.h"

#include <stdlib.h>

/// A block from js_allocate() that holds the file, or NULL.
IMPORT("files", "read") const void *read_file(const char *path, size_t *size);
IMPORT("files", "measure")
bool measure_image(void *user, const void *data, size_t size, int32_t *width, int32_t *height);
IMPORT("files", "decode")
bool decode_image(void *user, const void *data, size_t size, uint8_t *pixels, int32_t width, int32_t height);

static bool read(void *user, const char *path, const void **data, size_t *size) {
    (void)user;
    *data = read_file(path, size);
    return *data != NULL;
}

static void release(void *user, const void *data) {
    (void)user;
    free((void *)data);
}

static const twotri_load_options plain = {.reader = {read, release, NULL},
                                          .decoder = {measure_image, decode_image, NULL}};

static const char *or_null(const char *text) {
    return *text ? text : NULL;
}

EXPORT("loadMap")
twotri_map *js_load_map(const char *path, const char *level, const char *tiled_project, bool whole_world,
                        bool draw_entities) {
    twotri_load_options options = plain;
    options.level = or_null(level);
    options.tiled_project = or_null(tiled_project);
    options.whole_world = whole_world;
    options.draw_entities = draw_entities;
    return twotri_map_load(path, &options, &js_error);
}

EXPORT("loadImage") twotri_image *js_load_image(const char *path) {
    return twotri_image_load(path, &plain, &js_error);
}

EXPORT("listLevels") bool js_list_levels(const char *path) {
    twotri_project *project = twotri_project_open(path, &plain, &js_error);
    if (!project) {
        return false;
    }
    for (size_t i = 0; twotri_project_level(project, i); i++) {
        const twotri_level *level = twotri_project_level(project, i);
        open_object(NULL);
        put_string("name", level->name);
        put_string("iid", level->iid);
        put_rect("bounds", level->rect);
        put_file("file", *level->path ? level->path : path);
        close_value();
    }
    twotri_project_destroy(project);
    return true;
}
