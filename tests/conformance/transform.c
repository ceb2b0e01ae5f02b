// The GPU and the reference share the view's transform, so it is held to the definition on its own.
#include "suite.h"

#include <math.h>
#include <support/random.h>

/// How far, in screen pixels, the transform's point for pixel (i, j) is from the definition's.
static long double error_at(const twotri_view *view, const twotri_transform *transform, int64_t i, int64_t j) {
    long double zoom = (long double)view->zoom * view->pixel_ratio;
    long double x = ((long double)i + 0.5L - view->width / 2.0L) / zoom;
    long double y = ((long double)j + 0.5L - view->height / 2.0L) / zoom;
    long double cosine = cosl(-view->rotation);
    long double sine = sinl(-view->rotation);
    // Both are measured from the transform's origin, which keeps every bit where long double is only a double.
    long double true_x = (view->center_x - (long double)transform->origin_x) + (x * cosine - y * sine);
    long double true_y = (view->center_y - (long double)transform->origin_y) + (x * sine + y * cosine);
    int64_t fixed_x = transform->start_x + i * transform->cosine + j * transform->sine;
    int64_t fixed_y = transform->start_y - i * transform->sine + j * transform->cosine;
    return zoom * hypotl(ldexpl((long double)fixed_x, -transform->shift) - true_x,
                         ldexpl((long double)fixed_y, -transform->shift) - true_y);
}

static twotri_view any_view(struct random *random) {
    twotri_view view = {.width = 8192, .height = 8192, .pixel_ratio = 1};
    if (random_chance(random, 60)) {
        view.width = random_int(random, 1, 8192);
        view.height = random_int(random, 1, 8192);
    }
    double farthest = ldexp(1, random_int(random, 0, 45)); // 2^30 cells of 2^15 pixels.
    twotri_point center = random_point(random, -farthest, farthest);
    view.center_x = center.x + random_real(random, 0, 1);
    view.center_y = center.y + 0.5;
    view.rotation = random_chance(random, 30) ? random_int(random, -8, 8) * PI / 4 : random_real(random, -100, 100);
    view.pixel_ratio = random_chance(random, 20) ? 1.25 : 1;
    view.zoom = exp2(random_chance(random, 30) ? random_int(random, -8, 8) : random_real(random, -8, 8));
    view.zoom /= view.pixel_ratio;
    return view;
}

TEST(transform_is_within_a_64th_of_a_pixel_in_every_corner_of_every_view) {
    struct random random = {suite.first_seed};
    long double worst = 0;
    for (int round = 0; round < 20000; round++) {
        twotri_view view = any_view(&random);
        twotri_transform transform;
        assert_succeeds(twotri_view_transform(&view, &transform, &error));
        // The error is affine, so it is largest in a corner.
        for (int corner = 0; corner < 4; corner++) {
            worst = fmaxl(worst, error_at(&view, &transform, (corner & 1) ? view.width - 1 : 0,
                                          (corner & 2) ? view.height - 1 : 0));
        }
        if (!(worst <= 1.0L / 64)) {
            fail_test("off by %g pixels at (%.17g, %.17g), zoom %.17g, turned %.17g", (double)worst, view.center_x,
                      view.center_y, view.zoom, view.rotation);
        }
    }
    print_message("the largest error is %.2g screen pixels\n", (double)worst);
}

TEST(screen_to_map_agrees_with_the_transform_and_map_to_screen_undoes_it) {
    struct random random = {suite.first_seed};
    for (int round = 0; round < 2000; round++) {
        twotri_view view = any_view(&random);
        view.center_x = fmod(view.center_x, 1e6);
        view.center_y = fmod(view.center_y, 1e6);
        twotri_transform transform;
        assert_succeeds(twotri_view_transform(&view, &transform, &error));
        twotri_point screen = {0.5 / view.pixel_ratio, 0.5 / view.pixel_ratio};
        twotri_point point = twotri_view_screen_to_map(&view, screen);
        double x = (double)transform.origin_x + ldexp((double)transform.start_x, -transform.shift);
        double y = (double)transform.origin_y + ldexp((double)transform.start_y, -transform.shift);
        assert_true(hypot(point.x - x, point.y - y) * view.zoom * view.pixel_ratio <= 1.0 / 64);
        twotri_point back = twotri_view_map_to_screen(&view, point);
        assert_true(hypot(back.x - screen.x, back.y - screen.y) < 1e-6);
    }
}

DEFINE_GROUP(transform, ENTRY(transform_is_within_a_64th_of_a_pixel_in_every_corner_of_every_view),
             ENTRY(screen_to_map_agrees_with_the_transform_and_map_to_screen_undoes_it));
