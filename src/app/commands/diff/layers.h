// The lines of `diff`.
#ifndef TWOTRI_APP_DIFF_LAYERS_H
#define TWOTRI_APP_DIFF_LAYERS_H

#include "changes.h"

/// Prints a line for each layer that differs between two prepared documents, and counts them in `lines`.
bool diff_print_layers(struct document documents[2], const struct options *options, size_t *lines, twotri_error *error);

#endif
