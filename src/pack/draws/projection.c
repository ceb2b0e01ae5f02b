#include "pack/draws/projection.h"

#include "map/view/view.h"

enum { SCREEN_SHIFT = 8 };

struct projection tti_project_pixels(const twotri_view *view, twotri_point shift) {
    return (struct projection){tti_fixed_axis_across(view, shift.x, MAP_PIXELS),
                               tti_fixed_axis_down(view, shift.y, MAP_PIXELS)};
}

struct projection tti_project_screen(void) {
    const int64_t unit = 1 << SCREEN_SHIFT;
    return (struct projection){{.start = unit / 2, .right = unit, .shift = SCREEN_SHIFT},
                               {.start = unit / 2, .down = unit, .shift = SCREEN_SHIFT}};
}

struct affine tti_projection_affine(const struct projection *projection) {
    const struct fixed_axis *x = &projection->x, *y = &projection->y;
    struct affine to_fixed = {(double)x->right, (double)x->down,  (double)y->right,
                              (double)y->down,  (double)x->start, (double)y->start};
    struct affine from_middles = affine_then(affine_moved(affine_scaling(1, 1), -0.5, -0.5), to_fixed);
    return affine_then(from_middles, affine_scaling(ldexp(1, -x->shift), ldexp(1, -y->shift)));
}

bool twotri_view_transform(const twotri_view *view, twotri_transform *transform, twotri_error *error) {
    view = view_or_default(view);
    if (!tti_view_check(view, error)) {
        return false;
    }
    struct projection projection = tti_project_pixels(view, (twotri_point){0, 0});
    *transform = (twotri_transform){.origin_x = projection.x.origin,
                                    .origin_y = projection.y.origin,
                                    .start_x = projection.x.start,
                                    .start_y = projection.y.start,
                                    .cosine = (int32_t)projection.x.right,
                                    .sine = (int32_t)projection.x.down,
                                    .shift = projection.x.shift};
    return true;
}
