#include "loading.h"
#include "layer_choice.h"
#include "platform/system.h"
#include "world.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_COPY = 1 << 30 };

static twotri_load_options load_options(const struct options *options) {
    return (twotri_load_options){.root = options->root,
                                 .level = options->level,
                                 .whole_world = options->world,
                                 .atlas = options->atlas,
                                 .tile_width = options->tile.width,
                                 .tile_height = options->tile.height,
                                 .margin = options->margin,
                                 .spacing = options->spacing,
                                 .assets = options->assets,
                                 .tiled_project = options->project,
                                 .host_draws_text = options->objects,
                                 .draw_entities = options->objects,
                                 .scale_parallax = options->scale_parallax};
}

// The file's bytes stand in for those at --path, from whose folder its tilesets are found.
static twotri_map *load_as(const char *file_path, const char *path, const twotri_load_options *load,
                           twotri_error *error) {
    uint64_t size = system_file_stamp(file_path).size;
    if (size > LARGEST_COPY) {
        error_set(error, TWOTRI_ERROR_LIMIT, "%s: the file is past the limit of %d bytes", file_path, LARGEST_COPY);
        return NULL;
    }
    FILE *file = system_open_input(file_path);
    char *bytes = file ? malloc((size_t)size + 1) : NULL;
    size_t count = bytes ? fread(bytes, 1, (size_t)size + 1, file) : 0;
    twotri_map *map = NULL;
    if (!bytes || ferror(file)) {
        error_set(error, TWOTRI_ERROR_FILE, "%s: cannot read the file: %s", file_path, strerror(errno));
    } else if (count > size) {
        error_set(error, TWOTRI_ERROR_FILE, "%s: not a regular file", file_path);
    } else if (!(map = twotri_map_load_memory(bytes, count, path, load, error)) && strcmp(file_path, path) != 0) {
        error_set(error, error->code, "%s, read as %s", file_path, error->message);
    }
    free(bytes);
    if (file) {
        fclose(file);
    }
    return map;
}

static bool load_maps(struct document *document, const struct options *options, twotri_error *error) {
    twotri_load_options load = load_options(options);
    const char *path = options->operands[0];
    if (world_is_named(path)) {
        return options->path ? error_set(error, TWOTRI_ERROR_UNSUPPORTED, "%s: --path is for maps, not worlds", path)
                             : world_load(document, path, &load, error);
    }
    document->map = options->path ? load_as(path, options->path, &load, error) : twotri_map_load(path, &load, error);
    if (document->map) {
        document->canvas = twotri_map_canvas(document->map);
    }
    return document->map;
}

static bool choose_layers(struct document *part, const struct options *options, twotri_error *error) {
    part->layer_count = twotri_map_layer_count(part->map);
    part->shown = calloc(part->layer_count + 1, sizeof *part->shown);
    part->layers = calloc(part->layer_count + 1, sizeof *part->layers);
    if (!part->shown || !part->layers) {
        return error_out_of_memory(error);
    }
    for (size_t i = 0; i < part->layer_count; i++) {
        part->shown[i] = layer_choice_shows(part->map, twotri_map_layer_at(part->map, i), options);
    }
    return true;
}

bool document_load(struct document *document, const struct options *options, twotri_error *error) {
    *document = (struct document){0};
    bool loaded = load_maps(document, options, error);
    for (struct document *part = document; loaded && part; part = part->next) {
        loaded = choose_layers(part, options, error);
    }
    if (!loaded) {
        document_close(document);
    }
    return loaded;
}

// TWOTRI_ERROR_ARGUMENT means a --level that does not exist, or an index image without --atlas.
static enum exit_code report_load_error(const struct options *options, const twotri_error *error) {
    bool wrong_flags = error->code == TWOTRI_ERROR_ARGUMENT;
    terminal_line(stderr, "twotri: %s%s", error->message,
                  wrong_flags && !options->level && *options->operands[0] ? " (--atlas IMAGE --tile WxH)" : "");
    return wrong_flags && options->level ? EXIT_USAGE : EXIT_FAILED;
}

static enum exit_code load_and_check(struct document *document, const struct options *options) {
    twotri_error error;
    if (!document_load(document, options, &error)) {
        return report_load_error(options, &error);
    }
    if ((options->level || options->world) && !document_is_from_ldtk(document)) {
        terminal_line(stderr, "twotri: %s is not an LDtk project, so --level and --world do not apply to it",
                      options->operands[0]);
        return EXIT_USAGE;
    }
    if (!layer_choice_check_names(document, options)) {
        return EXIT_USAGE;
    }
    size_t warnings = document_count_notes(document, TWOTRI_NOTE_WARNING);
    if (options->strict && warnings > 0) {
        terminal_print(stderr, "twotri: --strict refuses a map with %zu warning%s", warnings, plural(warnings));
        for (size_t i = 0; i < warnings; i++) {
            terminal_print(stderr, "%s %s", i ? ";" : ":", twotri_map_note(document->map, TWOTRI_NOTE_WARNING, i));
        }
        fputc('\n', stderr);
        return EXIT_FAILED;
    }
    return EXIT_DONE;
}

enum exit_code document_run(const struct options *options,
                            enum exit_code (*work)(struct document *document, const struct options *options)) {
    struct document document;
    enum exit_code code = load_and_check(&document, options);
    if (code == EXIT_DONE) {
        code = work(&document, options);
    }
    document_close(&document);
    return code;
}

bool document_find_levels(struct document *document, const struct options *options, twotri_error *error) {
    if (!document_is_from_ldtk(document)) {
        return true;
    }
    twotri_load_options load = load_options(options);
    document->project = twotri_project_open(options->operands[0], &load, error);
    bool found = !options->level;
    for (size_t i = 0; document->project && twotri_project_level(document->project, i); i++) {
        const twotri_level *level = twotri_project_level(document->project, i);
        if (!found && (strcmp(level->name, options->level) == 0 || strcmp(level->iid, options->level) == 0)) {
            document->level = i;
            found = true;
        }
        document->level_count++;
    }
    return document->project;
}
