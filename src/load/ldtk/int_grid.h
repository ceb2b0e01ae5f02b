// An LDtk IntGrid: its values, and tiles of their colours where it has no tileset.
#ifndef TWOTRI_LOAD_LDTK_INT_GRID_H
#define TWOTRI_LOAD_LDTK_INT_GRID_H

#include "load/ldtk/reader.h"

/// `area` is the level in the layer's cells.
void tti_ldtk_read_int_grid(struct ldtk_reader *reader, const struct node *instance,
                            struct ldtk_layer_definition *definition, twotri_area area, struct layer_plan *layer);

#endif
