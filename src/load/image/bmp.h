// What stb_image lacks for BMPs. Chiefly runs, which ImageMagick writes for any picture of 17 to 256 colours.
#ifndef TWOTRI_LOAD_IMAGE_BMP_H
#define TWOTRI_LOAD_IMAGE_BMP_H

#include "load/image/header.h"

image_measurer tti_bmp_measure;
image_decoder tti_bmp_decode;

#endif
