// An image's new pixels, a layer's clip and a cell's phase: how they are kept, refused and picked.
#include "fixtures.h"

static bool picks(const twotri_map *map, double x, double y, double time) {
    twotri_view view = {.width = 64, .height = 64, .center_x = 32, .center_y = 32, .time = time};
    return twotri_map_pick(map, &view, (twotri_point){x, y}, NULL);
}

static void new_pixels_replace_their_rectangle_and_no_more(void **state) {
    (void)state;
    const uint8_t before[3 * 3 * 4] = {0}, pixels[] = {1, 2, 3, 4, 5, 6, 7, 8};
    twotri_image *image = twotri_image_create(&(twotri_image_desc){.pixels = before, .width = 3, .height = 3}, NULL);
    assert_refused(twotri_image_set_pixels(image, (twotri_area){2, 0, 2, 1}, pixels, &error), "2x1 at (2, 0)");
    assert_refused(twotri_image_set_pixels(image, (twotri_area){0, -1, 1, 2}, pixels, &error), "not inside");
    assert_refused(twotri_image_set_pixels(image, (twotri_area){2, 2, -1, 1}, pixels, &error), "not inside");
    assert_refused(twotri_image_set_pixels(image, (twotri_area){1, 1, INT32_MAX, 1}, pixels, &error), "not inside");
    assert_refused(twotri_image_set_pixels(image, (twotri_area){0, 0, 1, 1}, NULL, &error), "NULL");
    assert_succeeds(twotri_image_set_pixels(image, (twotri_area){0}, pixels, &error));
    assert_memory_equal(twotri_image_describe(image)->pixels, before, sizeof before);

    assert_succeeds(twotri_image_set_pixels(image, (twotri_area){2, 1, 1, 2}, pixels, &error));
    const uint8_t after[sizeof before] = {[20] = 1, 2, 3, 4, [32] = 5, 6, 7, 8};
    assert_memory_equal(twotri_image_describe(image)->pixels, after, sizeof after);
    twotri_image_destroy(image);
}

static void a_clip_cuts_what_is_picked_and_stays_when_the_layer_moves(void **state) {
    twotri_map *map = *state;
    assert_succeeds(twotri_map_fill(map, 0, (twotri_area){0, 0, 4, 4}, 1, &error));
    twotri_layer_desc desc = {.clip = {10, 20, 5, -1}, .style.offset = {3, 3}};
    assert_refused(twotri_map_set_layer(map, 0, &desc, &error), "clip is 5x-1");
    desc.clip.height = 7;
    assert_succeeds(twotri_map_set_layer(map, 0, &desc, &error));
    assert_true(picks(map, 10, 20, 0) && picks(map, 14.9, 26.9, 0));
    assert_false(picks(map, 9.9, 20, 0) || picks(map, 10, 19.9, 0) || picks(map, 15, 26, 0) || picks(map, 14, 27, 0));
}

static void a_phase_stays_with_its_cell_and_gives_its_memory_back(void **state) {
    twotri_map *map = *state;
    assert_refused(twotri_map_set_phase(map, 0, 64, 0, 1, &error), "outside");
    assert_refused(twotri_map_set_phase(map, twotri_map_find_layer(map, "grass"), 0, 0, 1, &error), "has the name");
    assert_succeeds(twotri_map_set_phase(map, 0, 5, 6, 255, &error));
    put_tile(map, 0, 5, 6, 1);
    put_tile(map, 0, 5, 6, 0);
    assert_int_equal(twotri_map_phase(map, 0, 5, 6), 255);
    assert_int_equal(twotri_map_phase(map, 0, 6, 5), 0);
    assert_succeeds(twotri_map_set_phase(map, 0, 5, 6, 0, &error));
    assert_int_equal(twotri_map_chunks(map, 0, NULL, 0), 0);

    assert_succeeds(twotri_map_set_phase(map, 0, 5, 6, 3, &error));
    assert_succeeds(twotri_map_clear(map, 0, (twotri_area){5, 6, 1, 1}, &error));
    assert_int_equal(twotri_map_phase(map, 0, 5, 6), 0);
    assert_int_equal(twotri_map_chunks(map, 0, NULL, 0), 0);
}

static void picking_sees_the_frame_of_the_cells_phase(void **state) {
    twotri_map *map = *state;
    twotri_tileset *tileset = twotri_map_tileset(map, 0, NULL);
    const uint8_t nothing[16 * 16 * 4] = {0};
    const twotri_frame frames[] = {{0, 300}, {1, 100}};
    assert_succeeds(twotri_tileset_set_pixels(tileset, 1, nothing, &error));
    assert_succeeds(
        twotri_tileset_set_tile(tileset, 0, &(twotri_tile_desc){.frames = frames, .frame_count = 2}, &error));
    put_tile(map, 0, 0, 0, 1);
    assert_succeeds(twotri_map_set_phase(map, 0, 0, 0, 3, &error));
    assert_false(picks(map, 1, 1, 0.099) || picks(map, 1, 1, 0.4));
    assert_true(picks(map, 1, 1, 0.1) && picks(map, 1, 1, 0.399));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_pixels_replace_their_rectangle_and_no_more),
        MAP_TEST(a_clip_cuts_what_is_picked_and_stays_when_the_layer_moves),
        MAP_TEST(a_phase_stays_with_its_cell_and_gives_its_memory_back),
        MAP_TEST(picking_sees_the_frame_of_the_cells_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
