// A Tiled world as a document.
#ifndef TWOTRI_APP_WORLD_H
#define TWOTRI_APP_WORLD_H

#include "document.h"

/// By its ending, as Tiled decides.
bool world_is_named(const char *path);
/// Fills an empty document's chain with maps. The first gets the notes of all, and a warning for each map that did not
/// load. Either way, call document_close().
bool world_load(struct document *document, const char *path, const twotri_load_options *load, twotri_error *error);

#endif
