#include "smooth.h"
#include "common/error.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/// Errors are root mean squares, out of 255. This is that of TWOTRI_REFERENCE_MIN_PSNR.
#define PLAIN_ERROR (255 * pow(10, -TWOTRI_REFERENCE_MIN_PSNR / 20))
/// Of the nearest filter's error. On black and white patterns, a right picture has up to 0.4 of it.
#define SHARE_OF_NEAREST 0.5
/// Cells of fewer screen pixels than this may show the first frame of their animation.
#define STILL_CELL 3.0

enum { BLOCK_SIDE = 8 };

struct smooth_pictures {
    int32_t width, height;
    bool premultiplied;
    const uint8_t *actual, *ideal, *nearest;
    const uint8_t *still; ///< The ideal with first frames, which is as good as the other; or NULL.
};

/// Sums over some pixels of how a picture differs from the ideal.
struct errors {
    double squares, channels[4];
};

static struct errors error_at(const struct smooth_pictures *images, const uint8_t *picture, const uint8_t *ideal,
                              size_t at) {
    struct errors errors = {0};
    for (size_t c = 0; c < 4; c++) {
        bool scales = c < 3 && !images->premultiplied;
        errors.channels[c] = picture[at + c] * (scales ? picture[at + 3] / 255.0 : 1) -
                             ideal[at + c] * (scales ? ideal[at + 3] / 255.0 : 1);
        errors.squares += errors.channels[c] * errors.channels[c];
    }
    return errors;
}

struct distance {
    double error;
    double cast; ///< The most that a channel is out on average.
};

static struct distance distance_in(const struct smooth_pictures *images, const uint8_t *picture, twotri_area area) {
    struct errors sum = {0};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            size_t at = 4 * ((size_t)y * (size_t)images->width + (size_t)x);
            struct errors errors = error_at(images, picture, images->ideal, at);
            if (images->still && picture == images->actual) {
                struct errors other = error_at(images, picture, images->still, at);
                errors = other.squares < errors.squares ? other : errors;
            }
            sum.squares += errors.squares;
            for (int c = 0; c < 4; c++) {
                sum.channels[c] += errors.channels[c];
            }
        }
    }
    double pixels = (double)area.width * area.height;
    struct distance distance = {sqrt(sum.squares / (4 * pixels)), 0};
    for (int c = 0; c < 4; c++) {
        distance.cast = fmax(distance.cast, fabs(sum.channels[c]) / pixels);
    }
    return distance;
}

static double decibels(double error) {
    return error > 0 ? 20 * log10(255 / error) : INFINITY;
}

/// The last block of a row or column overlaps the one before, so that all are whole.
static int32_t block_start(int32_t at, int32_t side, int32_t length) {
    return at + side > length ? length - side : at;
}

static bool blocks_are_right(const struct smooth_pictures *images, twotri_comparison *result) {
    twotri_area block = {.width = images->width < BLOCK_SIDE ? images->width : BLOCK_SIDE,
                         .height = images->height < BLOCK_SIDE ? images->height : BLOCK_SIDE};
    for (int32_t y = 0; y < images->height; y += BLOCK_SIDE) {
        for (int32_t x = 0; x < images->width; x += BLOCK_SIDE) {
            block.x = block_start(x, block.width, images->width);
            block.y = block_start(y, block.height, images->height);
            double error = distance_in(images, images->actual, block).error;
            double allowed = 2 * PLAIN_ERROR + SHARE_OF_NEAREST * distance_in(images, images->nearest, block).error;
            if (error > allowed) {
                snprintf(result->summary, sizeof result->summary,
                         "The PSNR against the ideal is %.1f dB, but the %dx%d pixels at (%d, %d) have %.1f dB, where "
                         "%.1f dB is needed.",
                         result->psnr, block.width, block.height, block.x, block.y, decibels(error), decibels(allowed));
                return false;
            }
        }
    }
    return true;
}

