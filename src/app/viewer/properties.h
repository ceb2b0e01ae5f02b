// What there is to say about an object, a tile or an image layer, as rows of a name and a value.
#ifndef TWOTRI_APP_VIEWER_PROPERTIES_H
#define TWOTRI_APP_VIEWER_PROPERTIES_H

#include <twotri.h>

/// The strings last only for the call, and are not escaped.
struct property_row {
    int depth; ///< 0 for a heading.
    const char *name, *value;
    bool is_default;
};

void properties_list(const twotri_map *map, const twotri_hit *hit,
                     void (*take)(void *user, const struct property_row *row), void *user);

#endif
