// The images of a load. Their size is known, and their memory reserved, long before they are decoded.
#ifndef TWOTRI_LOAD_IMAGE_IMAGE_H
#define TWOTRI_LOAD_IMAGE_IMAGE_H

#include "load/io/file.h"
#include "load/state/cache.h"

struct color_key {
    bool used;
    twotri_color color;
};

/// For the key of an asset.
static inline uint32_t color_key_bits(struct color_key key) {
    return key.used ? 1u << 24 | (uint32_t)(key.color.r << 16 | key.color.g << 8 | key.color.b) : 0;
}

struct image_plan;

/// Writes all the pixels of an image that has no file.
typedef void image_painter(struct load *load, const struct image_plan *image, twotri_color *pixels);

struct image_plan {
    struct asset *asset; ///< Has the image once it is built, or from an earlier load.
    int32_t width, height;
    struct file *file; ///< Or else:
    image_painter *paint;
    const void *subject; ///< For `paint`.
    const char *format;
    struct color_key key;
    struct place place;
    size_t users;
};

/// Reads the file, unless the cache has it with this key. `path` may be NULL after a failure.
struct image_plan *tti_image_plan_open(struct load *load, const char *path, struct color_key key);
/// An image that nothing shares. `file` may be NULL after a failure.
struct image_plan *tti_image_plan_adopt(struct load *load, struct file *file, struct color_key key);
struct image_plan *tti_image_plan_square(struct load *load, int32_t side, twotri_color fill);
/// `subject` must last until the image is built.
struct image_plan *tti_image_plan_painted(struct load *load, double width, double height, image_painter *paint,
                                          const void *subject);
/// Paints a rectangle of a map at once: one of its layers, or with TWOTRI_NO_LAYER all that it shows on its background.
struct image_plan *tti_image_plan_of_map(struct load *load, const twotri_map *map, int layer, twotri_rect rect,
                                         struct color_key key);
/// Decodes it, once.
twotri_image *tti_image_plan_build(struct load *load, struct image_plan *image);
/// For a user that has copied the pixels. They are freed once nothing else can want them. `image` may be NULL.
void tti_image_plan_release(struct image_plan *image);

#endif
