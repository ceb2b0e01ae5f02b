// The overlap limit: how many tiles cover one point, and how many cells all tiles cover together.
//
// Ordinary maps pass on a bound from their tilesets' sizes. The others have their tiles measured, and if the bound
// from those is still too high, a sweep over the tiles' rectangles counts the real overlap.
#ifndef TWOTRI_LOAD_BUILD_OVERLAP_H
#define TWOTRI_LOAD_BUILD_OVERLAP_H

#include "load/state/load.h"

/// How many more cells than an ordinary tile this one covers in this layer. It must exist.
double tti_overlap_excess(const twotri_map *map, int layer, twotri_tile tile);
/// Checks the sum of those over the tiles so far.
bool tti_overlap_check_excess(struct load *load, double excess);
/// False if the map's tiles are so small, and its layers so few, that no cells could pass the limit.
bool tti_overlap_is_possible(struct load *load, const twotri_map *map);
bool tti_overlap_check_tiles(struct load *load, const twotri_map *map);

#endif
