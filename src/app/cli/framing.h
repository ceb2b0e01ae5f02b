// The view that the flags of `render` and `compare` ask for.
#ifndef TWOTRI_APP_FRAMING_H
#define TWOTRI_APP_FRAMING_H

#include "document.h"

/// --center, or the middle of the map.
twotri_point framing_center(const struct document *document, const struct options *options);
bool framing_view(struct document *document, const struct options *options, twotri_view *view, twotri_error *error);
/// Fails if no picture can have that size. The message names `path`.
bool framing_set_size(twotri_view *view, double width, double height, const char *path, twotri_error *error);

#endif
