#include "fixtures.h"
#include "support/random.h"

static twotri_view random_view(struct random *random) {
    static const double ratios[] = {0, 1.25, 2, 2.5};
    twotri_view view = {0};
    view.x = random_int(random, 0, 50);
    view.y = random_int(random, 0, 50);
    view.width = random_int(random, 50, 400);
    view.height = random_int(random, 50, 400);
    view.center_x = random_real(random, -500, 500);
    view.center_y = random_real(random, -500, 500);
    view.zoom = pow(2, random_real(random, -2, 3));
    view.rotation = random_chance(random, 70) ? random_real(random, -7, 7) : 0;
    view.pixel_ratio = ratios[random_int(random, 0, 3)];
    view.framebuffer_height = random_chance(random, 50) ? 500 : 0;
    view.top_down = random_chance(random, 30);
    view.snap = random_chance(random, 40);
    return view;
}

/// The view as it would be if screen points were framebuffer pixels from the viewport's top left.
static twotri_view in_pixels(twotri_view view) {
    view.zoom *= view.pixel_ratio == 0 ? 1 : view.pixel_ratio;
    view.pixel_ratio = 0;
    view.framebuffer_height = 0;
    return view;
}

static void screen_point_follows_the_definition(void **state) {
    (void)state;
    twotri_view view = {.width = 200, .height = 100, .center_x = 50, .center_y = 70, .zoom = 2};
    assert_point(twotri_view_screen_to_map(&view, (twotri_point){0, 0}), 0, 45);
    assert_point(twotri_view_screen_to_map(&view, (twotri_point){120, 50}), 60, 70);
    view.rotation = PI / 2; // Turned clockwise, the map's top is at the screen's right.
    assert_point(twotri_view_screen_to_map(&view, (twotri_point){120, 50}), 50, 60);
    assert_point(twotri_view_map_to_screen(&view, (twotri_point){60, 70}), 100, 70);
}

static void null_view_is_the_default_view(void **state) {
    (void)state;
    assert_point(twotri_view_screen_to_map(NULL, (twotri_point){3, 4}), 3, 4);
    assert_point(twotri_view_map_to_screen(NULL, (twotri_point){3, 4}), 3, 4);
    assert_false(twotri_view_contains(NULL, (twotri_point){0, 0}));
}

static void map_to_screen_undoes_screen_to_map(void **state) {
    (void)state;
    struct random random = {1};
    for (int i = 0; i < 500; i++) {
        twotri_view view = random_view(&random);
        twotri_point screen = random_point(&random, -100, 500);
        assert_point(twotri_view_map_to_screen(&view, twotri_view_screen_to_map(&view, screen)), screen.x, screen.y);
    }
}

static void pixel_ratio_keeps_the_same_part_of_the_map(void **state) {
    (void)state;
    const double ratios[] = {1, 1.25, 2, 2.5};
    for (size_t i = 0; i < COUNT_OF(ratios); i++) {
        twotri_view view = {.width = (int32_t)(200 * ratios[i]),
                            .height = (int32_t)(100 * ratios[i]),
                            .center_x = 300,
                            .center_y = 200,
                            .pixel_ratio = ratios[i]};
        assert_point(twotri_view_screen_to_map(&view, (twotri_point){0, 0}), 200, 150);
        assert_point(twotri_view_screen_to_map(&view, (twotri_point){200, 100}), 400, 250);
        assert_true(twotri_view_contains(&view, (twotri_point){199.9, 99.9}));
        assert_false(twotri_view_contains(&view, (twotri_point){200, 50}));
    }
}

static void framebuffer_height_measures_from_the_window(void **state) {
    (void)state;
    twotri_view view = {.x = 40, .y = 20, .width = 100, .height = 60, .pixel_ratio = 2, .framebuffer_height = 200};
    assert_point(twotri_view_screen_to_map(&view, (twotri_point){20, 60}), -25, -15);
    assert_true(twotri_view_contains(&view, (twotri_point){20, 60}));
    assert_false(twotri_view_contains(&view, (twotri_point){19.9, 60}));
    assert_false(twotri_view_contains(&view, (twotri_point){20, 59.9}));
    assert_false(twotri_view_contains(&view, (twotri_point){20, 90}));
    assert_false(twotri_view_contains(&view, (twotri_point){NAN, 70}));
    view.top_down = true;
    assert_point(twotri_view_screen_to_map(&view, (twotri_point){20, 10}), -25, -15);
}

static void snapping_puts_map_pixels_on_whole_screen_pixels(void **state) {
    (void)state;
    twotri_view view = {.width = 101, .height = 50, .center_x = 10.5, .center_y = -3.5, .zoom = 3, .snap = true};
    assert_point(twotri_view_map_to_screen(&view, (twotri_point){11, -3}), 50, 25);
}

