// Telling image formats apart, and refusing the broken files that stb_image would draw as garbage or labour over.
#ifndef TWOTRI_LOAD_IMAGE_FORMATS_H
#define TWOTRI_LOAD_IMAGE_FORMATS_H

#include "load/image/header.h"

/// Whether the bytes start as an image does that twotri or the host can decode.
bool tti_is_image(const struct load *load, const struct file *file);
/// Holds a size to the limits.
bool tti_image_check_size(struct load *load, double width, double height);
/// Fills in the rest of a header that has its file, and holds the image to the limits.
bool tti_image_read_header(struct load *load, struct image_header *header);
void tti_image_decode(struct load *load, const struct image_header *header, image_sink *sink, void *user);

#endif
