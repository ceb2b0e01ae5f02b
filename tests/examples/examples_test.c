// Each example, unchanged, in a real window that fills the screen, against the CPU reference.
#include "desktop.h"

#include <math.h>
#include <stdlib.h>
#include <twotri_reference.h>

#define VILLAGE ROOT "/assets/village.tmx"

static const twotri_color BLACK = {0, 0, 0, 255};

// The examples run by the clock, so only the pixels that no animation changes can be judged.
static struct {
    twotri_map *map;
    twotri_view view;
    struct picture picture, still;
} expected;

static void expect(double zoom_factor, twotri_color background) {
    assert_succeeds(expected.map = twotri_map_load(VILLAGE, NULL, &error));
    twotri_view view = {.width = SCREEN_WIDTH, .height = SCREEN_HEIGHT};
    twotri_view_fit(&view, twotri_map_canvas(expected.map));
    view.zoom *= zoom_factor;
    expected.view = view;
    expected.picture = picture_paint(expected.map, &view, background);
    expected.still = picture_create(view.width, view.height, BLACK);
    for (int step = 1; step < 8; step++) {
        view.time = step * 0.15;
        struct picture later = picture_paint(expected.map, &view, background);
        for (int i = 0; i < view.width * view.height; i++) {
            int x = i % view.width, y = i / view.width;
            if (!colors_are_near(picture_get(&later, x, y), picture_get(&expected.picture, x, y), 0)) {
                picture_set(&expected.still, x, y, (twotri_color){0});
            }
        }
        picture_destroy(&later);
    }
}

static int teardown(void **state) {
    picture_destroy(&expected.picture);
    picture_destroy(&expected.still);
    twotri_map_destroy(expected.map);
    expected.map = NULL;
    return desktop_teardown(state);
}

// Whether the pixels from `nearest` to `furthest` away from `point` are the map's, and most of them could be judged.
static bool shows_map_around(const struct picture *screen, twotri_point point, double nearest, double furthest) {
    int judged = 0, moving = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            double distance = hypot(x - point.x, y - point.y);
            if (distance < nearest || distance > furthest) {
                continue;
            }
            if (picture_get(&expected.still, x, y).a == 0) {
                moving++;
            } else if (colors_are_near(picture_get(screen, x, y), picture_get(&expected.picture, x, y), 2)) {
                judged++;
            } else {
                return false;
            }
        }
    }
    return judged > moving;
}

static bool shows_map(const struct picture *screen) {
    return shows_map_around(screen, (twotri_point){0, 0}, 0, INFINITY);
}

static void run_until(const char *program, bool (*is_ready)(const struct picture *screen)) {
    desktop_start(program, VILLAGE);
    desktop_wait_until(is_ready);
}

static void close_and_expect_success(void) {
    desktop_close_windows();
    assert_int_equal(desktop_exit_code(), 0);
}

static bool matches_reference(const struct picture *screen) {
    // Searching the allowance of every pixel of a screen that is still black would take long.
    if (colors_are_near(picture_get(screen, SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2), BLACK, 0)) {
        return false;
    }
    twotri_comparison result;
    assert_succeeds(twotri_reference_compare(expected.map, &expected.view,
                                             &(twotri_capture_options){.background = BLACK},
                                             &(twotri_reference_pictures){.actual = screen->pixels}, &result, &error));
    return result.matches;
}

// Its shader works in floats, so a pixel on the very edge of a texel may take the next one. The reference allows that,
// to within 1/64 of a pixel, for a layer that does not lie on whole map pixels, so this one lies a hair beside them.
static void the_minimal_example_shows_the_island_near_and_far(void **state) {
    twotri_load_options sheet = {.atlas = ROOT "/assets/terrain.png", .tile_width = 16, .tile_height = 16};
    assert_succeeds(expected.map = twotri_map_load(ROOT "/assets/island.png", &sheet, &error));
    twotri_layer_desc layer = *twotri_map_layer(expected.map, 0);
    layer.style.offset.x = 1.0 / (1 << 20);
    assert_succeeds(twotri_map_set_layer(expected.map, 0, &layer, &error));

    const char *moments[] = {"2", "9"}; // At the second, the map's edges are in view.
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        double seconds = strtod(moments[i], NULL);
        expected.view =
            (twotri_view){.width = SCREEN_WIDTH, .height = SCREEN_HEIGHT, .center_x = 2048, .center_y = 2048};
        expected.view.zoom = exp2(2 * cos(seconds / 3) - 1);
        expected.view.rotation = seconds / 10;
        desktop_start(EXAMPLE_MINIMAL, moments[i]);
        desktop_wait_until(matches_reference);
        close_and_expect_success();
        desktop_teardown(state);
    }
}

