// usage: test_toolkits raylib|sdl3|imgui PROGRAM
// Holds an example's window to a picture made here: the toolkit's rectangles, and between them the CPU reference.
#include "examples/desktop.h"
#include "user.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAP ROOT "/tests/toolkits/still.tmx"

static const twotri_color BLACK = {0, 0, 0, 255}, NAVY = {40, 44, 72, 255}, MAGENTA = {255, 0, 255, 255};
static const twotri_color UNJUDGED = {0};
static const twotri_area SCREEN = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};

static const char *program;
static twotri_map *map;
static struct picture expected;

static int setup(void **state) {
    (void)state;
    assert_succeeds(map = twotri_map_load(MAP, NULL, &error));
    expected = picture_create(SCREEN_WIDTH, SCREEN_HEIGHT, UNJUDGED);
    user_set_density(1);
    return unsetenv("SDL_RENDER_DRIVER");
}

static int teardown(void **state) {
    picture_destroy(&expected);
    twotri_map_destroy(map);
    return desktop_teardown(state);
}

static bool shows_expected(const struct picture *screen) {
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            twotri_color color = picture_get(&expected, x, y);
            if (color.a != UNJUDGED.a && !colors_are_near(picture_get(screen, x, y), color, 2)) {
                return false;
            }
        }
    }
    return true;
}

static void close_and_expect_success(void) {
    desktop_close_windows();
    assert_int_equal(desktop_exit_code(), 0);
}

// Expects the view over navy, stretched by a whole factor to fill `area`.
static void expect_map(const twotri_view *view, twotri_area area) {
    struct picture picture = picture_paint(map, view, NAVY);
    int32_t scale = area.width / view->width;
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            picture_set(&expected, area.x + x, area.y + y, picture_get(&picture, x / scale, y / scale));
        }
    }
    picture_destroy(&picture);
}

static twotri_area grown(twotri_area area, int32_t margin) {
    return (twotri_area){area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin};
}

// Where a rectangle of the map is on the screen, if the view fills `viewport`.
static twotri_area on_screen(const twotri_view *view, twotri_area viewport, twotri_rect rect) {
    twotri_point at = twotri_view_map_to_screen(view, (twotri_point){rect.x, rect.y});
    return (twotri_area){viewport.x + (int32_t)lround(at.x), viewport.y + (int32_t)lround(at.y),
                         (int32_t)lround(rect.width * view->zoom), (int32_t)lround(rect.height * view->zoom)};
}

static twotri_rect box_of(twotri_cell cell) {
    return (twotri_rect){cell.x * 16, cell.y * 16, 16, 16};
}

// ---- raylib and SDL3 ------------------------------------------------------------------------------------------------

// Back to front: black, a navy plate, the map, the cell under the mouse, another plate, and the minimap.
static void point_at(twotri_cell cell, int density, int minimap_scale) {
    twotri_view view = {.width = SCREEN_WIDTH, .height = SCREEN_HEIGHT, .center_x = 96, .center_y = 56};
    view.zoom = 1.5 * density;
    expect_map(&view, SCREEN);
    twotri_area plate = on_screen(&view, SCREEN, (twotri_rect){-8, -8, 208, 128});
    picture_fill(&expected, (twotri_area){0, 0, SCREEN_WIDTH, plate.y}, BLACK);
    picture_fill(&expected, (twotri_area){0, plate.y + plate.height, SCREEN_WIDTH, plate.y}, BLACK);
    picture_fill(&expected, (twotri_area){0, 0, plate.x, SCREEN_HEIGHT}, BLACK);
    picture_fill(&expected, (twotri_area){plate.x + plate.width, 0, plate.x, SCREEN_HEIGHT}, BLACK);
    twotri_area marker = on_screen(&view, SCREEN, box_of(cell));
    picture_fill(&expected, marker, MAGENTA);

    twotri_view small = {.width = 120, .height = 80};
    twotri_view_fit(&small, twotri_map_canvas(map));
    twotri_area minimap = {8 * minimap_scale, 8 * minimap_scale, 120 * minimap_scale, 80 * minimap_scale};
    picture_fill(&expected, grown(minimap, 4 * minimap_scale), NAVY);
    expect_map(&small, minimap);

    desktop_move_mouse(marker.x + marker.width / 2, marker.y + marker.height / 2);
    desktop_wait_until(shows_expected);
}

