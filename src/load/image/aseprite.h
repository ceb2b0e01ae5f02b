// Aseprite's files: the first frame, with its visible layers flattened.
#ifndef TWOTRI_LOAD_IMAGE_ASEPRITE_H
#define TWOTRI_LOAD_IMAGE_ASEPRITE_H

#include "load/image/header.h"

image_measurer tti_aseprite_measure;
image_decoder tti_aseprite_decode;

#endif
