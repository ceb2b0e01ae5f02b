// Tiled's maps and layers, in XML or JSON, to a plan.
#ifndef TWOTRI_LOAD_TILED_MAP_H
#define TWOTRI_LOAD_TILED_MAP_H

#include "load/build/plan.h"

bool tti_tiled_is_map(struct load *load, const struct node *root);
/// The size, the grid and the drawing order.
void tti_tiled_read_grid(struct load *load, const struct node *root, twotri_map_desc *desc);
void tti_tiled_read_map(struct load *load, const struct node *root, struct map_plan *plan);

#endif
