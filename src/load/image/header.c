#include "load/image/header.h"

bool tti_image_check_size(struct load *load, double width, double height) {
    char size[80];
    (void)snprintf(size, sizeof size, "the image size is %.0fx%.0f", width, height);
    if (width <= 0 || height <= 0) {
        return BROKEN(load, "%s", size);
    }
    if (width * height > (double)load->options.limits.image_pixels) {
        return PAST_LIMIT(load, image_pixels, size);
    }
    return (width <= TWOTRI_MAX_SIDE && height <= TWOTRI_MAX_SIDE) ||
           REFUSE(load, TWOTRI_ERROR_LIMIT, "%s: past the limit of %d pixels a side", size, TWOTRI_MAX_SIDE);
}

bool tti_image_set_size(struct load *load, struct image_header *header, double width, double height) {
    if (!tti_image_check_size(load, width, height)) {
        return false;
    }
    header->width = (int32_t)width;
    header->height = (int32_t)height;
    return true;
}
