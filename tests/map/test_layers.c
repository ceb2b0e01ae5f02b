// Maps, layers and groups.
#include "fixtures.h"

static void assert_order(const twotri_map *map, const int *layers, size_t count) {
    assert_int_equal(twotri_map_layer_count(map), count);
    for (size_t i = 0; i <= count; i++) {
        assert_int_equal(twotri_map_layer_at(map, i), i < count ? layers[i] : TWOTRI_NO_LAYER);
    }
}

static void impossible_map_is_refused(void **state) {
    (void)state;
    assert_refused(twotri_map_create(NULL, &error), "size");
    twotri_map_desc desc = {.width = 4, .cell_width = 8};
    assert_refused(twotri_map_create(&desc, &error), "4x0 cells");
    desc.height = 4;
    assert_refused(twotri_map_create(&desc, &error), "cell size is 8x0");
    desc.cell_height = desc.skew_x = desc.skew_y = 8;
    desc.orientation = TWOTRI_OBLIQUE;
    assert_refused(twotri_map_create(&desc, &error), "flattens");
    desc.orientation = TWOTRI_ORTHOGONAL;
    desc.parallax_origin.x = NAN;
    assert_refused(twotri_map_create(&desc, &error), "parallax origin");
}

static void notes_keep_their_kind_and_order(void **state) {
    assert_succeeds(twotri_map_add_note(*state, TWOTRI_NOTE_WARNING, "first", &error));
    assert_succeeds(twotri_map_add_note(*state, TWOTRI_NOTE_FILE, "a.png", &error));
    assert_succeeds(twotri_map_add_note(*state, TWOTRI_NOTE_WARNING, "second", &error));
    assert_refused(twotri_map_add_note(*state, TWOTRI_NOTE_FILE, NULL, &error), "text");
    assert_string_equal(twotri_map_note(*state, TWOTRI_NOTE_WARNING, 1), "second");
    assert_string_equal(twotri_map_note(*state, TWOTRI_NOTE_FILE, 0), "a.png");
    assert_null(twotri_map_note(*state, TWOTRI_NOTE_FILE, 1));
}

static void numbers_stay_with_their_layers_and_are_not_used_again(void **state) {
    twotri_map *map = *state;
    for (int layer = 1; layer <= 3; layer++) {
        assert_int_equal(add_layer(map, (twotri_layer_desc){0}), layer);
        put_tile(map, layer, 0, 0, (twotri_tile)layer);
    }
    assert_succeeds(twotri_map_move_layer(map, 3, 0, &error));
    assert_succeeds(twotri_map_move_layer(map, 0, 2, &error));
    assert_order(map, (int[]){3, 1, 0, 2}, 4);
    assert_succeeds(twotri_map_remove_layer(map, 3, &error));
    assert_int_equal(add_layer(map, (twotri_layer_desc){0}), 4);
    assert_refused(twotri_map_remove_layer(map, 3, &error), "no layer 3");
    assert_refused(twotri_map_move_layer(map, 1, 4, &error), "position 4");
    assert_order(map, (int[]){1, 0, 2, 4}, 4);
    assert_null(twotri_map_layer(map, 3));
    assert_int_equal(twotri_map_tile(map, 2, 0, 0), 2);
    assert_int_equal(twotri_map_tile(map, 4, 0, 0), 0);
}

static void name_finds_the_rearmost_layer(void **state) {
    int twin = add_layer(*state, (twotri_layer_desc){.name = "ground"});
    assert_int_equal(twotri_map_find_layer(*state, "ground"), 0);
    assert_succeeds(twotri_map_move_layer(*state, twin, 0, &error));
    assert_int_equal(twotri_map_find_layer(*state, "ground"), twin);
    assert_int_equal(twotri_map_find_layer(*state, "Ground"), TWOTRI_NO_LAYER);
    assert_int_equal(twotri_map_find_layer(*state, NULL), TWOTRI_NO_LAYER);
}

static void description_can_be_copied_changed_and_passed_back(void **state) {
    put_tile(*state, 0, 1, 1, 5);
    twotri_layer_desc desc = *twotri_map_layer(*state, 0);
    desc.style.transparency = 0.25;
    assert_succeeds(twotri_map_set_layer(*state, 0, &desc, &error));
    assert_string_equal(twotri_map_layer(*state, 0)->name, "ground");
    assert_string_equal(twotri_map_layer(*state, 0)->class_name, "");
    assert_close(twotri_map_layer(*state, 0)->style.transparency, 0.25);
    assert_int_equal(twotri_map_tile(*state, 0, 1, 1), 5);
}

