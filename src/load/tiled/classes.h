// The custom classes and enums of a Tiled project.
#ifndef TWOTRI_LOAD_TILED_CLASSES_H
#define TWOTRI_LOAD_TILED_CLASSES_H

#include "load/parse/node.h"

struct custom_type {
    const struct node *node;
    twotri_properties members; ///< In order of name, with their defaults.
    twotri_properties values;  ///< Of an enum.
    bool has_flags;
    unsigned uses;      ///< A bit for each class_use.
    twotri_color color; ///< Its alpha is 0 if the class has none.
    bool hollow;
    bool is_read;
};

enum class_use { CLASS_OF_MAP, CLASS_OF_LAYER, CLASS_OF_OBJECT, CLASS_OF_TILE, CLASS_OF_TILESET };

/// Reads the project that the options name, if they name one. Calling it again only notes the file again.
void tti_classes_read(struct load *load);
/// NULL if there is no project, or no such class for that use. `name` may be NULL.
const struct custom_type *tti_class_find(const struct load *load, const char *name, enum class_use use);
/// `own`, and the members of the class that it lacks.
twotri_properties tti_class_apply(struct load *load, const char *name, enum class_use use, twotri_properties own);
/// Gives a property that was just read what its class or enum says of it. Its members are changed in place.
void tti_class_complete(struct load *load, twotri_property *property);

#endif
