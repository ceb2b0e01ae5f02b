#include "fixtures.h"

static twotri_rect canvas_of(twotri_map_desc desc) {
    twotri_map *map = make_bare_map(desc);
    twotri_rect canvas = twotri_map_canvas(map);
    twotri_map_destroy(map);
    return canvas;
}

static void canvas_is_the_box_round_all_cells(void **state) {
    (void)state;
    twotri_map_desc desc = {.width = 5, .height = 3, .cell_width = 32, .cell_height = 16};
    assert_rect(canvas_of(desc), 0, 0, 160, 48);
    desc.orientation = TWOTRI_ISOMETRIC;
    assert_rect(canvas_of(desc), 0, 0, 128, 64);
    desc.orientation = TWOTRI_STAGGERED;
    assert_rect(canvas_of(desc), 0, 0, 176, 32);
    desc.orientation = TWOTRI_HEXAGONAL;
    desc.hex_side = 12;
    desc.stagger_x = true;
    assert_rect(canvas_of(desc), 0, 0, 120, 56);
    desc.orientation = TWOTRI_OBLIQUE;
    desc.skew_x = 4;
    desc.skew_y = -2;
    assert_rect(canvas_of(desc), 0, -10, 172, 58);
}

static void single_shifted_row_is_framed_where_it_lies(void **state) {
    (void)state;
    twotri_map_desc desc = {.width = 2, .height = 1, .orientation = TWOTRI_STAGGERED, .stagger_even = true};
    assert_rect(canvas_of(desc), 8, 0, 32, 16);
}

static void given_canvas_wins(void **state) {
    (void)state;
    assert_rect(canvas_of((twotri_map_desc){.canvas = {-5, 6, 70, 80}}), -5, 6, 70, 80);
}

static void infinite_map_is_framed_by_the_blocks_of_16_that_hold_a_tile(void **state) {
    (void)state;
    twotri_map *map = make_map((twotri_map_desc){.width = 10, .height = 10, .infinite = true});
    assert_rect(twotri_map_canvas(map), 0, 0, 16, 16);
    put_tile(map, 0, -1, 17, 1);
    assert_rect(twotri_map_canvas(map), -256, 256, 256, 256);
    int hidden = add_layer(map, (twotri_layer_desc){.style.hidden = true});
    put_tile(map, hidden, 100000, 0, 1);
    assert_rect(twotri_map_canvas(map), -256, 0, 100032 * 16, 512);
    put_tile(map, hidden, 100000, 0, 0);
    assert_succeeds(twotri_map_set_value(map, 0, 500, 500, 1, &error));
    assert_rect(twotri_map_canvas(map), -256, 256, 256, 256);
    twotri_map_destroy(map);
}

static void blocks_loose_tiles_and_finer_layers_count_on_an_infinite_map(void **state) {
    (void)state;
    twotri_map *map = make_map((twotri_map_desc){.infinite = true});
    put_tile(map, add_layer(map, (twotri_layer_desc){.cell_width = 8, .cell_height = 8}), 16, 0, 1);
    assert_rect(twotri_map_canvas(map), 128, 0, 128, 128);
    assert_succeeds(twotri_map_set_block(map, 0, (twotri_block){16, 0, 2, 1}, &error));
    assert_succeeds(twotri_map_add_loose_tile(map, 0, &(twotri_loose_tile){.x = 200, .y = -1, .tile = 1}, &error));
    assert_rect(twotri_map_canvas(map), 0, -256, 512, 512);
    twotri_map_destroy(map);
}

static void oversize_tiles_and_objects_do_not_enlarge_it(void **state) {
    twotri_map *map = *state;
    give_tileset(map, make_sheet((twotri_tileset_desc){.tile_width = 96, .tile_height = 96}, 96, 96), 100);
    put_tile(map, 0, 63, 0, 100);
    int objects = add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER, .style.offset = {-50, 50}});
    assert_succeeds(twotri_map_add_object(map, objects, &(twotri_object){.x = -500, .tile = 100}, &error));
    assert_rect(twotri_map_canvas(map), 0, 0, 1024, 1024);
}

static void images_enlarge_it_where_they_do_not_repeat_and_then_offsets_do(void **state) {
    twotri_map *map = *state;
    twotri_image *image = make_image(100, 50);
    twotri_layer_desc desc = {.kind = TWOTRI_IMAGE_LAYER, .style.offset = {5000, 5000}};
    add_layer(map, desc);
    desc.image = image;
    desc.style = (twotri_style){.offset = {-10.5, 1000}, .hidden = true};
    desc.wrap_y = true;
    add_layer(map, desc);
    assert_rect(twotri_map_canvas(map), -11, 0, 1035, 1024);
    desc.wrap_y = false;
    desc.scale = (twotri_point){1, 2};
    add_layer(map, desc);
    assert_rect(twotri_map_canvas(map), -11, 0, 1035, 1100);
    int group = add_group(map, (twotri_group_desc){.style.offset = {-1, 2}});
    add_layer(map, (twotri_layer_desc){.group = group, .style.offset = {-1.2, 0.1}});
    add_layer(map, (twotri_layer_desc){.style.offset = {7, 1}});
    assert_rect(twotri_map_canvas(map), -14, 0, 1045, 1103);
    twotri_image_destroy(image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(canvas_is_the_box_round_all_cells),
        cmocka_unit_test(single_shifted_row_is_framed_where_it_lies),
        cmocka_unit_test(given_canvas_wins),
        cmocka_unit_test(infinite_map_is_framed_by_the_blocks_of_16_that_hold_a_tile),
        cmocka_unit_test(blocks_loose_tiles_and_finer_layers_count_on_an_infinite_map),
        MAP_TEST(oversize_tiles_and_objects_do_not_enlarge_it),
        MAP_TEST(images_enlarge_it_where_they_do_not_repeat_and_then_offsets_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
