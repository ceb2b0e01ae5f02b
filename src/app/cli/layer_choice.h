// --hide-layer and --show-layer. As in Tiled's rasterizer, a name ignores case and matches a layer or a group above it.
#ifndef TWOTRI_APP_LAYER_CHOICE_H
#define TWOTRI_APP_LAYER_CHOICE_H

#include "document.h"

/// Whatever the letter case.
bool names_include(struct names names, const char *name);
/// Whether they name the layer or a group above it.
bool names_include_layer(struct names names, const twotri_map *map, const twotri_layer_desc *layer);
bool layer_choice_shows(const twotri_map *map, int layer, const struct options *options);
/// If a flag names no layer or group, says so with the names that there are, and returns false.
bool layer_choice_check_names(const struct document *document, const struct options *options);

#endif
