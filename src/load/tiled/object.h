// Tiled's objects and templates.
#ifndef TWOTRI_LOAD_TILED_OBJECT_H
#define TWOTRI_LOAD_TILED_OBJECT_H

#include "load/tiled/references.h"

/// The objects of an object layer, or a tile's collision shapes.
struct object_plan *tti_tiled_read_objects(struct tiled *tiled, const struct node *group, bool shown, size_t *count);

#endif
