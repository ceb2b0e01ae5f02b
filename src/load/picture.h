// Image files. Their size is known, and their memory promised, long before they are decoded.
#ifndef TWOTRI_LOAD_PICTURE_H
#define TWOTRI_LOAD_PICTURE_H

#include "load/file.h"

enum { IMAGE_OVERHEAD = 256 };

struct color_key {
    bool used;
    twotri_color color;
};

struct picture {
    struct file file; ///< Closed once it is decoded.
    struct place place;
    struct color_key key;
    int32_t width, height;
    twotri_color fill; ///< Of a picture that has no file.
    twotri_image *image;
    size_t users;
    struct picture *next;
};

/// An empty picture, which lasts as long as the load.
struct picture *tti_picture_new(struct load *load);
/// Reads the file, once for each key. `path` may be NULL after a failure.
struct picture *tti_picture_open(struct load *load, const char *path, struct color_key key);
/// Takes over an open file, or bytes from tti_load_borrow() with no path.
struct picture *tti_picture_adopt(struct load *load, struct file *file, struct color_key key);
/// Decodes it, once.
twotri_image *tti_picture_image(struct load *load, struct picture *picture);

/// For a user that has copied the pixels. They are freed once no other needs them.
void tti_picture_release(struct picture *picture);
/// Makes the image from `width * height` pixels.
void tti_picture_set_pixels(struct load *load, struct picture *picture, const uint8_t *pixels);

/// The name of the image format that the bytes are in, whether we read it or not; NULL if they are no image.
const char *tti_image_format(const struct file *file);
/// Checks what stb_image would not, and fills in the width and height.
bool tti_image_inspect(struct load *load, struct picture *picture);

// stb_image itself.
bool tti_decoder_size(struct load *load, struct picture *picture);
void tti_decoder_run(struct load *load, struct picture *picture);

/// Whether it is a plain BMP, whose pixels' fourth byte stb_image takes for alpha and Tiled ignores.
bool tti_bmp_has_padding(const struct file *file);
bool tti_bmp_has_runs(const struct file *file);
void tti_bmp_runs_size(struct picture *picture);
void tti_bmp_runs_decode(struct load *load, struct picture *picture);

#endif
