// The deepest point of many rectangles, by a sweep from left to right.
#ifndef TWOTRI_LOAD_BUILD_SWEEP_H
#define TWOTRI_LOAD_BUILD_SWEEP_H

#include "load/state/load.h"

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
