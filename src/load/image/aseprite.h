// Aseprite's files: the first frame, with its visible layers flattened.
#ifndef TWOTRI_LOAD_IMAGE_ASEPRITE_H
#define TWOTRI_LOAD_IMAGE_ASEPRITE_H

#include "load/image/header.h"

/// The file's header and the first frame's. Both functions need that much.
enum { ASEPRITE_HEADERS_SIZE = 144 };

void tti_aseprite_size(struct image_header *header);
void tti_aseprite_decode(struct load *load, const struct image_header *header, image_sink *sink, void *user);

#endif
