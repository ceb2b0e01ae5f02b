// Where Tiled reads a PNG otherwise than stb_image does: it checks the checksums, and ignores stray transparency.
#ifndef TWOTRI_LOAD_IMAGE_PNG_H
#define TWOTRI_LOAD_IMAGE_PNG_H

#include "load/image/header.h"

/// A file is the signature and its chunks. A chunk is its length, its name, its data and a checksum.
enum { SIGNATURE_SIZE = 8, CHUNK_NAME_AT = 4, CHUNK_DATA_AT = 8, CHUNK_OVERHEAD = 12 };

image_measurer tti_png_measure;
image_decoder tti_png_decode;

#endif
