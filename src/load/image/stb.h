// stb_image, private to one file, on a capped heap, and watched for reading past the file's end.
#ifndef TWOTRI_LOAD_IMAGE_STB_H
#define TWOTRI_LOAD_IMAGE_STB_H

#include "load/image/header.h"

bool tti_stb_read_size(struct load *load, struct image_header *header);
/// `opaque` ignores the alpha that stb_image finds.
void tti_stb_decode(struct load *load, const struct image_header *header, bool opaque, image_sink *sink, void *user);

#endif
