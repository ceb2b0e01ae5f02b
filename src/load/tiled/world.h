// Tiled's worlds: maps with their rectangles, which are listed or found by patterns.
#ifndef TWOTRI_LOAD_TILED_WORLD_H
#define TWOTRI_LOAD_TILED_WORLD_H

#include "load/parse/node.h"

bool tti_tiled_is_world(struct load *load, const struct node *root);
/// The maps in the file's order, in the load's arena.
const twotri_level *tti_tiled_read_world(struct load *load, const struct node *root, size_t *count);

#endif
