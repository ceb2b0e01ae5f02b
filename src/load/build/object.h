// A planned object to a real one.
#ifndef TWOTRI_LOAD_BUILD_OBJECT_H
#define TWOTRI_LOAD_BUILD_OBJECT_H

#include "load/build/plan.h"

/// The object with its template's properties folded in.
twotri_object tti_build_object(struct load *load, const struct object_plan *object);

#endif
