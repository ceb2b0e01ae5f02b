#include "pack/projection.h"

#include "map/view/view.h"

enum { SCREEN_SHIFT = 8 };

struct projection tti_project_points(const twotri_view *view, twotri_point shift, struct density x, struct density y) {
    return (struct projection){tti_fixed_axis_across(view, shift.x, x), tti_fixed_axis_down(view, shift.y, y)};
}

struct projection tti_project_screen(void) {
    const int64_t unit = 1 << SCREEN_SHIFT;
    return (struct projection){{.start = unit / 2, .right = unit, .shift = SCREEN_SHIFT},
                               {.start = unit / 2, .down = unit, .shift = SCREEN_SHIFT}};
}

struct xy tti_fixed_axis_extremes(const struct fixed_axis *ramp, struct box pixels) {
    int64_t first = ramp->start + pixels.x0 * ramp->right + pixels.y0 * ramp->down;
    int64_t across = (box_width(pixels) - 1) * ramp->right, down = (box_height(pixels) - 1) * ramp->down;
    return (struct xy){first + min64(across, 0) + min64(down, 0), first + max64(across, 0) + max64(down, 0)};
}

struct affine tti_projection_affine(const struct projection *projection) {
    const struct fixed_axis *x = &projection->x, *y = &projection->y;
    struct affine sums = {(double)x->right, (double)x->down,  (double)y->right,
                          (double)y->down,  (double)x->start, (double)y->start};
    struct affine from_middles = affine_then(affine_moved(affine_scaling(1, 1), -0.5, -0.5), sums);
    return affine_then(from_middles, affine_scaling(ldexp(1, -x->shift), ldexp(1, -y->shift)));
}

bool twotri_view_transform(const twotri_view *view, twotri_transform *transform, twotri_error *error) {
    view = view_or_default(view);
    if (!tti_view_check(view, error)) {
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