static void screen_to_map_agrees_with_the_shaders_transform(void **state) {
    (void)state;
    struct random random = {2};
    for (int n = 0; n < 500; n++) {
        twotri_view view = in_pixels(random_view(&random));
        twotri_cell at = random_cell(&random, (twotri_area){0, 0, view.width, view.height});
        twotri_transform t;
        assert_succeeds(twotri_view_transform(&view, &t, &error));
        double x = ldexp((double)(t.start_x + (int64_t)at.x * t.cosine + (int64_t)at.y * t.sine), -t.shift);
        double y = ldexp((double)(t.start_y - (int64_t)at.x * t.sine + (int64_t)at.y * t.cosine), -t.shift);
        twotri_point point = twotri_view_screen_to_map(&view, (twotri_point){at.x + 0.5, at.y + 0.5});
        assert_true(hypot((double)t.origin_x + x - point.x, (double)t.origin_y + y - point.y) * view.zoom < 1.0 / 64);
    }
}

/// How far the rectangle's corners stay inside the viewport, in pixels; negative if one is outside.
static double least_margin(twotri_view view, twotri_rect rect) {
    view = in_pixels(view);
    double margin = INFINITY;
    for (int i = 0; i < 4; i++) {
        twotri_point corner = {rect.x + (i & 1) * rect.width, rect.y + (i >> 1) * rect.height};
        twotri_point at = twotri_view_map_to_screen(&view, corner);
        margin = fmin(margin, fmin(fmin(at.x, view.width - at.x), fmin(at.y, view.height - at.y)));
    }
    return margin;
}

static void fitted_rectangle_touches_the_viewport_from_inside(void **state) {
    (void)state;
    twotri_view view = {.width = 400, .height = 100, .pixel_ratio = 2};
    twotri_view_fit(&view, (twotri_rect){10, 20, 50, 200});
    assert_point(((twotri_point){view.center_x, view.center_y}), 35, 120);
    assert_close(view.zoom, 0.25);
    struct random random = {3};
    for (int i = 0; i < 500; i++) {
        view = random_view(&random);
        twotri_point size = random_point(&random, 5, 3000);
        twotri_rect rect = {view.center_y, view.center_x, size.x, size.y};
        twotri_view_fit(&view, rect);
        assert_close(least_margin(view, rect), 0);
    }
}

static void fitting_to_nothing_keeps_the_zoom(void **state) {
    (void)state;
    twotri_view view = {.width = 0, .height = 100, .zoom = 3};
    twotri_view_fit(&view, (twotri_rect){0, 0, 10, 10});
    view.width = 100;
    twotri_view_fit(&view, (twotri_rect){7, 8, 0, 0});
    twotri_view_fit(&view, (twotri_rect){NAN, 0, 10, 10});
    assert_point(((twotri_point){view.center_x, view.center_y}), 7, 8);
    assert_close(view.zoom, 3);
}

static void zooming_keeps_the_point_under_the_cursor(void **state) {
    (void)state;
    struct random random = {4};
    for (int i = 0; i < 500; i++) {
        twotri_view view = random_view(&random);
        view.snap = false;
        twotri_point screen = random_point(&random, 0, 200);
        twotri_point before = twotri_view_screen_to_map(&view, screen);
        double zoom = view.zoom;
        twotri_view_zoom_about(&view, screen, 1.7);
        assert_close(view.zoom, zoom * 1.7);
        assert_point(twotri_view_screen_to_map(&view, screen), before.x, before.y);
    }
}

static void zooming_a_snapped_view_in_and_out_does_not_drift(void **state) {
    (void)state;
    twotri_view view = {.width = 101, .height = 77, .center_x = 5.3, .center_y = 9.6, .snap = true};
    twotri_view_zoom_about(&view, (twotri_point){13, 60}, 3);
    twotri_view_zoom_about(&view, (twotri_point){13, 60}, 1.0 / 3);
    twotri_view_zoom_about(&view, (twotri_point){13, 60}, NAN);
    assert_point(((twotri_point){view.center_x, view.center_y}), 5.3, 9.6);
}

static void zoom_stops_where_a_draw_still_accepts_it(void **state) {
    (void)state;
    for (int percent = 50; percent <= 400; percent++) {
        twotri_view view = {.width = 100, .height = 100, .pixel_ratio = percent / 100.0};
        twotri_transform transform;
        twotri_view_zoom_about(&view, (twotri_point){0, 0}, 1e30);
        assert_succeeds(twotri_view_transform(&view, &transform, &error));
        assert_close(view.zoom * view.pixel_ratio, TWOTRI_MAX_ZOOM);
        twotri_view_fit(&view, (twotri_rect){0, 0, 1e12, 1e12});
        assert_succeeds(twotri_view_transform(&view, &transform, &error));
        assert_close(view.zoom * view.pixel_ratio, TWOTRI_MIN_ZOOM);
    }
}

