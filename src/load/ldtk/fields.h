// LDtk's fields.
#ifndef TWOTRI_LOAD_LDTK_FIELDS_H
#define TWOTRI_LOAD_LDTK_FIELDS_H

#include "load/build/plan.h"

/// The fields of a level or entity, then those of its `extras` that it has, as they are in the JSON.
twotri_properties tti_ldtk_read_fields(struct load *load, const char *project_path, const struct node *owner,
                                       const char *const *extras, size_t extra_count);

#endif
