// Pictures in memory, and assertions on them. One that fails prints the first wrong pixel and leaves
// FUNCTION-actual.png, FUNCTION-expected.png and FUNCTION-diff.png in the working directory.
#ifndef TWOTRI_SUPPORT_PICTURE_H
#define TWOTRI_SUPPORT_PICTURE_H

#include "check.h"

/// RGBA, top row first. Pictures of maps are premultiplied.
struct picture {
    int32_t width, height;
    uint8_t *pixels;
};

struct picture picture_create(int32_t width, int32_t height, twotri_color color);
void picture_destroy(struct picture *picture);
twotri_color picture_get(const struct picture *picture, int32_t x, int32_t y);
void picture_set(struct picture *picture, int32_t x, int32_t y, twotri_color color);
void picture_fill(struct picture *picture, twotri_area area, twotri_color color);
/// The CPU's picture of a view over `background`.
struct picture picture_paint(const twotri_map *map, const twotri_view *view, twotri_color background);
/// The GPU's, taken off screen.
struct picture picture_capture(twotri_scene *scene, const twotri_view *view, twotri_color background);

bool colors_are_near(twotri_color a, twotri_color b, int tolerance);

struct source_line {
    const char *file;
    int line;
    const char *function;
};

#define HERE ((struct source_line){__FILE__, __LINE__, __func__})

/// (const struct picture *actual, const struct picture *expected)
#define assert_same_picture(...) check_pictures(HERE, 0, __VA_ARGS__)
/// (int tolerance, const struct picture *actual, const struct picture *expected)
#define assert_near_picture(...) check_pictures(HERE, __VA_ARGS__)
/// (const struct picture *picture, int32_t x, int32_t y, twotri_color color)
#define assert_pixel(...) check_pixel(HERE, 0, __VA_ARGS__)
/// (int tolerance, const struct picture *picture, int32_t x, int32_t y, twotri_color color)
#define assert_near_pixel(...) check_pixel(HERE, __VA_ARGS__)
/// (const struct picture *actual, const twotri_map *map, const twotri_view *view, twotri_color background)
/// Passes if twotri_reference_compare() says that they match, and gives the PSNR.
#define assert_matches_reference(...) check_reference(HERE, __VA_ARGS__)

void check_pictures(struct source_line where, int tolerance, const struct picture *actual,
                    const struct picture *expected);
void check_pixel(struct source_line where, int tolerance, const struct picture *picture, int32_t x, int32_t y,
                 twotri_color color);
double check_reference(struct source_line where, const struct picture *actual, const twotri_map *map,
                       const twotri_view *view, twotri_color background);

#endif
