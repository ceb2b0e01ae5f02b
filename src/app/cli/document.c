#include "document.h"
#include "layer_choice.h"

#include <stdlib.h>
#include <string.h>

static twotri_load_options load_options(const struct options *options) {
    return (twotri_load_options){.root = options->root,
                                 .level = options->level,
                                 .whole_world = options->world,
                                 .atlas = options->atlas,
                                 .tile_width = options->tile.width,
                                 .tile_height = options->tile.height,
                                 .margin = options->margin,
                                 .spacing = options->spacing,
                                 .assets = options->assets};
}

// Only LDtk's loader gives a map a name.
static bool is_from_ldtk(const twotri_map *map) {
    return *twotri_map_describe(map)->name != '\0';
}

bool document_load(struct document *document, const struct options *options, twotri_error *error) {
    twotri_load_options load = load_options(options);
    *document = (struct document){.map = twotri_map_load(options->operands[0], &load, error)};
    if (!document->map) {
        return false;
    }
    document->layer_count = twotri_map_layer_count(document->map);
    document->shown = calloc(document->layer_count + 1, sizeof *document->shown);
    document->layers = calloc(document->layer_count + 1, sizeof *document->layers);
    if (!document->shown || !document->layers) {
        document_close(document);
        return error_out_of_memory(error);
    }
    for (size_t i = 0; i < document->layer_count; i++) {
        document->shown[i] = layer_choice_shows(document->map, twotri_map_layer_at(document->map, i), options);
    }
    return true;
}

// The loader faults its arguments for a level that does not exist, and for an image that came without a sheet.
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
    if ((options->level || options->world) && !is_from_ldtk(document->map)) {
        terminal_line(stderr, "twotri: %s is not an LDtk project, so --level and --world do not apply to it",
                      options->operands[0]);
        return EXIT_USAGE;
    }
    if (!layer_choice_check_names(document->map, options)) {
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

void document_close(struct document *document) {
    twotri_map_destroy(document->map);
    twotri_project_destroy(document->project);
    free(document->shown);
    free(document->layers);
    *document = (struct document){0};
}

bool document_find_levels(struct document *document, const struct options *options, twotri_error *error) {
    if (!is_from_ldtk(document->map)) {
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

const twotri_layer_desc *document_layer(const struct document *document, size_t position) {
    return twotri_map_layer(document->map, twotri_map_layer_at(document->map, position));
}

void document_name_layers(struct document *document, twotri_view *view) {
    view->layers = document->layers;
    view->layer_count = 0;
    for (size_t i = 0; i < document->layer_count; i++) {
        if (document->shown[i]) {
            document->layers[view->layer_count++] = twotri_map_layer_at(document->map, i);
        }
    }
}

size_t document_count_notes(const struct document *document, twotri_note_kind kind) {
    size_t count = 0;
    while (twotri_map_note(document->map, kind, count)) {
        count++;
    }
    return count;
}

void document_print_warnings(const struct document *document) {
    for (size_t i = 0; twotri_map_note(document->map, TWOTRI_NOTE_WARNING, i); i++) {
        terminal_line(stderr, "twotri: warning: %s", twotri_map_note(document->map, TWOTRI_NOTE_WARNING, i));
    }
}