/// Whether the picture is far nearer to the ideal once it is moved by a pixel.
static bool is_shifted(const struct smooth_pictures *images) {
    twotri_area most = {0, 0, images->width - 1, images->height - 1};
    if (most.width < BLOCK_SIDE || most.height < BLOCK_SIDE) {
        return false;
    }
    double error = distance_in(images, images->actual, most).error;
    const size_t steps[] = {4, 4 * (size_t)images->width};
    for (int i = 0; i < 4; i++) {
        struct smooth_pictures moved = *images;
        moved.still = NULL;
        *(i < 2 ? &moved.actual : &moved.ideal) += steps[i % 2];
        if (2 * distance_in(&moved, moved.actual, most).error < error) {
            return true;
        }
    }
    return false;
}

static bool is_right(const struct smooth_pictures *images, twotri_comparison *result) {
    const twotri_area all = {0, 0, images->width, images->height};
    struct distance actual = distance_in(images, images->actual, all);
    struct distance nearest = distance_in(images, images->nearest, all);
    double allowed = fmax(PLAIN_ERROR, actual.error > PLAIN_ERROR ? SHARE_OF_NEAREST * nearest.error : 0);
    snprintf(result->summary, sizeof result->summary, "The PSNR against the ideal is %.1f dB; %.1f dB is needed%s.",
             decibels(actual.error), decibels(allowed), allowed > PLAIN_ERROR ? " for art as fine as this" : "");
    if (actual.error > allowed) {
        return false;
    }
    // Fine art excuses blur and moire, but not a picture that is too dark or in the wrong place.
    bool has_cast = actual.cast > PLAIN_ERROR + SHARE_OF_NEAREST * nearest.cast;
    if (actual.error > PLAIN_ERROR && (has_cast || is_shifted(images))) {
        snprintf(result->summary, sizeof result->summary, "The PSNR against the ideal is %.1f dB, and %s.",
                 decibels(actual.error), has_cast ? "the mean colour is wrong" : "the picture is out by a pixel");
        return false;
    }
    return blocks_are_right(images, result);
}

static bool may_be_still(const twotri_map *map, const twotri_view *view) {
    const twotri_map_desc *desc = twotri_map_describe(map);
    double side = fmax(desc->cell_width, desc->cell_height);
    for (size_t position = 0; position < twotri_map_layer_count(map); position++) {
        const twotri_layer_desc *layer = twotri_map_layer(map, twotri_map_layer_at(map, position));
        side = layer->cell_width ? fmin(side, fmax(layer->cell_width, layer->cell_height)) : side;
    }
    double scale = (view->zoom != 0 ? view->zoom : 1) * (view->pixel_ratio != 0 ? view->pixel_ratio : 1);
    return view->time != 0 && side * scale < STILL_CELL;
}

bool smooth_compare(const twotri_map *map, const twotri_view *view, const twotri_capture_options *options,
                    const twotri_reference_pictures *pictures, twotri_comparison *result, twotri_error *error) {
    if (!twotri_reference_compare(map, view, options, pictures, result, error)) {
        return false;
    }
    bool is_part = options->part.width && options->part.height;
    struct smooth_pictures images = {.width = is_part ? options->part.width : view->width,
                                     .height = is_part ? options->part.height : view->height,
                                     .premultiplied = options->premultiplied,
                                     .actual = pictures->actual,
                                     .ideal = pictures->expected};
    size_t bytes = 4 * (size_t)images.width * (size_t)images.height;
    uint8_t *other = calloc(2, bytes);
    if (!other) {
        return error_set(error, TWOTRI_ERROR_MEMORY, "no memory for a picture of %dx%d", images.width, images.height);
    }
    twotri_view nearest = *view, at_start = *view;
    nearest.filter = TWOTRI_FILTER_NEAREST;
    at_start.time = 0;
    images.nearest = other;
    bool made = twotri_reference_draw(map, &nearest, options, other, error);
    result->matches = made && is_right(&images, result);
    if (made && !result->matches && may_be_still(map, view)) {
        uint8_t *still = other + bytes;
        images.still = still;
        made = twotri_reference_draw(map, &at_start, options, still, error);
        result->matches = made && is_right(&images, result);
    }
    free(other);
    return made;
}
