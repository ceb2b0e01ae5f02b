#include "framing.h"
#include "picture.h"

#include <math.h>

// Keeps 100 * 0.29, and the sine of a half turn, from costing or adding a pixel.
static const double ROUNDING_SLACK = 1e-6;

static twotri_point turned_extent(twotri_rect rect, double rotation) {
    double cosine = fabs(cos(rotation));
    double sine = fabs(sin(rotation));
    return (twotri_point){rect.width * cosine + rect.height * sine, rect.width * sine + rect.height * cosine};
}

// Rounded down, as Tiled's rasterizer does.
static double whole_pixels(double length) {
    return fmax(floor(length + ROUNDING_SLACK), 1);
}

static double zoom_to_fit(twotri_point extent, struct size box) {
    double zoom = fmin(box.width / fmax(extent.x, 1), box.height / fmax(extent.y, 1));
    return fmin(zoom, TWOTRI_MAX_ZOOM);
}

twotri_point framing_center(const struct document *document, const struct options *options) {
    twotri_rect canvas = document->canvas;
    return options->has_center ? options->center
                               : (twotri_point){canvas.x + canvas.width / 2, canvas.y + canvas.height / 2};
}

bool framing_view(struct document *document, const struct options *options, twotri_view *view, twotri_error *error) {
    twotri_rect canvas = document->canvas;
    twotri_point center = framing_center(document, options);
    *view = (twotri_view){.center_x = center.x,
                          .center_y = center.y,
                          .zoom = options->zoom > 0 ? options->zoom : 1,
                          .rotation = fmod(options->degrees, 360) * DEGREE,
                          .time = options->time,
                          .filter = options->fit.width && !options->has_filter ? TWOTRI_FILTER_SMOOTH : options->filter,
                          .no_parallax = !options->size.width};
    document_set_view_layers(document, view);

    twotri_point extent = turned_extent(canvas, view->rotation);
    if (options->fit.width) {
        view->zoom = zoom_to_fit(extent, options->fit);
    }
    if (view->zoom < TWOTRI_MIN_ZOOM) {
        return error_set(error, TWOTRI_ERROR_LIMIT,
                         "%s: a map of %.0fx%.0f pixels does not fit in %dx%d even at the least zoom, 1/65536",
                         options->operands[0], canvas.width, canvas.height, options->fit.width, options->fit.height);
    }
    double width = options->size.width ? options->size.width : whole_pixels(extent.x * view->zoom);
    double height = options->size.width ? options->size.height : whole_pixels(extent.y * view->zoom);
    return framing_set_size(view, width, height, options->operands[0], error);
}

bool framing_set_size(twotri_view *view, double width, double height, const char *path, twotri_error *error) {
    if (!(width >= 1 && height >= 1 && width <= PICTURE_MAX_SIDE && height <= PICTURE_MAX_SIDE)) {
        return error_set(error, TWOTRI_ERROR_LIMIT, "%s: the picture would be %.0fx%.0f, but a side has 1 to %d pixels",
                         path, width, height, PICTURE_MAX_SIDE);
    }
    view->width = (int32_t)width;
    view->height = (int32_t)height;
    return true;
}
