// The steps that all edits of a tile layer share.
#ifndef TWOTRI_MAP_EDIT_H
#define TWOTRI_MAP_EDIT_H

#include "map/map.h"

/// The tile layer, if it has all these cells.
struct layer *tti_edit_begin(twotri_map *map, int layer, struct box cells, twotri_error *error);
/// Checks a tile that is about to go in the layer, and notes it in the layer's usage.
bool tti_edit_use_tile(twotri_map *map, struct layer *layer, twotri_tile tile, twotri_error *error);
/// Tells scenes that these cells of a chunk have changed.
void tti_edit_record(twotri_map *map, struct layer *layer, struct chunk *chunk, struct box cells);
/// Frees the chunks among these cells that hold nothing.
void tti_edit_prune(twotri_map *map, struct layer *layer, struct box cells);
/// Both of those, for one cell.
void tti_edit_end(twotri_map *map, struct layer *layer, struct chunk *chunk, int64_t x, int64_t y);

#endif
