#include "picture.h"
#include "error.h"

#include <stdlib.h>

enum { STRIP_PIXELS = 1 << 22 };

uint8_t *picture_allocate(const twotri_view *view, twotri_error *error) {
    int64_t count = (int64_t)view->width * view->height;
    uint8_t *pixels = count > 0 && count <= PICTURE_MAX_PIXELS ? malloc((size_t)count * 4) : NULL;
    if (!pixels) {
        error_set(error, TWOTRI_ERROR_MEMORY, "no memory for a picture of %dx%d", view->width, view->height);
    }
    return pixels;
}

bool picture_draw(twotri_scene *scene, const twotri_view *view, twotri_color background, uint8_t *pixels,
                  void (*progress)(double share), twotri_error *error) {
    int32_t rows = STRIP_PIXELS / view->width + 1;
    for (int32_t top = 0; top < view->height; top += rows) {
        int32_t height = view->height - top < rows ? view->height - top : rows;
        twotri_capture_options strip = {.part = {0, top, view->width, height}, .background = background};
        if (!twotri_scene_capture(scene, view, &strip, pixels + (size_t)top * (size_t)view->width * 4, error)) {
            return false;
        }
        if (progress) {
            progress((double)(top + height) / view->height);
        }
    }
    return true;
}

bool picture_save(const char *path, const twotri_view *view, const uint8_t *pixels, twotri_error *error) {
    return twotri_png_save(path, &(twotri_image_desc){.pixels = pixels, .width = view->width, .height = view->height},
                           error);
}

bool picture_write(const char *path, twotri_scene *scene, const twotri_view *view, twotri_color background,
                   void (*progress)(double share), twotri_error *error) {
    uint8_t *pixels = picture_allocate(view, error);
    bool written = pixels && picture_draw(scene, view, background, pixels, progress, error) &&
                   picture_save(path, view, pixels, error);
    free(pixels);
    return written;
}
