// A plan to a map, through the public API.
#ifndef TWOTRI_LOAD_BUILD_MAP_H
#define TWOTRI_LOAD_BUILD_MAP_H

#include "load/build/plan.h"

twotri_map *tti_build_map(struct load *load, struct map_plan *plan);

#endif
