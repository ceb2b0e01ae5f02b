// Affine maps in doubles: floats would miss a 64th of a screen pixel on a large image at a high zoom.
#ifndef TWOTRI_BASE_AFFINE_H
#define TWOTRI_BASE_AFFINE_H

#include "base/numbers.h"

/// (u, v) goes to (xu * u + xv * v + x, yu * u + yv * v + y).
struct affine {
    double xu, xv, yu, yv, x, y;
};

static inline twotri_point affine_apply(struct affine a, double u, double v) {
    return (twotri_point){a.xu * u + a.xv * v + a.x, a.yu * u + a.yv * v + a.y};
}

/// `first`, then `second`.
static inline struct affine affine_then(struct affine first, struct affine second) {
    twotri_point origin = affine_apply(second, first.x, first.y);
    return (struct affine){second.xu * first.xu + second.xv * first.yu,
                           second.xu * first.xv + second.xv * first.yv,
                           second.yu * first.xu + second.yv * first.yu,
                           second.yu * first.xv + second.yv * first.yv,
                           origin.x,
                           origin.y};
}

static inline struct affine affine_scaling(double x, double y) {
    return (struct affine){.xu = x, .yv = y};
}

static inline struct affine affine_moved(struct affine a, double x, double y) {
    a.x += x;
    a.y += y;
    return a;
}

/// Clockwise. Quarter turns come out exact, so that they stay on whole pixels.
static inline struct affine affine_turning(double angle) {
    if (angle == 0) {
        return affine_scaling(1, 1);
    }
    double cosine = within(cos(angle), 1e-14) ? 0 : cos(angle);
    double sine = within(sin(angle), 1e-14) ? 0 : sin(angle);
    return (struct affine){cosine, -sine, sine, cosine, 0, 0};
}

static inline double affine_determinant(struct affine a) {
    return a.xu * a.yv - a.xv * a.yu;
}

/// Too thin to cover any point, or to invert.
static inline bool affine_is_flat(struct affine a) {
    return within(affine_determinant(a), 1e-18);
}

static inline struct affine affine_inverse(struct affine a) {
    double determinant = affine_determinant(a);
    struct affine inverse = {a.yv / determinant, -a.xv / determinant, -a.yu / determinant, a.xu / determinant, 0, 0};
    twotri_point origin = affine_apply(inverse, a.x, a.y);
    return affine_moved(inverse, -origin.x, -origin.y);
}

/// Whether each unit square goes to one whole pixel.
static inline bool affine_is_whole(struct affine a) {
    bool upright = fabs(a.xu) == 1 && fabs(a.yv) == 1 && a.xv == 0 && a.yu == 0;
    bool sideways = fabs(a.xv) == 1 && fabs(a.yu) == 1 && a.xu == 0 && a.yv == 0;
    return (upright || sideways) && a.x == floor(a.x) && a.y == floor(a.y);
}

/// The whole pixels round where the rectangle from (0, 0) to (width, height) goes.
static inline struct box affine_bounds(struct affine a, double width, double height) {
    double across_x = a.xu * width, down_x = a.xv * height, across_y = a.yu * width, down_y = a.yv * height;
    double middle_x = a.x + (across_x + down_x) / 2, half_x = (fabs(across_x) + fabs(down_x)) / 2;
    double middle_y = a.y + (across_y + down_y) / 2, half_y = (fabs(across_y) + fabs(down_y)) / 2;
    return (struct box){floor64(middle_x - half_x), floor64(middle_y - half_y), ceil64(middle_x + half_x),
                        ceil64(middle_y + half_y)};
}

#endif
