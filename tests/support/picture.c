#include "picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <twotri_reference.h>

struct picture picture_create(int32_t width, int32_t height, twotri_color color) {
    struct picture picture = {width, height, check_calloc((size_t)width * (size_t)height, 4)};
    if (color.r || color.g || color.b || color.a) {
        picture_fill(&picture, (twotri_area){0, 0, width, height}, color);
    }
    return picture;
}

void picture_destroy(struct picture *picture) {
    free(picture->pixels);
    *picture = (struct picture){0};
}

static uint8_t *address_of(const struct picture *picture, int32_t x, int32_t y) {
    if (x < 0 || x >= picture->width || y < 0 || y >= picture->height) {
        fail_test("(%d, %d) is outside a picture of %dx%d", x, y, picture->width, picture->height);
    }
    return picture->pixels + ((size_t)y * (size_t)picture->width + (size_t)x) * 4;
}

twotri_color picture_get(const struct picture *picture, int32_t x, int32_t y) {
    const uint8_t *pixel = address_of(picture, x, y);
    return (twotri_color){pixel[0], pixel[1], pixel[2], pixel[3]};
}

void picture_set(struct picture *picture, int32_t x, int32_t y, twotri_color color) {
    uint8_t *pixel = address_of(picture, x, y);
    pixel[0] = color.r;
    pixel[1] = color.g;
    pixel[2] = color.b;
    pixel[3] = color.a;
}

void picture_fill(struct picture *picture, twotri_area area, twotri_color color) {
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            picture_set(picture, x, y, color);
        }
    }
}

struct picture picture_paint(const twotri_map *map, const twotri_view *view, twotri_color background) {
    struct picture picture = picture_create(view->width, view->height, (twotri_color){0});
    twotri_capture_options options = {.background = background, .premultiplied = true};
    assert_succeeds(twotri_reference_draw(map, view, &options, picture.pixels, &error));
    return picture;
}

struct picture picture_capture(twotri_scene *scene, const twotri_view *view, twotri_color background) {
    struct picture picture = picture_create(view->width, view->height, (twotri_color){0});
    twotri_capture_options options = {.background = background, .premultiplied = true};
    assert_succeeds(twotri_scene_capture(scene, view, &options, picture.pixels, &error));
    return picture;
}

bool colors_are_near(twotri_color a, twotri_color b, int tolerance) {
    return abs(a.r - b.r) <= tolerance && abs(a.g - b.g) <= tolerance && abs(a.b - b.b) <= tolerance &&
           abs(a.a - b.a) <= tolerance;
}

static void save(struct source_line where, const char *role, const struct picture *picture) {
    char path[256];
    snprintf(path, sizeof path, "%s-%s.png", where.function, role);
    twotri_image_desc desc = {.pixels = picture->pixels, .width = picture->width, .height = picture->height};
    twotri_error error;
    print_error("%s\n", twotri_png_save(path, &desc, &error) ? path : error.message);
}

static void save_all(struct source_line where, const struct picture *actual, const struct picture *expected,
                     const struct picture *difference) {
    save(where, "actual", actual);
    save(where, "expected", expected);
    save(where, "diff", difference);
}

static _Noreturn void fail_at_pixel(struct source_line where, int32_t x, int32_t y, twotri_color is,
                                    twotri_color ought) {
    check_fail(where.file, where.line, "pixel (%d, %d) is (%d, %d, %d, %d) and should be (%d, %d, %d, %d)", x, y, is.r,
               is.g, is.b, is.a, ought.r, ought.g, ought.b, ought.a);
}

void check_pictures(struct source_line where, int tolerance, const struct picture *actual,
                    const struct picture *expected) {
    if (actual->width != expected->width || actual->height != expected->height) {
        check_fail(where.file, where.line, "the picture is %dx%d and should be %dx%d", actual->width, actual->height,
                   expected->width, expected->height);
    }
    struct picture difference = picture_create(actual->width, actual->height, (twotri_color){0, 0, 0, 255});
    twotri_cell first = {-1, -1};
    for (int32_t y = 0; y < actual->height; y++) {
        for (int32_t x = 0; x < actual->width; x++) {
            if (!colors_are_near(picture_get(actual, x, y), picture_get(expected, x, y), tolerance)) {
                picture_set(&difference, x, y, (twotri_color){255, 0, 0, 255});
                first = first.x < 0 ? (twotri_cell){x, y} : first;
            }
        }
    }
    if (first.x >= 0) {
        save_all(where, actual, expected, &difference);
        fail_at_pixel(where, first.x, first.y, picture_get(actual, first.x, first.y),
                      picture_get(expected, first.x, first.y));
    }
    picture_destroy(&difference);
}

void check_pixel(struct source_line where, int tolerance, const struct picture *picture, int32_t x, int32_t y,
                 twotri_color color) {
    if (!colors_are_near(picture_get(picture, x, y), color, tolerance)) {
        save(where, "actual", picture);
        fail_at_pixel(where, x, y, picture_get(picture, x, y), color);
    }
}

double check_reference(struct source_line where, const struct picture *actual, const twotri_map *map,
                       const twotri_view *view, twotri_color background) {
    assert_int_equal(actual->width, view->width);
    assert_int_equal(actual->height, view->height);
    struct picture expected = picture_create(view->width, view->height, (twotri_color){0});
    struct picture difference = picture_create(view->width, view->height, (twotri_color){0});
    twotri_capture_options options = {.background = background, .premultiplied = true};
    twotri_reference_pictures pictures = {actual->pixels, expected.pixels, difference.pixels};
    twotri_comparison result;
    assert_succeeds(twotri_reference_compare(map, view, &options, &pictures, &result, &error));
    if (!result.matches) {
        save_all(where, actual, &expected, &difference);
        check_fail(where.file, where.line, "%s The view is %dx%d at (%.17g, %.17g), zoom %.17g, turned %.17g.",
                   result.summary, view->width, view->height, view->center_x, view->center_y, view->zoom,
                   view->rotation);
    }
    picture_destroy(&expected);
    picture_destroy(&difference);
    return result.psnr;
}
