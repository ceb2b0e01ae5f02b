// Tiled's tilesets.
#ifndef TWOTRI_LOAD_TILED_TILESET_H
#define TWOTRI_LOAD_TILED_TILESET_H

#include "load/tiled/references.h"

/// `node` holds the tileset, or names its file.
struct tileset_plan *tti_tiled_read_tileset(struct tiled *tiled, const struct node *node);
/// `path` may be NULL after a failure.
struct tileset_plan *tti_tiled_open_tileset(struct tiled *tiled, const char *path);

#endif
