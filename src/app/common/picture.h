// A view's pixels in memory, on their way to a PNG.
#ifndef TWOTRI_APP_PICTURE_H
#define TWOTRI_APP_PICTURE_H

#include <twotri.h>

enum { PICTURE_MAX_PIXELS = 500000000 }; // What the PNG writer takes.

/// Room for the view's RGBA pixels, to be given to free().
uint8_t *picture_allocate(const twotri_view *view, twotri_error *error);
/// Draws the view off screen, strip by strip. `progress` may be NULL; it gets the share that is done.
bool picture_draw(twotri_scene *scene, const twotri_view *view, twotri_color background, uint8_t *pixels,
                  void (*progress)(double share), twotri_error *error);
bool picture_save(const char *path, const twotri_view *view, const uint8_t *pixels, twotri_error *error);
/// All three steps in one.
bool picture_write(const char *path, twotri_scene *scene, const twotri_view *view, twotri_color background,
                   void (*progress)(double share), twotri_error *error);

#endif
