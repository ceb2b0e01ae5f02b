#include "map/view.h"

/// A screen pixel is 2^18.5 to 2^19.5 units. That keeps the corners of an 8192-pixel viewport within 1/90 of a pixel,
/// and still lets 32 bits span a 4K screen at any angle.
#define LEAST_STEP 370727.6
#define DIAGONAL_OF_8192 11586.0

enum { MAX_SHIFT = 30 };

bool twotri_view_transform(const twotri_view *view, twotri_transform *transform, twotri_error *error) {
    view = view_or_default(view);
    if (!twotri_view_check(view, error)) {
        return false;
    }
    double scale = twotri_view_scale(view);
    double least_step = LEAST_STEP * fmin(16, fmax(1, hypot(view->width, view->height) / DIAGONAL_OF_8192));
    int shift = 0;
    (void)frexp(least_step * scale, &shift);
    shift = shift < MAX_SHIFT ? shift : MAX_SHIFT;
    double unit = ldexp(1, shift);
    int64_t cosine = llround(cos(view->rotation) * unit / scale);
    int64_t sine = llround(sin(view->rotation) * unit / scale);
    twotri_point center = twotri_view_center(view);
    int64_t across = 1 - (int64_t)view->width, down = 1 - (int64_t)view->height;
    *transform = (twotri_transform){
        .origin_x = floor64(center.x),
        .origin_y = floor64(center.y),
        .start_x = llround((center.x - floor(center.x)) * unit) + floor_div(across * cosine + down * sine, 2),
        .start_y = llround((center.y - floor(center.y)) * unit) + floor_div(down * cosine - across * sine, 2),
        .cosine = (int32_t)cosine,
        .sine = (int32_t)sine,
        .shift = shift};
    return true;
}
