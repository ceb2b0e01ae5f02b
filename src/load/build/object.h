// A planned object to a real one.
#ifndef TWOTRI_LOAD_BUILD_OBJECT_H
#define TWOTRI_LOAD_BUILD_OBJECT_H

#include "load/build/plan.h"

/// The object with what it inherits: from its template, then from its `tile`, which may be NULL, then from its class.
twotri_object tti_build_object(struct load *load, const struct object_plan *object, const twotri_tile_desc *tile);

#endif
