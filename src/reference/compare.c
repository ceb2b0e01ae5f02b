// The public functions: they paint block by block, and judge each block while its samples are at hand.
#include "allowance.h"
#include "gather.h"
#include "magnify.h"
#include "smooth.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <twotri_reference.h>

/// Texels to paint in the search of one pixel's allowance. Once a pixel is wrong the verdict stands, and fewer will do.
#define SEARCH_LIMIT (1 << 24)
#define SEARCH_LIMIT_AFTER_A_FAULT (1 << 12)

struct drawing {
    struct painter painter;
    twotri_capture_options options; ///< With `part` filled in.
    struct sample background;
    bool unproven; ///< The verdict rests on a search that gave up.
    twotri_reference_pictures pictures;
    twotri_comparison result;
    double squared_error;
};

static bool fail(twotri_error *error, twotri_error_code code, const char *message) {
    if (error) {
        error->code = code;
        snprintf(error->message, sizeof error->message, "%s", message);
    }
    return false;
}

static void premultiply(uint8_t pixel[4]) {
    for (int channel = 0; channel < 3; channel++) {
        pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
    }
}

static void unpremultiply(uint8_t pixel[4]) {
    for (int channel = 0; channel < 3; channel++) {
        pixel[channel] = (uint8_t)(pixel[3] ? (pixel[channel] * 255 + pixel[3] / 2) / pixel[3] : 0);
    }
}

static double squared_error(const uint8_t *a, const uint8_t *b, size_t pixel_count) {
    double sum = 0;
    for (size_t i = 0; i < pixel_count * 4; i++) {
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    }
    return sum;
}

static double decibels(double squared, size_t pixel_count) {
    return squared == 0 ? HUGE_VAL : 10 * log10(255.0 * 255 * 4 * (double)pixel_count / squared);
}

double twotri_reference_psnr(const uint8_t *a, const uint8_t *b, size_t pixel_count) {
    return decibels(squared_error(a, b, pixel_count), pixel_count);
}

static void note_wrong_pixel(struct drawing *drawing, int32_t x, int32_t y, const uint8_t *expected,
                             const uint8_t *actual) {
    twotri_comparison *result = &drawing->result;
    drawing->unproven =
        result->wrong_pixels == 0 ? drawing->painter.gave_up : drawing->unproven && drawing->painter.gave_up;
    if (result->wrong_pixels++ == 0 || y < result->first_y || (y == result->first_y && x < result->first_x)) {
        result->first_x = x;
        result->first_y = y;
        result->expected = (twotri_color){expected[0], expected[1], expected[2], expected[3]};
        result->actual = (twotri_color){actual[0], actual[1], actual[2], actual[3]};
    }
}

static void mark(uint8_t pixel[4], const uint8_t expected[4], bool right) {
    uint8_t grey = (uint8_t)((expected[0] + expected[1] + expected[2]) / 9);
    pixel[0] = right ? grey : 255;
    pixel[1] = pixel[2] = right ? grey : 0;
    pixel[3] = 255;
}

static void paint_block(struct drawing *drawing, const struct canvas *block) {
    struct painter *painter = &drawing->painter;
    for (size_t i = 0; i < tti_ref_sample_count(block->window); i++) {
        block->samples[i] = drawing->background;
    }
    tti_ref_enter_block(painter, block->window);
    bool smooth = painter->view.filter == TWOTRI_FILTER_SMOOTH;
    if (painter->magnified > 0) {
        tti_ref_paint_magnified(painter, block, smooth ? tti_ref_smooth_density(painter) : 1);
    }
    if (smooth) {
        tti_ref_paint_smooth(painter, block);
    } else {
        for (size_t i = painter->magnified; i < painter->planes.count; i++) {
            tti_ref_paint_plane(painter, block, (struct plane *)painter->planes.items + i, (struct selection){0});
        }
    }
}

/// Shapes are not smoothed, so a pixel whose centre is on the edge of one is right either way. This puts in `nearest`
/// the way that is nearer to `actual`.
static void move_edges(struct drawing *drawing, int64_t x, int64_t y, const uint8_t actual[4], uint8_t nearest[4]) {
    static const double margins[] = {-POSITION_TOLERANCE, POSITION_TOLERANCE, 0}; // The last puts the margin back.
    for (size_t i = 0; i < sizeof margins / sizeof *margins; i++) {
        for (size_t plane = 0; plane < drawing->painter.planes.count; plane++) {
            ((struct plane *)drawing->painter.planes.items)[plane].shape_margin = margins[i];
        }
        struct sample sample;
        uint8_t expected[4];
        paint_block(drawing, &(struct canvas){{x, y, x + 1, y + 1, 1}, &sample});
        tti_ref_round(&sample, expected);
        if (squared_error(expected, actual, 1) < squared_error(nearest, actual, 1)) {
            memcpy(nearest, expected, 4);
        }
    }
}