static void clamping_moves_only_as_far_as_needed_and_centres_what_is_too_small(void **state) {
    (void)state;
    twotri_view view = {.width = 200, .height = 100, .center_x = -50, .center_y = 300, .zoom = 2};
    twotri_view_clamp(&view, (twotri_rect){0, 0, 1000, 1000});
    assert_point(((twotri_point){view.center_x, view.center_y}), 50, 300);
    twotri_view_clamp(&view, (twotri_rect){10, 0, 60, 200});
    assert_point(((twotri_point){view.center_x, view.center_y}), 40, 175);
}

static void clamped_view_shows_nothing_outside(void **state) {
    (void)state;
    struct random random = {5};
    const twotri_rect rect = {-100.3, 50.6, 4000, 4000};
    for (int n = 0; n < 500; n++) {
        twotri_view view = random_view(&random);
        view.center_x *= 20;
        view.center_y *= 20;
        twotri_view_clamp(&view, rect);
        view = in_pixels(view);
        for (int i = 0; i < 4; i++) {
            twotri_point at =
                twotri_view_screen_to_map(&view, (twotri_point){(i & 1) * view.width, (i >> 1) * view.height});
            assert_close(at.x, fmin(fmax(at.x, rect.x), rect.x + rect.width));
            assert_close(at.y, fmin(fmax(at.y, rect.y), rect.y + rect.height));
        }
    }
}

static void letterbox_takes_the_largest_whole_scale(void **state) {
    (void)state;
    twotri_view view = {.center_x = 160, .center_y = 90, .pixel_ratio = 2};
    twotri_view_letterbox(&view, 1000, 700, 320, 180);
    assert_rect(((twotri_rect){view.x, view.y, view.width, view.height}), 20, 80, 960, 540);
    assert_close(view.zoom, 1.5);
    assert_point(twotri_view_screen_to_map(&view, (twotri_point){10, 40}), 0, 0);
    assert_false(twotri_view_contains(&view, (twotri_point){250, 39}));
    twotri_view_letterbox(&view, 300, 100, 320, 180);
    assert_rect(((twotri_rect){view.x, view.y, view.width, view.height}), -10, -40, 320, 180);
}

static void matrix_puts_points_where_map_to_screen_does(void **state) {
    (void)state;
    struct random random = {6};
    for (int i = 0; i < 500; i++) {
        twotri_view view = random_view(&random);
        view.center_x += 16e9;
        view.rotation += 2000 * PI;
        twotri_point origin = {floor(view.center_x), floor(view.center_y)};
        twotri_point p = random_point(&random, -30, 30);
        float m[16];
        twotri_view_matrix(&view, origin, m);
        double clip_x = m[0] * p.x + m[4] * p.y + m[12];
        double clip_y = m[1] * p.x + m[5] * p.y + m[13];
        view = in_pixels(view);
        twotri_point at = twotri_view_map_to_screen(&view, (twotri_point){origin.x + p.x, origin.y + p.y});
        assert_true(fabs((1 + clip_x) * view.width / 2 - at.x) < 1e-3);
        assert_true(fabs((1 + (view.top_down ? clip_y : -clip_y)) * view.height / 2 - at.y) < 1e-3);
        assert_rect(((twotri_rect){m[3], m[7], m[14], m[15]}), 0, 0, 0, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(screen_point_follows_the_definition),
        cmocka_unit_test(null_view_is_the_default_view),
        cmocka_unit_test(map_to_screen_undoes_screen_to_map),
        cmocka_unit_test(pixel_ratio_keeps_the_same_part_of_the_map),
        cmocka_unit_test(framebuffer_height_measures_from_the_window),
        cmocka_unit_test(snapping_puts_map_pixels_on_whole_screen_pixels),
        cmocka_unit_test(screen_to_map_agrees_with_the_shaders_transform),
        cmocka_unit_test(fitted_rectangle_touches_the_viewport_from_inside),
        cmocka_unit_test(fitting_to_nothing_keeps_the_zoom),
        cmocka_unit_test(zooming_keeps_the_point_under_the_cursor),
        cmocka_unit_test(zooming_a_snapped_view_in_and_out_does_not_drift),
        cmocka_unit_test(zoom_stops_where_a_draw_still_accepts_it),
        cmocka_unit_test(clamping_moves_only_as_far_as_needed_and_centres_what_is_too_small),
        cmocka_unit_test(clamped_view_shows_nothing_outside),
        cmocka_unit_test(letterbox_takes_the_largest_whole_scale),
        cmocka_unit_test(matrix_puts_points_where_map_to_screen_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
