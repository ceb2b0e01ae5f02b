// The tiles of an LDtk layer: in a cell where that draws the same, and loose otherwise.
#ifndef TWOTRI_LOAD_LDTK_TILES_H
#define TWOTRI_LOAD_LDTK_TILES_H

#include "base/numbers.h"
#include "load/ldtk/reader.h"

struct tile_coverage {
    struct box box; ///< Round all the tiles, in the layer's pixels.
    double pixels;  ///< Of all the tiles together.
};

/// `area` is the level in the layer's cells.
struct tile_coverage tti_ldtk_read_tiles(struct ldtk_reader *reader, const struct node *instance,
                                         const struct ldtk_layer_definition *definition, twotri_area area,
                                         struct layer_plan *layer);

#endif
