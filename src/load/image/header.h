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
/// Gives a header that has its file and format the image's size. Fails if the file is broken or past a limit.
typedef bool image_measurer(struct load *load, struct image_header *header);
/// Takes a header that was measured.
typedef void image_decoder(struct load *load, const struct image_header *header, image_sink *sink, void *user);

/// Both hold the size to the limits.
bool tti_image_check_size(struct load *load, double width, double height);
bool tti_image_set_size(struct load *load, struct image_header *header, double width, double height);

static inline uint64_t image_pixels(const struct image_header *header) {
    return (uint64_t)header->width * (uint64_t)header->height;
}

static inline uint32_t big_endian(const uint8_t *bytes, size_t count) {
    uint32_t value = 0;
    for (size_t i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

#endif
