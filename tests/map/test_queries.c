// Finding objects and properties, and objects' outlines.
#include "fixtures.h"

enum { OBJECTS = 1 };

static twotri_map *map_of(twotri_map_desc grid, const twotri_object *objects, size_t count) {
    twotri_map *map = make_map(grid);
    add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER, .style.offset = {100, 200}});
    for (size_t i = 0; i < count; i++) {
        assert_succeeds(twotri_map_add_object(map, OBJECTS, &objects[i], &error));
    }
    return map;
}

static void objects_are_found_by_name_and_id_after_a_removal(void **state) {
    (void)state;
    const twotri_object objects[] = {{.name = "door", .id = 4}, {.name = "key"}, {.name = "door", .id = 9}, {.id = 7}};
    twotri_map *map = map_of((twotri_map_desc){0}, objects, COUNT_OF(objects));
    assert_int_equal(twotri_map_find_object(map, "door", NULL, NULL)->id, 4);
    assert_succeeds(twotri_map_remove_object(map, OBJECTS, 0, &error));
    int layer = 0;
    size_t index = 0;
    assert_int_equal(twotri_map_find_object(map, "door", &layer, &index)->id, 9);
    assert_true(layer == OBJECTS && index == 1);
    assert_ptr_equal(twotri_map_find_object_by_id(map, 7, NULL, &index), twotri_map_object(map, OBJECTS, 2));
    assert_int_equal(index, 2);
    assert_null(twotri_map_find_object_by_id(map, 4, NULL, NULL));
    assert_null(twotri_map_find_object_by_id(map, 0, NULL, NULL));
    assert_null(twotri_map_find_object(map, "Door", NULL, NULL));
    twotri_map_destroy(map);
}

static void shapes_lie_along_an_isometric_grid_but_pictures_and_text_stay_upright(void **state) {
    (void)state;
    twotri_map_desc grid = {.orientation = TWOTRI_ISOMETRIC, .cell_width = 32, .cell_height = 16};
    twotri_map *map = map_of(grid, NULL, 0);
    twotri_object object = {.x = 32, .y = 16, .width = 16, .height = 16};
    twotri_point points[4], cell[6];
    twotri_map_cell_outline(map, OBJECTS, (twotri_cell){2, 1}, cell);
    assert_int_equal(twotri_map_object_outline(map, OBJECTS, &object, points, 4), 4);
    for (size_t i = 0; i < 4; i++) {
        assert_point(points[i], cell[i].x, cell[i].y);
    }
    object.rotation = PI / 2;
    twotri_map_object_outline(map, OBJECTS, &object, points, 4);
    assert_point(points[1], cell[0].x - 8, cell[0].y + 16);
    object.shape = TWOTRI_SHAPE_TEXT;
    twotri_map_object_outline(map, OBJECTS, &object, points, 4);
    assert_point(points[1], cell[0].x, cell[0].y + 16);
    twotri_map_object_outline(map, OBJECTS, &(twotri_object){.x = 32, .y = 16, .tile = 1}, points, 4);
    assert_point(points[0], cell[0].x - 16, cell[0].y - 16);
    assert_point(points[2], cell[0].x + 16, cell[0].y);
    twotri_map_destroy(map);
}

/// A bit for each index. The rectangle is given before the layer's offset.
static unsigned touching(const twotri_map *map, double x, double y, double width, double height) {
    size_t indexes[8];
    size_t count =
        twotri_map_objects_touching(map, OBJECTS, (twotri_rect){x + 100, y + 200, width, height}, indexes, 8);
    unsigned bits = 0;
    for (size_t i = 0; i < count; i++) {
        bits |= 1U << indexes[i];
    }
    return bits;
}

