// Tiled's custom properties.
#ifndef TWOTRI_LOAD_TILED_PROPERTIES_H
#define TWOTRI_LOAD_TILED_PROPERTIES_H

#include "load/parse/node.h"

twotri_properties tti_tiled_read_properties(struct load *load, const struct node *owner);
/// Before Tiled 1.2, JSON had an object of values and an object of their types.
twotri_properties tti_tiled_read_old_properties(struct load *load, const struct node *values, const struct node *types);
/// Tiles and objects call their class a type in most versions.
const char *tti_tiled_read_class(struct load *load, const struct node *node);

#endif
