// The overlap limit: how many tiles cover one point, and how many cells all tiles cover together.
#ifndef TWOTRI_LOAD_OVERLAP_H
#define TWOTRI_LOAD_OVERLAP_H

#include "load/load.h"

/// How many more cells than an ordinary tile this one covers in this layer. It must exist.
double tti_overlap_excess(const twotri_map *map, int layer, twotri_tile tile);
/// Checks the sum of those over the tiles so far.
bool tti_overlap_check_excess(struct load *load, double excess);
/// False if the map's tiles are so small, and its layers so few, that no cells could pass the limit.
bool tti_overlap_is_possible(struct load *load, const twotri_map *map);
bool tti_overlap_check_tiles(struct load *load, const twotri_map *map);
bool tti_overlap_check_images(struct load *load, const twotri_map *map);

struct extent {
    double left, top, right, bottom;
};

/// Rectangles whose deepest point is wanted; all zero is none.
struct sweep {
    ARRAY(struct edge) edges;
    uint64_t total_weight;
};

void tti_sweep_add(struct load *load, struct sweep *sweep, struct extent area, int32_t weight);
/// Fails the load with `cause` if the weights add up to more than the limit anywhere. Frees the sweep.
void tti_sweep_finish(struct load *load, struct sweep *sweep, const char *cause);

#endif
