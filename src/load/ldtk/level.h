// LDtk's levels and layers, alone or laid out as a world.
#ifndef TWOTRI_LOAD_LDTK_LEVEL_H
#define TWOTRI_LOAD_LDTK_LEVEL_H

#include "load/build/plan.h"
#include "load/ldtk/project.h"

/// Plans the level at `index`, or all of its world.
void tti_ldtk_read_map(struct load *load, const struct ldtk *project, size_t index, bool whole_world,
                       struct map_plan *plan);

#endif
