// stb_image, private to one file, on a capped heap, and watched for reading past the file's end.
#ifndef TWOTRI_LOAD_IMAGE_STB_H
#define TWOTRI_LOAD_IMAGE_STB_H

#include "load/image/header.h"

image_measurer tti_stb_measure;
image_decoder tti_stb_decode;
/// Ignores the alpha that stb_image finds.
image_decoder tti_stb_decode_opaque;

#endif
