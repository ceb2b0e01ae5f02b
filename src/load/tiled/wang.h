// A tileset's Wang sets, in today's form and the two from before Tiled 1.5.
#ifndef TWOTRI_LOAD_TILED_WANG_H
#define TWOTRI_LOAD_TILED_WANG_H

#include "load/build/plan.h"
#include "load/parse/node.h"

/// `tiles_by_id` holds the tileset's tile plans.
void tti_tiled_read_wang_sets(struct load *load, const struct node *node, const struct hash_map *tiles_by_id,
                              struct tileset_plan *tileset);

#endif
