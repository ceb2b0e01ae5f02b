// The view that the flags of `render` and `compare` ask for.
#ifndef TWOTRI_APP_FRAMING_H
#define TWOTRI_APP_FRAMING_H

#include "document.h"

/// --center, or the middle of the map.
twotri_point framing_center(const twotri_map *map, const struct options *options);
/// Fails if the picture would be too large to hold.
bool framing_view(struct document *document, const struct options *options, twotri_view *view, twotri_error *error);

#endif
