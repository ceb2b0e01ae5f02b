// Keeping a picture from being written over a user's work.
#ifndef TWOTRI_APP_OUTPUT_H
#define TWOTRI_APP_OUTPUT_H

#include <twotri.h>

/// Fails if a picture written to `path` would destroy a map, or a file that `map` was made from. `map` may be NULL.
bool output_check(const twotri_map *map, const char *path, twotri_error *error);

#endif
