#include "map/view/fixed_axis.h"

#include "map/view/view.h"

/// A screen pixel is 2^18.5 to 2^19.5 units. That keeps the corners of an 8192-pixel viewport within 1/90 of a pixel,
/// and still lets 32 bits span a 4K screen at any angle.
#define LEAST_STEP 370727.6
#define DIAGONAL_OF_8192 11586.0

enum { MAX_SHIFT = 30 };

/// Whole pixels are split off before any rounding, so that a far place gives the same sums as a near one.
static struct fixed_axis make_axis(const twotri_view *view, double center, double shift, twotri_point direction,
                                   struct density density) {
    int64_t whole = floor64(center) - floor64(shift);
    double fraction = (center - floor(center)) - (shift - floor(shift));
    double per_pixel = (double)density.points / (double)density.pixels;
    int64_t rest = floor_mod(whole, density.pixels);
    double near = ((double)rest + fraction) * per_pixel;

    double scale = tti_view_scale(view) / per_pixel;
    double least_step = LEAST_STEP * fmin(16, fmax(1, hypot(view->width, view->height) / DIAGONAL_OF_8192));
    struct fixed_axis axis = {.origin = floor_div(whole, density.pixels) * density.points + floor64(near)};
    (void)frexp(least_step * scale, &axis.shift);
    axis.shift = (int)max64(0, min64(axis.shift, MAX_SHIFT));
    double unit = ldexp(1, axis.shift);
    axis.right = llround(direction.x * unit / scale);
    axis.down = llround(direction.y * unit / scale);
    axis.start = llround((near - floor(near)) * unit) +
                 floor_div((1 - (int64_t)view->width) * axis.right + (1 - (int64_t)view->height) * axis.down, 2);
    return axis;
}

struct fixed_axis tti_fixed_axis_across(const twotri_view *view, double shift, struct density density) {
    twotri_point direction = {cos(view->rotation), sin(view->rotation)};
    return make_axis(view, tti_view_center(view).x, shift, direction, density);
}

struct fixed_axis tti_fixed_axis_down(const twotri_view *view, double shift, struct density density) {
    twotri_point direction = {-sin(view->rotation), cos(view->rotation)};
    return make_axis(view, tti_view_center(view).y, shift, direction, density);
}
