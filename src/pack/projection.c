#include "pack/projection.h"

#include "map/view.h"

/// A screen pixel is 2^18.5 to 2^19.5 units. That keeps the corners of an 8192-pixel viewport within 1/90 of a pixel,
/// and still lets 32 bits span a 4K screen at any angle.
#define LEAST_STEP 370727.6
#define DIAGONAL_OF_8192 11586.0

enum { MAX_SHIFT = 30, SCREEN_SHIFT = 8 };

/// Whole pixels are split off before any rounding, so that a far place gives the same sums as a near one.
static struct ramp make_ramp(const twotri_view *view, double center, double shift, twotri_point direction,
                             struct density density) {
    int64_t whole = floor64(center) - floor64(shift);
    double fraction = (center - floor(center)) - (shift - floor(shift));
    double per_pixel = (double)density.points / (double)density.pixels;
    int64_t rest = floor_mod(whole, density.pixels);
    double near = ((double)rest + fraction) * per_pixel;

    double scale = twotri_view_scale(view) / per_pixel;
    double least_step = LEAST_STEP * fmin(16, fmax(1, hypot(view->width, view->height) / DIAGONAL_OF_8192));
    struct ramp ramp = {.origin = floor_div(whole, density.pixels) * density.points + floor64(near)};
    (void)frexp(least_step * scale, &ramp.shift);
    ramp.shift = (int)max64(0, min64(ramp.shift, MAX_SHIFT));
    double unit = ldexp(1, ramp.shift);
    ramp.right = llround(direction.x * unit / scale);
    ramp.down = llround(direction.y * unit / scale);
    ramp.start = llround((near - floor(near)) * unit) +
                 floor_div((1 - (int64_t)view->width) * ramp.right + (1 - (int64_t)view->height) * ramp.down, 2);
    return ramp;
}

struct projection twotri_project_points(const twotri_view *view, twotri_point shift, struct density x,
                                        struct density y) {
    twotri_point center = twotri_view_center(view);
    double cosine = cos(view->rotation), sine = sin(view->rotation);
    return (struct projection){make_ramp(view, center.x, shift.x, (twotri_point){cosine, sine}, x),
                               make_ramp(view, center.y, shift.y, (twotri_point){-sine, cosine}, y)};
}

struct projection twotri_project_screen(void) {
    const int64_t unit = 1 << SCREEN_SHIFT;
    return (struct projection){{.start = unit / 2, .right = unit, .shift = SCREEN_SHIFT},
                               {.start = unit / 2, .down = unit, .shift = SCREEN_SHIFT}};
}

struct xy twotri_ramp_extremes(const struct ramp *ramp, struct box pixels) {
    int64_t first = ramp->start + pixels.x0 * ramp->right + pixels.y0 * ramp->down;
    int64_t across = (box_width(pixels) - 1) * ramp->right, down = (box_height(pixels) - 1) * ramp->down;
    return (struct xy){first + min64(across, 0) + min64(down, 0), first + max64(across, 0) + max64(down, 0)};
}

struct affine twotri_projection_affine(const struct projection *projection) {
    const struct ramp *x = &projection->x, *y = &projection->y;
    struct affine sums = {(double)x->right, (double)x->down,  (double)y->right,
                          (double)y->down,  (double)x->start, (double)y->start};
    struct affine from_middles = affine_then(affine_moved(affine_scaling(1, 1), -0.5, -0.5), sums);
    return affine_then(from_middles, affine_scaling(ldexp(1, -x->shift), ldexp(1, -y->shift)));
}

bool twotri_view_transform(const twotri_view *view, twotri_transform *transform, twotri_error *error) {
    view = view_or_default(view);
    if (!twotri_view_check(view, error)) {
        return false;
    }
    struct projection projection = project_pixels(view, (twotri_point){0, 0});
    *transform = (twotri_transform){.origin_x = projection.x.origin,
                                    .origin_y = projection.y.origin,
                                    .start_x = projection.x.start,
                                    .start_y = projection.y.start,
                                    .cosine = (int32_t)projection.x.right,
                                    .sine = (int32_t)projection.x.down,
                                    .shift = projection.x.shift};
    return true;
}