static void the_first_program_of_the_manual_shows_the_map(void **state) {
    (void)state;
    expect(1, BLACK);
    run_until(EXAMPLE_FIRST, shows_map);
    close_and_expect_success();
}

static void the_glfw_example_shows_the_map(void **state) {
    (void)state;
    expect(1, BLACK);
    run_until(EXAMPLE_GLFW, shows_map);
    close_and_expect_success();
}

static void the_sdl2_example_shows_the_map(void **state) {
    (void)state;
    expect(1, BLACK);
    run_until(EXAMPLE_SDL2, shows_map);
    close_and_expect_success();
}

static bool shows_map_with_marker(const struct picture *screen) {
    twotri_point cell = twotri_map_cell_center(expected.map, TWOTRI_NO_LAYER, (twotri_cell){5, 4});
    twotri_point at = twotri_view_map_to_screen(&expected.view, cell);
    return colors_are_near(picture_get(screen, (int)at.x, (int)at.y), (twotri_color){255, 0, 255, 255}, 0) &&
           shows_map_around(screen, at, 14, INFINITY);
}

static void the_sfml_example_shows_the_map_between_sfmls_own_drawing(void **state) {
    (void)state;
    expect(0.9, (twotri_color){40, 44, 72, 255});
    run_until(EXAMPLE_SFML, shows_map_with_marker);
    close_and_expect_success();
}

static bool shows_lit_middle(const struct picture *screen) {
    return shows_map_around(screen, (twotri_point){400, 300}, 0, 40) &&
           colors_are_near(picture_get(screen, 150, 300), BLACK, 0);
}

static bool shows_lit_left_and_dim_middle(const struct picture *screen) {
    twotri_color lit = picture_get(&expected.picture, 400, 300);
    twotri_color dim = {(uint8_t)(lit.r * 40 / 255), (uint8_t)(lit.g * 56 / 255), (uint8_t)(lit.b * 150 / 255), 255};
    return shows_map_around(screen, (twotri_point){150, 300}, 0, 40) &&
           colors_are_near(picture_get(screen, 400, 300), dim, 2) &&
           colors_are_near(picture_get(screen, 650, 300), BLACK, 0);
}

static void the_fog_example_lights_the_mouse_and_remembers_where_it_was(void **state) {
    (void)state;
    expect(1, BLACK);
    run_until(EXAMPLE_FOG, shows_lit_middle);
    desktop_move_mouse(150, 300);
    desktop_wait_until(shows_lit_left_and_dim_middle);
    close_and_expect_success();
}

// The window is wider than the screen. The line of text at its foot is on a dark bar.
static bool shows_the_cove(const struct picture *screen) {
    return colors_are_near(picture_get(screen, 2, 530), (twotri_color){24, 20, 37, 255}, 0) &&
           !colors_are_near(picture_get(screen, 400, 300), BLACK, 8);
}

static void the_game_opens_in_a_window(void **state) {
    (void)state;
    desktop_start(EXAMPLE_GAME, ROOT "/assets");
    desktop_wait_until(shows_the_cove);
    close_and_expect_success();
}

static void every_example_fails_cleanly_on_a_missing_map(void **state) {
    const char *programs[] = {EXAMPLE_FIRST, EXAMPLE_GLFW, EXAMPLE_SDL2, EXAMPLE_SFML, EXAMPLE_FOG, EXAMPLE_GAME};
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        desktop_start(programs[i], ROOT "/assets/absent.tmx");
        assert_int_equal(desktop_exit_code(), 1);
        desktop_teardown(state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_minimal_example_shows_the_island_near_and_far, teardown),
        cmocka_unit_test_teardown(the_first_program_of_the_manual_shows_the_map, teardown),
        cmocka_unit_test_teardown(the_glfw_example_shows_the_map, teardown),
        cmocka_unit_test_teardown(the_sdl2_example_shows_the_map, teardown),
        cmocka_unit_test_teardown(the_sfml_example_shows_the_map_between_sfmls_own_drawing, teardown),
        cmocka_unit_test_teardown(the_fog_example_lights_the_mouse_and_remembers_where_it_was, teardown),
        cmocka_unit_test_teardown(the_game_opens_in_a_window, teardown),
        cmocka_unit_test_teardown(every_example_fails_cleanly_on_a_missing_map, teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
