// A map as the command line asked for it: loaded, with its layers chosen.
#ifndef TWOTRI_APP_DOCUMENT_H
#define TWOTRI_APP_DOCUMENT_H

#include "options.h"

/// A Tiled world is a chain of these, back to front. The first link stands for the whole, and its map has all the
/// notes.
struct document {
    twotri_map *map;
    twotri_rect canvas;        ///< In the first link, that of the whole world.
    twotri_project *project;   ///< Of a world; of an LDtk map, after document_find_levels().
    size_t level, level_count; ///< `level` is an LDtk map's index in `project`.
    struct document *next;
    const twotri_level *place; ///< The map's entry in its Tiled world, or NULL.
    twotri_point origin;       ///< Where the map's (0, 0) lies in that world.
    twotri_rect reach;         ///< What the map may draw on, in its own pixels, after drawing_prepare().
    size_t layer_count;
    bool *shown; ///< For each position in the drawing order.
    int *layers; ///< Room for document_set_view_layers().
    // The rest is there after drawing_prepare().
    twotri_renderer *renderer;
    twotri_scene *scene;
    twotri_sprites *sprites;
    twotri_font *font; ///< All maps share that of the first.
};

void document_close(struct document *document);
bool document_is_from_ldtk(const struct document *document);
/// In all maps of a world.
size_t document_count_layers(const struct document *document);
/// The map with the layer at `*position`, counted through a whole world, which becomes the position in that map.
struct document *document_find_layer(const struct document *document, size_t *position);
/// The layer at `position` in the drawing order.
const twotri_layer_desc *document_layer(const struct document *document, size_t position);
/// Shows or hides the layer of that name that has `nth` namesakes behind it; for SIZE_MAX, all of that name.
void document_switch_layers(struct document *document, const char *name, size_t nth, bool shown);
/// Makes the view draw the layers that are `shown`.
void document_set_view_layers(struct document *document, twotri_view *view);
size_t document_count_notes(const struct document *document, twotri_note_kind kind);
/// Leaves out those that `printed` has too, which may be NULL.
void document_print_warnings(const struct document *document, const struct document *printed);

#endif
