// Refusing the JPEGs that stb_image would overrun its arrays on, or labour over.
#ifndef TWOTRI_LOAD_IMAGE_JPEG_H
#define TWOTRI_LOAD_IMAGE_JPEG_H

#include "load/image/header.h"

image_measurer tti_jpeg_measure;

#endif
