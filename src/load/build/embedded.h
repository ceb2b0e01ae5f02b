// Finding a tileset that lies inside a map or project in the cache. It has no path, so its description is its name.
#ifndef TWOTRI_LOAD_BUILD_EMBEDDED_H
#define TWOTRI_LOAD_BUILD_EMBEDDED_H

#include "load/parse/tree.h"
#include "load/state/cache.h"

/// Two nodes give the same asset if they differ only in the first id, and in how they spell the paths of the same
/// files. `image` is the path of a sheet that the node itself does not name, or "".
struct asset *tti_embedded_tileset(struct load *load, const struct node *node, const char *image);

#endif
