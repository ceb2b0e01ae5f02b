// Base64, as Tiled writes cells and embedded images.
#ifndef TWOTRI_LOAD_PARSE_BASE64_H
#define TWOTRI_LOAD_PARSE_BASE64_H

#include "load/state/load.h"

/// Free the result with heap_free().
uint8_t *tti_base64_decode(struct load *load, const char *text, size_t *size);

#endif
