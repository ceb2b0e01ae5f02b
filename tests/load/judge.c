// usage: judge OURS.png EDITORS.png [MAP]. Exits with 0 if twotri's picture of a map is the editor's.
//
// Every pixel must agree, but for the rounding of blends. Tiled snaps an image that is scaled, turned or placed on half
// a pixel in a way of its own, so if MAP is given and has such images, a few pixels may match only a neighbour.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <support/picture.h>

enum { TOLERANCE = 3 };
/// Shares of the pixels that the editor drew.
static const double SCALED_SHARE = 1.0 / 100, TURNED_SHARE = 1.0 / 500, UNMATCHED_SHARE = 1.0 / 500;

/// Premultiplied, so that what cannot be seen does not count. Transparent outside the image.
static twotri_color pixel_at(const twotri_image_desc *image, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= image->width || y >= image->height) {
        return (twotri_color){0};
    }
    const uint8_t *pixel = image->pixels + (size_t)y * image->stride + 4 * (size_t)x;
    return (twotri_color){(uint8_t)((pixel[0] * pixel[3] + 127) / 255), (uint8_t)((pixel[1] * pixel[3] + 127) / 255),
                          (uint8_t)((pixel[2] * pixel[3] + 127) / 255), pixel[3]};
}

static bool is_found_nearby(twotri_color color, const twotri_image_desc *image, int32_t x, int32_t y) {
    for (int i = 0; i < 9; i++) {
        if (colors_are_near(color, pixel_at(image, x - 1 + i % 3, y - 1 + i / 3), TOLERANCE)) {
            return true;
        }
    }
    return false;
}

static bool is_on_half_pixel(double position) {
    return fabs(position - floor(position) - 0.5) <= 1.0 / 64;
}

/// The share of the pixels that may match only a neighbour.
static double share_that_may_move(const twotri_map *map) {
    const twotri_map_desc *desc = twotri_map_describe(map);
    if (desc->orientation == TWOTRI_ISOMETRIC && (desc->cell_width % 2 || desc->cell_height % 2)) {
        return 1;
    }
    double share = desc->orientation == TWOTRI_HEXAGONAL ? TURNED_SHARE : 0;
    for (size_t i = 0; twotri_map_tileset(map, i, NULL); i++) {
        share = twotri_tileset_describe(twotri_map_tileset(map, i, NULL))->fit_to_cell ? SCALED_SHARE : share;
    }
    for (int layer = 0; twotri_map_layer(map, layer); layer++) {
        twotri_point shift = twotri_map_layer_shift(map, layer, &(twotri_view){.no_parallax = true});
        if (is_on_half_pixel(shift.x) || is_on_half_pixel(shift.y)) {
            return 1;
        }
        for (size_t i = 0; i < twotri_map_object_count(map, layer); i++) {
            share = twotri_map_object(map, layer, i)->tile ? SCALED_SHARE : share;
        }
    }
    return share;
}

static bool agree(const twotri_image_desc *ours, const twotri_image_desc *editors, double may_move) {
    if (ours->width != editors->width || ours->height != editors->height) {
        printf("the canvas is %dx%d, and the editor's %dx%d\n", ours->width, ours->height, editors->width,
               editors->height);
        return false;
    }
    double drawn = 0;
    double different = 0;
    double unmatched = 0;
    twotri_cell first = {0};
    for (int32_t y = 0; y < ours->height; y++) {
        for (int32_t x = 0; x < ours->width; x++) {
            twotri_color our = pixel_at(ours, x, y);
            twotri_color their = pixel_at(editors, x, y);
            drawn += their.a > 0;
            if (!colors_are_near(our, their, TOLERANCE)) {
                first = different++ == 0 ? (twotri_cell){x, y} : first;
                unmatched += !is_found_nearby(our, editors, x, y) || !is_found_nearby(their, ours, x, y);
            }
        }
    }
    if (different > drawn * may_move || unmatched > drawn * UNMATCHED_SHARE) {
        printf("%.0f pixels differ; the first is (%d, %d)\n", different, first.x, first.y);
        return false;
    }
    return true;
}

int main(int count, char **arguments) {
    twotri_error error = {.message = "usage: judge OURS.png EDITORS.png [MAP]"};
    twotri_load_options options = {.limits.image_pixels = SIZE_MAX};
    twotri_image *ours = count > 2 ? twotri_image_load(arguments[1], &options, &error) : NULL;
    twotri_image *editors = ours ? twotri_image_load(arguments[2], &options, &error) : NULL;
    twotri_map *map = editors && count > 3 ? twotri_map_load(arguments[3], NULL, &error) : NULL;
    bool loaded = editors && (map || count == 3);
    if (!loaded) {
        puts(error.message);
    }
    bool same = loaded &&
                agree(twotri_image_describe(ours), twotri_image_describe(editors), map ? share_that_may_move(map) : 0);
    twotri_map_destroy(map);
    twotri_image_destroy(editors);
    twotri_image_destroy(ours);
    return same ? EXIT_SUCCESS : EXIT_FAILURE;
}
