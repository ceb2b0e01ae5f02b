// Deep copies of descriptions. All that one description points at goes into a single block, so that a copy either
// succeeds whole or changes nothing, and is freed in one call.
#ifndef TWOTRI_MAP_DEEP_COPY_H
#define TWOTRI_MAP_DEEP_COPY_H

#include "base/heap.h"

/// The addresses of a description's fields that point elsewhere.
/// Set `name`, `class_name` and `properties`, or else just one of the other fields.
struct pointer_fields {
    const char **name;
    const char **class_name;
    twotri_properties *properties;
    twotri_object *object;
    twotri_tile_desc *tile;
    twotri_wang_set *wang_set;
};

/// Points the fields at copies in a new block, for heap_free(). The block is NULL if there was nothing to copy.
bool tti_deep_copy(struct heap *heap, struct pointer_fields fields, void **block, twotri_error *error);

/// For any description with a name, a class and properties.
#define NAMED_FIELDS(desc)                                                                                             \
    ((struct pointer_fields){.name = &(desc).name, .class_name = &(desc).class_name, .properties = &(desc).properties})

#endif
