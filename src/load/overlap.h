// The overlap limit: how many tiles cover one point, and how many cells all tiles cover together.
#ifndef TWOTRI_LOAD_OVERLAP_H
#define TWOTRI_LOAD_OVERLAP_H

#include "load/load.h"

/// How many more cells than an ordinary tile this one covers in this layer. It must exist.
double twotri_overlap_excess(const twotri_map *map, int layer, twotri_tile tile);
/// Checks the sum of those over the tiles so far.
bool twotri_overlap_check_excess(struct load *load, double excess);
bool twotri_overlap_check(struct load *load, const twotri_map *map);

struct edge {
    double x, top, bottom;
    int32_t weight; ///< Negative at a rectangle's right edge.
};

/// Fails the load if the weights add up to more than the limit anywhere. Sorts the edges.
void twotri_overlap_sweep(struct load *load, struct edge *edges, size_t count);

#endif
