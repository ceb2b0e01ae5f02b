// The view that the flags of `render` and `compare` ask for.
#ifndef TWOTRI_APP_FRAMING_H
#define TWOTRI_APP_FRAMING_H

#include "document.h"

/// Fails if the picture would be too large to hold.
bool framing_view(struct document *document, const struct options *options, twotri_view *view, twotri_error *error);

#endif