static bool has_drawn(const struct picture *screen) {
    return colors_are_near(picture_get(screen, 10, 10), NAVY, 0);
}

static void check_world_and_minimap(int density, int minimap_scale) {
    user_set_density(density);
    desktop_start(program, MAP);
    desktop_wait_until(has_drawn);
    user_maximize_windows(); // On a dense screen, raylib's window starts larger than that.
    point_at((twotri_cell){5, 4}, density, minimap_scale);
    point_at((twotri_cell){9, 1}, density, minimap_scale);
    close_and_expect_success();
}

static void the_map_lies_between_the_toolkits_drawing_and_in_its_texture(void **state) {
    (void)state;
    check_world_and_minimap(1, 1);
}

static void the_map_follows_raylibs_camera_on_a_dense_screen(void **state) {
    (void)state;
    check_world_and_minimap(2, 2);
}

static void the_map_follows_sdls_display_scale(void **state) {
    (void)state;
    check_world_and_minimap(2, 1);
}

static void sdls_gles_back_end_gives_the_same_picture(void **state) {
    (void)state;
    assert_int_equal(setenv("SDL_RENDER_DRIVER", "opengles2", 1), 0);
    check_world_and_minimap(1, 1);
}

static void an_sdl_back_end_without_gl_fails_cleanly(void **state) {
    (void)state;
    assert_int_equal(setenv("SDL_RENDER_DRIVER", "software", 1), 0);
    desktop_start(program, MAP);
    assert_int_equal(desktop_exit_code(), 1);
}

// ---- Dear ImGui -----------------------------------------------------------------------------------------------------

static twotri_area panel;
static twotri_view panel_view;

static void expect_panel(void) {
    picture_fill(&expected, SCREEN, UNJUDGED);
    expect_map(&panel_view, panel);
}

// ImGui's version and style decide where the map is, so this looks for the navy behind it.
static bool shows_panel(const struct picture *screen) {
    int32_t left = SCREEN_WIDTH, top = SCREEN_HEIGHT, right = 0, bottom = 0;
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++) {
        for (int32_t x = 0; x < SCREEN_WIDTH; x++) {
            if (colors_are_near(picture_get(screen, x, y), NAVY, 0)) {
                left = x < left ? x : left;
                top = y < top ? y : top;
                right = x > right ? x : right;
                bottom = y;
            }
        }
    }
    panel = (twotri_area){left, top, right + 1 - left, bottom + 1 - top};
    if (panel.width < SCREEN_WIDTH / 2 || panel.height < SCREEN_HEIGHT / 2) {
        return false;
    }
    panel_view = (twotri_view){.width = panel.width, .height = panel.height};
    twotri_view_fit(&panel_view, twotri_map_canvas(map));
    panel_view.zoom *= 0.9;
    expect_panel();
    return shows_expected(screen);
}

// Moves the mouse to the middle of a cell, and gives its place in the panel.
static twotri_point move_to(twotri_cell cell) {
    twotri_area box = on_screen(&panel_view, panel, box_of(cell));
    int32_t x = box.x + box.width / 2, y = box.y + box.height / 2;
    desktop_move_mouse(x, y);
    return (twotri_point){x - panel.x, y - panel.y};
}

