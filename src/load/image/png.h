// Where Tiled reads a PNG otherwise than stb_image does: it checks the checksums, and ignores stray transparency.
#ifndef TWOTRI_LOAD_IMAGE_PNG_H
#define TWOTRI_LOAD_IMAGE_PNG_H

#include "load/image/header.h"

image_measurer tti_png_measure;
image_decoder tti_png_decode;

#endif
