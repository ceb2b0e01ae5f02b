// A map as the command line asked for it: loaded, with its layers chosen.
#ifndef TWOTRI_APP_DOCUMENT_H
#define TWOTRI_APP_DOCUMENT_H

#include "options.h"

struct document {
    twotri_map *map;
    twotri_project *project;   ///< Of an LDtk map, after document_find_levels().
    size_t level, level_count; ///< `level` is the map's index in `project`.
    size_t layer_count;
    bool *shown; ///< For each position in the drawing order.
    int *layers; ///< Room for document_name_layers().
};

/// Loads the map that is the first operand. Layer flags that name nothing are passed over.
bool document_load(struct document *document, const struct options *options, twotri_error *error);
/// For a command: loads the map, holds it to the flags, --strict included, and says what is wrong or hands it to
/// `work`.
enum exit_code document_run(const struct options *options,
                            enum exit_code (*work)(struct document *document, const struct options *options));
void document_close(struct document *document);
/// Opens the project if the map is from LDtk.
bool document_find_levels(struct document *document, const struct options *options, twotri_error *error);
/// The layer at `position` in the drawing order.
const twotri_layer_desc *document_layer(const struct document *document, size_t position);
/// Makes the view draw the layers that are `shown`.
void document_name_layers(struct document *document, twotri_view *view);
size_t document_count_notes(const struct document *document, twotri_note_kind kind);
void document_print_warnings(const struct document *document);

#endif
