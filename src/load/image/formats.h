// Telling image formats apart, and handing each to its decoder or to the host's.
#ifndef TWOTRI_LOAD_IMAGE_FORMATS_H
#define TWOTRI_LOAD_IMAGE_FORMATS_H

#include "load/image/header.h"

/// Whether the bytes start as an image does that twotri or the host can decode.
bool tti_is_image(const struct load *load, const struct file *file);
/// Fills in the rest of a header that has its file, and holds the image to the limits.
bool tti_image_read_header(struct load *load, struct image_header *header);
void tti_image_decode(struct load *load, const struct image_header *header, image_sink *sink, void *user);

#endif
