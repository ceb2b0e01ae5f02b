// Pictures whose pixels are letters of the palette, so that art can be typed as text.
#ifndef TWOTRI_ART_CANVAS_H
#define TWOTRI_ART_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

enum { TILE = 16 };

/// The colours that code names. canvas.c has the whole palette.
enum {
    CLEAR = '.',
    SHADOW = '_', ///< Darkens what it is drawn on.
    WHITE = 'w',
    OUTLINE = 'h',
};

/// A picture, or a window on one. Drawing outside it does nothing.
struct canvas {
    char *pixels;
    int width, height, stride;
};

/// Prints the message and ends the program.
_Noreturn void give_up(const char *message, const char *subject);
void *allocate(int count, int size);

struct canvas canvas_create(int width, int height);
struct canvas canvas_window(struct canvas canvas, int x, int y, int width, int height);
/// The window on a frame of a sheet.
struct canvas canvas_frame(struct canvas sheet, int index, int width, int height);
/// Writes the PNG and frees the canvas.
void canvas_finish(struct canvas canvas, const char *path);
void save_png(const char *path, int width, int height, int channels, const uint8_t *pixels);

char get(struct canvas canvas, int x, int y);
void put(struct canvas canvas, int x, int y, int color);
void fill(struct canvas canvas, int x, int y, int width, int height, int color);
void fill_ellipse(struct canvas canvas, int x, int y, int radius_x, int radius_y, int color);
/// Draws lines of palette letters. Digits 7, 8 and 9 stand for the three colours of `ramp`, which may be NULL.
void stamp(struct canvas canvas, int x, int y, const char *art, const char *ramp);
/// The colour of `ramp`, which runs from dark to light, for a `light` from 0 to 1.
char tone(const char *ramp, double light);

#endif