static void refused_layer_changes_nothing_and_takes_no_number(void **state) {
    twotri_image *image = make_image(4, 4);
    const struct {
        twotri_layer_desc desc;
        const char *words;
    } faults[] = {
        {{.style.transparency = 1.5}, "transparency"},
        {{.style.offset = {NAN, 0}}, "offset"},
        {{.style.parallax_lag = {0, INFINITY}}, "parallax"},
        {{.group = 1}, "no group 1"},
        {{.image = image}, "only an image layer"},
        {{.cell_width = -1}, "cell size"},
        {{.kind = TWOTRI_IMAGE_LAYER, .image = image, .source = {2, 2, 3, 3}}, "not inside"},
        {{.kind = TWOTRI_IMAGE_LAYER, .scale = {2, 2}, .wrap_x = true}, "cannot wrap"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_refused(twotri_map_add_layer(*state, &faults[i].desc, NULL, &error), faults[i].words);
        assert_false(twotri_map_set_layer(*state, 0, &faults[i].desc, NULL));
    }
    assert_refused(twotri_map_set_layer(*state, 0, &(twotri_layer_desc){.cell_width = 8}, &error), "cannot change");
    assert_string_equal(twotri_map_layer(*state, 0)->name, "ground");
    assert_int_equal(add_layer(*state, (twotri_layer_desc){0}), 1);
    twotri_image_destroy(image);
}

static void layer_cannot_ask_for_what_its_map_lacks(void **state) {
    (void)state;
    twotri_map *map = make_bare_map((twotri_map_desc){.infinite = true, .orientation = TWOTRI_ISOMETRIC});
    assert_refused(twotri_map_add_layer(map, &(twotri_layer_desc){.wrap_x = true}, NULL, &error), "wrap");
    assert_refused(twotri_map_add_layer(map, &(twotri_layer_desc){.cell_width = 8}, NULL, &error), "orthogonal");
    twotri_map_destroy(map);
}

static void parallax_multiplies_down_through_groups(void **state) {
    const twotri_style half = {.parallax_lag = {0.5, 0.5}};
    int layer = add_layer(
        *state, (twotri_layer_desc){.style = half, .group = add_group(*state, (twotri_group_desc){.style = half})});
    twotri_view view = {0};
    assert_point(twotri_map_layer_shift(*state, layer, &view), 0, 0);
    view.center_x = 100;
    assert_point(twotri_view_map_to_screen(&view, twotri_map_layer_shift(*state, layer, &view)), -25, 0);
    view.no_parallax = true;
    assert_point(twotri_map_layer_shift(*state, layer, &view), 0, 0);
}

static void shift_starts_at_the_parallax_origin_and_snaps_with_the_view(void **state) {
    (void)state;
    twotri_map *map = make_bare_map((twotri_map_desc){.parallax_origin = {10, 20}});
    int layer = add_layer(map, (twotri_layer_desc){.style = {.offset = {1, 0}, .parallax_lag = {0.5, 0.25}}});
    twotri_view view = {.center_x = 12.6, .center_y = 10};
    assert_point(twotri_map_layer_shift(map, layer, &view), 2.3, -2.5);
    view.snap = true;
    assert_point(twotri_map_layer_shift(map, layer, &view), 3, -2);
    twotri_map_destroy(map);
}

static void changed_group_reaches_the_layers_below_it_unless_refused(void **state) {
    twotri_map *map = *state;
    int outer = add_group(map, (twotri_group_desc){.name = "outer"});
    int inner = add_group(map, (twotri_group_desc){.parent = outer, .style.offset = {10, 2e14}});
    int layer = add_layer(map, (twotri_layer_desc){.group = inner, .style.offset = {1, -2e14}});
    twotri_group_desc desc = *twotri_map_group(map, outer);
    desc.style.offset.x = 100;
    assert_succeeds(twotri_map_set_group(map, outer, &desc, &error));
    assert_point(twotri_map_layer_shift(map, layer, NULL), 111, 0);

    assert_refused(twotri_map_set_group(map, outer, &(twotri_group_desc){.parent = inner}, &error), "earlier");
    assert_refused(twotri_map_set_group(map, outer, &(twotri_group_desc){.style.offset = {0, 2e14}}, &error), "offset");
    assert_refused(twotri_map_add_group(map, &(twotri_group_desc){.parent = 3}, NULL, &error), "no group 3");
    assert_point(twotri_map_layer_shift(map, layer, NULL), 111, 0);
    assert_string_equal(twotri_map_group(map, outer)->name, "outer");
    assert_null(twotri_map_group(map, 0));
    assert_null(twotri_map_group(map, 3));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(impossible_map_is_refused),
        MAP_TEST(notes_keep_their_kind_and_order),
        MAP_TEST(numbers_stay_with_their_layers_and_are_not_used_again),
        MAP_TEST(name_finds_the_rearmost_layer),
        MAP_TEST(description_can_be_copied_changed_and_passed_back),
        MAP_TEST(refused_layer_changes_nothing_and_takes_no_number),
        cmocka_unit_test(layer_cannot_ask_for_what_its_map_lacks),
        MAP_TEST(parallax_multiplies_down_through_groups),
        cmocka_unit_test(shift_starts_at_the_parallax_origin_and_snaps_with_the_view),
        MAP_TEST(changed_group_reaches_the_layers_below_it_unless_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
