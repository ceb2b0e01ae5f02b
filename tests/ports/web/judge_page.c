// usage: judge_page SCREENSHOT ISLAND ATLAS. The page was paused at 3 seconds, at a pixel ratio of 2.
#include "support/picture.h"

#include <math.h>

static void the_page_shows_the_island_turned_and_zoomed(void **state) {
    char **paths = *state;
    twotri_image *screenshot;
    twotri_map *map;
    twotri_load_options sheet = {.atlas = paths[2], .tile_width = 16, .tile_height = 16};
    assert_succeeds(screenshot = twotri_image_load(paths[0], NULL, &error));
    assert_succeeds(map = twotri_map_load(paths[1], &sheet, &error));
    const twotri_image_desc *desc = twotri_image_describe(screenshot);
    assert_true(desc->width >= 640);
    twotri_view view = {.width = desc->width, .height = desc->height, .center_x = 2048, .center_y = 2048};
    view.zoom = 2 + cos(0.6 * 3);
    view.rotation = 18 * acos(-1) / 180;
    view.pixel_ratio = 2;
    struct picture picture = {desc->width, desc->height, (uint8_t *)desc->pixels};
    assert_matches_reference(&picture, map, &view, (twotri_color){0, 0, 0, 255});
    twotri_map_destroy(map);
    twotri_image_destroy(screenshot);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_page_shows_the_island_turned_and_zoomed, argv + 1)};
    return argc == 4 ? cmocka_run_group_tests(tests, NULL, NULL) : 2;
}