static void write_expected(const struct drawing *drawing, size_t at, const uint8_t expected[4]) {
    if (drawing->pictures.expected) {
        memcpy(drawing->pictures.expected + at, expected, 4);
        if (!drawing->options.premultiplied) {
            unpremultiply(drawing->pictures.expected + at);
        }
    }
}

/// `x` and `y` count from the part's top left.
static void finish_pixel(struct drawing *drawing, const struct sample *sample, int32_t x, int32_t y) {
    const twotri_area *part = &drawing->options.part;
    size_t at = ((size_t)y * (size_t)part->width + (size_t)x) * 4;
    uint8_t expected[4];
    tti_ref_round(sample, expected);
    write_expected(drawing, at, expected);
    if (!drawing->pictures.actual) {
        return;
    }
    uint8_t actual[4];
    memcpy(actual, drawing->pictures.actual + at, 4);
    if (!drawing->options.premultiplied) {
        premultiply(actual);
    }
    double squared = squared_error(expected, actual, 1);
    bool smooth = drawing->painter.view.filter == TWOTRI_FILTER_SMOOTH;
    if (smooth && drawing->painter.has_shapes && decibels(squared, 1) < TWOTRI_REFERENCE_MIN_PSNR) {
        move_edges(drawing, part->x + x, part->y + y, actual, expected);
        write_expected(drawing, at, expected);
        squared = squared_error(expected, actual, 1);
    }
    drawing->squared_error += squared;
    size_t search_limit = drawing->result.wrong_pixels == 0 ? SEARCH_LIMIT : SEARCH_LIMIT_AFTER_A_FAULT;
    bool right = smooth ? decibels(squared, 1) >= TWOTRI_REFERENCE_MIN_PSNR
                        : squared == 0 || tti_ref_agrees(sample, actual) ||
                              tti_ref_allowed(&drawing->painter, part->x + x, part->y + y, &drawing->background, actual,
                                              search_limit);
    if (!right) {
        note_wrong_pixel(drawing, x, y, expected, actual);
    }
    if (drawing->pictures.difference) {
        mark(drawing->pictures.difference + at, expected, right);
    }
}

static void finish_block(struct drawing *drawing, const struct canvas *block) {
    paint_block(drawing, block);
    const struct sample *sample = block->samples;
    for (int64_t y = block->window.top; y < block->window.bottom; y++) {
        for (int64_t x = block->window.left; x < block->window.right; x++) {
            finish_pixel(drawing, sample++, (int32_t)(x - drawing->options.part.x),
                         (int32_t)(y - drawing->options.part.y));
        }
    }
}

static void paint_blocks(struct drawing *drawing) {
    struct painter *painter = &drawing->painter;
    const twotri_area *part = &drawing->options.part;
    int64_t right = (int64_t)part->x + part->width;
    int64_t bottom = (int64_t)part->y + part->height;
    int side = BLOCK_SIDE / (painter->view.filter == TWOTRI_FILTER_SMOOTH ? tti_ref_smooth_density(painter) : 1);
    struct list samples = {0};
    tti_ref_resize(&painter->memory, &samples, (size_t)side * (size_t)side, sizeof(struct sample));
    for (int64_t y = part->y; y < bottom; y += side) {
        for (int64_t x = part->x; x < right && !painter->memory.exhausted; x += side) {
            struct window window = {x, y, x + side < right ? x + side : right, y + side < bottom ? y + side : bottom,
                                    1};
            finish_block(drawing, &(struct canvas){window, samples.items});
        }
    }
    tti_ref_release(&painter->memory, &samples);
}

