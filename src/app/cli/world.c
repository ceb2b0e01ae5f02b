#include "world.h"
#include "common/rect.h"
#include "common/text.h"
#include "platform/letter_case.h"

#include <stdlib.h>
#include <string.h>

bool world_is_named(const char *path) {
    return equal_ignoring_case(text_file_ending(path), ".world");
}

static bool note_once(twotri_map *map, twotri_note_kind kind, const char *text, twotri_error *error) {
    for (size_t i = 0; twotri_map_note(map, kind, i); i++) {
        if (strcmp(twotri_map_note(map, kind, i), text) == 0) {
            return true;
        }
    }
    return twotri_map_add_note(map, kind, text, error);
}

static bool copy_notes(twotri_map *to, const twotri_map *from, twotri_error *error) {
    for (twotri_note_kind kind = TWOTRI_NOTE_WARNING; kind <= TWOTRI_NOTE_FILE; kind++) {
        for (size_t i = 0; twotri_map_note(from, kind, i); i++) {
            if (!note_once(to, kind, twotri_map_note(from, kind, i), error)) {
                return false;
            }
        }
    }
    return true;
}

// In a world, Tiled does not widen a map for its images and offsets. A map without layers has only the box of its
// cells.
static bool add_map(struct document *world, struct document *part, const twotri_level *level, twotri_error *error) {
    part->origin = (twotri_point){level->rect.x, level->rect.y};
    part->place = level;
    const twotri_map_desc *desc = twotri_map_describe(part->map);
    twotri_map *bare = twotri_map_create(desc, error);
    if (!bare) {
        return false;
    }
    twotri_rect box = rect_moved(twotri_map_canvas(desc->infinite ? part->map : bare), part->origin);
    twotri_map_destroy(bare);
    world->canvas = rect_union(world->canvas, box);
    return part == world || copy_notes(world->map, part->map, error);
}

// `left_out` gathers notes until there is a map to hold them.
static bool load_maps(struct document *world, twotri_map *left_out, twotri_error *error) {
    struct document *last = NULL;
    for (const twotri_level *level; (level = twotri_project_level(world->project, world->level_count));) {
        twotri_map *map = twotri_project_load_level(world->project, world->level_count++, error);
        if (!map) {
            if (error->code == TWOTRI_ERROR_MEMORY || !note_once(left_out, TWOTRI_NOTE_FILE, level->path, error)) {
                return false;
            }
            twotri_error warning;
            error_set(&warning, error->code, "%s; the world is drawn without %s", error->message, level->name);
            if (!note_once(left_out, TWOTRI_NOTE_WARNING, warning.message, error)) {
                return false;
            }
            continue;
        }
        last = last ? (last->next = calloc(1, sizeof *last)) : world;
        if (!last) {
            twotri_map_destroy(map);
            return error_out_of_memory(error);
        }
        last->map = map;
        if (!add_map(world, last, level, error)) {
            return false;
        }
    }
    return world->map && copy_notes(world->map, left_out, error);
}

bool world_load(struct document *document, const char *path, const twotri_load_options *load, twotri_error *error) {
    document->project = twotri_project_open(path, load, error);
    if (!document->project) {
        return false;
    }
    const twotri_level *first = twotri_project_level(document->project, 0);
    if (!first || !*first->path) {
        return error_set(error, TWOTRI_ERROR_FORMAT, "%s: not a Tiled world, or one without maps", path);
    }
    twotri_map *left_out =
        twotri_map_create(&(twotri_map_desc){.infinite = true, .cell_width = 1, .cell_height = 1}, error);
    bool loaded = left_out && load_maps(document, left_out, error);
    twotri_map_destroy(left_out);
    return loaded;
}