// Half magenta over the map. ImGui smooths its edge.
static void expect_marker(twotri_area marker) {
    twotri_area outer = grown(marker, 2), inner = grown(marker, -2);
    for (int32_t y = outer.y; y < outer.y + outer.height; y++) {
        for (int32_t x = outer.x; x < outer.x + outer.width; x++) {
            twotri_color under = picture_get(&expected, x, y);
            twotri_color mix = {(uint8_t)(under.r / 2 + 128), under.g / 2, (uint8_t)(under.b / 2 + 128), 255};
            bool inside = x >= inner.x && x < inner.x + inner.width && y >= inner.y && y < inner.y + inner.height;
            picture_set(&expected, x, y, inside ? mix : UNJUDGED);
        }
    }
}

static void expect_plain_panel_after(const char *actions) {
    expect_panel();
    user_act(actions);
    desktop_wait_until(shows_expected);
}

static void click(twotri_cell at, const twotri_cell *picked) {
    expect_panel();
    if (picked) {
        expect_marker(on_screen(&panel_view, panel, box_of(*picked)));
    }
    move_to(at);
    user_act("click 1");
    desktop_wait_until(shows_expected);
}

static void a_click_on_the_panel_picks_the_tile_that_shows_there(void **state) {
    (void)state;
    desktop_start(program, MAP);
    desktop_wait_until(shows_panel);
    click((twotri_cell){2, 1}, &(twotri_cell){2, 1});
    click((twotri_cell){5, 3}, &(twotri_cell){5, 4}); // The crown of the tree that stands there.
    click((twotri_cell){10, 6}, NULL);

    // Once the wheel's zoom shows, ImGui has seen the right button go down, or up, too.
    twotri_point mouse = move_to((twotri_cell){3, 2});
    twotri_view_zoom_about(&panel_view, mouse, 1.25);
    expect_plain_panel_after("mousedown 3 click 4");
    twotri_view_pan(&panel_view, (twotri_point){-30, 20});
    expect_plain_panel_after("mousemove_relative -- -30 20");
    twotri_view_zoom_about(&panel_view, (twotri_point){mouse.x - 30, mouse.y + 20}, 1.25);
    expect_plain_panel_after("mouseup 3 click 4");
    click((twotri_cell){6, 1}, &(twotri_cell){6, 1});
    close_and_expect_success();
}

// ---------------------------------------------------------------------------------------------------------------------

static void a_missing_map_fails_cleanly(void **state) {
    (void)state;
    desktop_start(program, ROOT "/assets/absent.tmx");
    assert_int_equal(desktop_exit_code(), 1);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

int main(int argc, char **argv) {
    const struct CMUnitTest raylib[] = {
        TEST(the_map_lies_between_the_toolkits_drawing_and_in_its_texture),
        TEST(the_map_follows_raylibs_camera_on_a_dense_screen),
        TEST(a_missing_map_fails_cleanly),
    };
    const struct CMUnitTest sdl3[] = {
        TEST(the_map_lies_between_the_toolkits_drawing_and_in_its_texture),
        TEST(the_map_follows_sdls_display_scale),
        TEST(sdls_gles_back_end_gives_the_same_picture),
        TEST(an_sdl_back_end_without_gl_fails_cleanly),
        TEST(a_missing_map_fails_cleanly),
    };
    const struct CMUnitTest imgui[] = {
        TEST(a_click_on_the_panel_picks_the_tile_that_shows_there),
        TEST(a_missing_map_fails_cleanly),
    };
    const char *toolkit = argc == 3 ? argv[1] : "";
    program = argv[argc - 1];
    if (strcmp(toolkit, "raylib") == 0) {
        return cmocka_run_group_tests(raylib, NULL, NULL);
    }
    if (strcmp(toolkit, "sdl3") == 0) {
        return cmocka_run_group_tests(sdl3, NULL, NULL);
    }
    if (strcmp(toolkit, "imgui") == 0) {
        return cmocka_run_group_tests(imgui, NULL, NULL);
    }
    fputs("usage: test_toolkits raylib|sdl3|imgui PROGRAM\n", stderr);
    return 2;
}
