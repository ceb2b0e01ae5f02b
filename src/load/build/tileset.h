// A planned tileset to a real one.
#ifndef TWOTRI_LOAD_BUILD_TILESET_H
#define TWOTRI_LOAD_BUILD_TILESET_H

#include "load/build/plan.h"

/// Builds it once. Its asset owns it.
twotri_tileset *tti_build_tileset(struct load *load, struct tileset_plan *tileset);

#endif