static void objects_are_found_by_their_shape_and_not_their_bounds(void **state) {
    (void)state;
    enum { BOX = 1, ELLIPSE = 2, POLYGON = 4, LINE = 8, POINT = 16, PICTURE = 32 };
    const twotri_point vee[] = {{0, 0}, {10, 10}, {20, 0}, {10, 20}};
    const twotri_object objects[] = {{.width = 10, .height = 10, .hidden = true},
                                     {.shape = TWOTRI_SHAPE_ELLIPSE, .x = 20, .width = 20, .height = 10},
                                     {.shape = TWOTRI_SHAPE_POLYGON, .x = 50, .points = vee, .point_count = 4},
                                     {.shape = TWOTRI_SHAPE_POLYLINE, .x = 80, .points = vee, .point_count = 3},
                                     {.shape = TWOTRI_SHAPE_POINT, .x = 5, .y = 30},
                                     {.tile = 1, .x = 20, .y = 60}};
    twotri_map *map = map_of((twotri_map_desc){0}, objects, COUNT_OF(objects));
    const struct {
        twotri_rect rect;
        unsigned found;
    } cases[] = {{{0, 0, 0, 0}, BOX},    {{10, 5, 0, 0}, 0},        {{10, 0, 5, 5}, 0},       {{-5, 0, 5, 5}, 0},
                 {{4, -9, 1, 30}, BOX},  {{2, 2, 3, 3}, BOX},       {{30, 5, 0, 0}, ELLIPSE}, {{20, 0, 1, 1}, 0},
                 {{60, 5, 1, 1}, 0},     {{60, 15, 0, 0}, POLYGON}, {{88, -1, 4, 4}, 0},      {{84, 4, 2, 2}, LINE},
                 {{5, 30, 0, 0}, POINT}, {{21, 45, 0, 0}, PICTURE}, {{21, 61, 1, 1}, 0},      {{-1, -1, 200, 99}, 63},
                 {{5, 5, -1, 1}, 0},     {{NAN, 5, 1, 1}, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        twotri_rect rect = cases[i].rect;
        assert_int_equal(i << 8 | touching(map, rect.x, rect.y, rect.width, rect.height), i << 8 | cases[i].found);
    }
    assert_int_equal(twotri_map_objects_touching(map, OBJECTS, (twotri_rect){0, 0, 999, 999}, NULL, 0), 6);
    twotri_map_destroy(map);
}

static void tile_property_is_one_call_and_an_integer_fills_number(void **state) {
    twotri_property cost = {.name = "cost", .type = TWOTRI_PROPERTY_INT, .integer = -3};
    twotri_tile_desc tile = {.properties = {&cost, 1}};
    assert_succeeds(twotri_tileset_set_tile(twotri_map_tileset(*state, 0, NULL), 2, &tile, &error));
    assert_close(twotri_map_tile_property(*state, 3 | TWOTRI_FLIP_X, "cost")->number, -3);
    assert_null(twotri_map_tile_property(*state, 3, "solid"));
    assert_null(twotri_map_tile_property(*state, 2, "cost"));
    assert_null(twotri_map_tile_property(*state, 0, "cost"));
}

static void tilesets_and_groups_are_counted_and_the_version_is_the_headers(void **state) {
    add_group(*state, (twotri_group_desc){0});
    add_group(*state, (twotri_group_desc){0});
    assert_int_equal(twotri_map_group_count(*state), 2);
    assert_int_equal(twotri_map_tileset_count(*state), 1);
    assert_string_equal(twotri_version(), TWOTRI_VERSION);
}

static void failed_search_for_a_layer_is_named_where_it_is_passed_on(void **state) {
    int layer = twotri_map_find_layer(*state, "misspelt");
    assert_refused(twotri_map_set_tile(*state, layer, 0, 0, 1, &error), "twotri_map_find_layer");
    twotri_sprites *sprites = twotri_sprites_create(*state, NULL);
    twotri_sprite sprite = {.tile = 1, .place = TWOTRI_SPRITE_ABOVE_LAYER, .layer = layer};
    assert_refused(twotri_sprites_add(sprites, &sprite, &error), "twotri_map_find_layer");
    twotri_sprites_destroy(sprites);
}

static void panning_drags_the_picture_at_any_zoom_and_rotation(void **state) {
    (void)state;
    twotri_view view = {.width = 300, .height = 200, .zoom = 3, .rotation = 1, .pixel_ratio = 2};
    twotri_point held = twotri_view_screen_to_map(&view, (twotri_point){10, 20});
    twotri_view_pan(&view, (twotri_point){7, -4});
    twotri_view_pan(&view, (twotri_point){NAN, 1});
    assert_point(twotri_view_map_to_screen(&view, held), 17, 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_are_found_by_name_and_id_after_a_removal),
        cmocka_unit_test(shapes_lie_along_an_isometric_grid_but_pictures_and_text_stay_upright),
        cmocka_unit_test(objects_are_found_by_their_shape_and_not_their_bounds),
        MAP_TEST(tile_property_is_one_call_and_an_integer_fills_number),
        MAP_TEST(tilesets_and_groups_are_counted_and_the_version_is_the_headers),
        MAP_TEST(failed_search_for_a_layer_is_named_where_it_is_passed_on),
        cmocka_unit_test(panning_drags_the_picture_at_any_zoom_and_rotation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
