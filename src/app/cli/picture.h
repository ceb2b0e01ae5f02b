// Pictures on their way to a file.
#ifndef TWOTRI_APP_PICTURE_H
#define TWOTRI_APP_PICTURE_H

#include <twotri.h>

enum {
    PICTURE_MAX_SIDE = 1 << 22,     ///< What a view can have.
    PICTURE_MAX_PIXELS = 500000000, ///< Of a picture that is held whole.
};

enum picture_format { PICTURE_PNG, PICTURE_JPEG, PICTURE_BMP, PICTURE_PPM };

/// A picture that is made on demand, so that only a strip of it need be in memory.
struct picture {
    int32_t width, height;
    /// Fills `pixels` with `rows` rows from `top` down, as RGBA with straight alpha.
    bool (*draw)(void *user, int32_t top, int32_t rows, uint8_t *pixels, twotri_error *error);
    void *user;
};

/// How many rows of this width make a strip.
int32_t picture_strip_rows(int32_t width);
/// Opens the file, then draws the picture into it. The old file is replaced only once the new one is whole.
/// A JPEG or BMP is held whole. All but PNG drop the alpha.
bool picture_write(const char *path, enum picture_format format, const struct picture *picture, twotri_error *error);

/// Room for the view's RGBA pixels, to be given to free().
uint8_t *picture_allocate(const twotri_view *view, twotri_error *error);
/// Writes such pixels as a PNG.
bool picture_save(const char *path, const twotri_view *view, const uint8_t *pixels, twotri_error *error);

#endif
