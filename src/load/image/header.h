// What the decoders know of an image before they decode it.
#ifndef TWOTRI_LOAD_IMAGE_HEADER_H
#define TWOTRI_LOAD_IMAGE_HEADER_H

#include "load/io/file.h"

struct image_header {
    const struct file *file;
    const char *format; ///< Its name, for messages; NULL if the host decodes it.
    int32_t width, height;
};

/// Gets the decoded pixels, RGBA and tightly packed, which last until it returns.
typedef void image_sink(struct load *load, void *user, const uint8_t *pixels);

#endif
