// What stb_image lacks for BMPs. Chiefly runs, which ImageMagick writes for any picture of 17 to 256 colours.
#ifndef TWOTRI_LOAD_IMAGE_BMP_H
#define TWOTRI_LOAD_IMAGE_BMP_H

#include "load/image/header.h"

/// Whether it is a plain BMP, whose pixels' fourth byte stb_image takes for alpha and Tiled ignores.
bool tti_bmp_has_padding(const struct file *file);
bool tti_bmp_has_runs(const struct file *file);
void tti_bmp_runs_size(struct image_header *header);
void tti_bmp_runs_decode(struct load *load, const struct image_header *header, image_sink *sink, void *user);

#endif