static bool take_options(struct drawing *drawing, const twotri_view *view, const twotri_capture_options *options) {
    if (options) {
        drawing->options = *options;
    }
    twotri_color color = drawing->options.background;
    uint8_t background[4] = {color.r, color.g, color.b, color.a};
    premultiply(background);
    for (int channel = 0; channel < 4; channel++) {
        drawing->background.color[channel] = background[channel] / 255.0;
    }
    twotri_area *part = &drawing->options.part;
    if (part->width == 0 || part->height == 0) {
        *part = (twotri_area){0, 0, view->width, view->height};
    }
    return part->x >= 0 && part->y >= 0 && part->width >= 0 && part->height >= 0 &&
           (int64_t)part->x + part->width <= view->width && (int64_t)part->y + part->height <= view->height;
}

static bool run(struct drawing *drawing, const twotri_map *map, const twotri_view *view,
                const twotri_capture_options *options, twotri_error *error) {
    twotri_view upright = view ? *view : (twotri_view){0};
    upright.x = upright.y = 0;
    upright.top_down = false;
    if (!map) {
        return fail(error, TWOTRI_ERROR_ARGUMENT, "The reference needs a map.");
    }
    for (size_t i = 0; upright.sprites && i < twotri_sprites_count(upright.sprites); i++) {
        const twotri_sprite *sprite = twotri_sprites_get(upright.sprites, i);
        if (sprite->texture != 0 && !sprite->image) {
            return fail(
                error, TWOTRI_ERROR_UNSUPPORTED,
                "The reference cannot read a sprite's GL texture, and needs a copy of it as the sprite's image.");
        }
    }
    if (!tti_ref_painter_init(&drawing->painter, map, &upright, error)) {
        return false;
    }
    bool fits = take_options(drawing, &upright, options);
    if (fits) {
        paint_blocks(drawing);
    }
    tti_ref_painter_free(&drawing->painter);
    if (!fits) {
        return fail(error, TWOTRI_ERROR_ARGUMENT, "The part does not lie within the view.");
    }
    return !drawing->painter.memory.exhausted || fail(error, TWOTRI_ERROR_MEMORY, "The reference ran out of memory.");
}

bool twotri_reference_draw(const twotri_map *map, const twotri_view *view, const twotri_capture_options *options,
                           uint8_t *pixels, twotri_error *error) {
    if (!pixels) {
        return fail(error, TWOTRI_ERROR_ARGUMENT, "The reference needs pixels to paint.");
    }
    return run(&(struct drawing){.pictures.expected = pixels}, map, view, options, error);
}

static void conclude(twotri_comparison *result, twotri_filter filter, size_t pixel_count, bool unproven) {
    twotri_color is = result->actual;
    twotri_color ought = result->expected;
    result->matches =
        filter == TWOTRI_FILTER_SMOOTH ? result->psnr >= TWOTRI_REFERENCE_MIN_PSNR : !result->wrong_pixels;
    if (filter == TWOTRI_FILTER_SMOOTH) {
        snprintf(result->summary, sizeof result->summary, "The PSNR against the ideal is %.1f dB; %.0f dB is needed.",
                 result->psnr, TWOTRI_REFERENCE_MIN_PSNR);
    } else if (result->matches) {
        snprintf(result->summary, sizeof result->summary, "All %.0f pixels are right.", (double)pixel_count);
    } else {
        snprintf(result->summary, sizeof result->summary,
                 "%.0f of %.0f pixels are wrong; the first, at (%d, %d), is (%d, %d, %d, %d) and should be "
                 "(%d, %d, %d, %d).%s",
                 (double)result->wrong_pixels, (double)pixel_count, result->first_x, result->first_y, is.r, is.g, is.b,
                 is.a, ought.r, ought.g, ought.b, ought.a,
                 unproven ? " Too many colours are allowed there to try them all." : "");
    }
}

bool twotri_reference_compare(const twotri_map *map, const twotri_view *view, const twotri_capture_options *options,
                              const twotri_reference_pictures *pictures, twotri_comparison *result,
                              twotri_error *error) {
    if (!pictures || !pictures->actual || !result) {
        return fail(error, TWOTRI_ERROR_ARGUMENT,
                    "The comparison needs a picture to judge and a place for its result.");
    }
    struct drawing drawing = {.pictures = *pictures};
    if (!run(&drawing, map, view, options, error)) {
        return false;
    }
    size_t pixel_count = (size_t)drawing.options.part.width * (size_t)drawing.options.part.height;
    drawing.result.psnr = decibels(drawing.squared_error, pixel_count);
    conclude(&drawing.result, drawing.painter.view.filter, pixel_count, drawing.unproven);
    *result = drawing.result;
    return true;
}
