#include "fixtures.h"

enum { ROOM = 64, TILE = 1 };

/// Its one tile is 16×32 and has the shape.
static twotri_map *map_with(twotri_map_desc grid, twotri_tileset_desc sheet, twotri_object shape) {
    twotri_map *map = make_bare_map(grid);
    sheet.tile_width = 16;
    sheet.tile_height = 32;
    twotri_tileset *tileset = make_sheet(sheet, 32, 32);
    twotri_tile_desc tile = {.shapes = &shape, .shape_count = 1};
    assert_succeeds(twotri_tileset_set_tile(tileset, 0, &tile, &error));
    give_tileset(map, tileset, TILE);
    add_layer(map, (twotri_layer_desc){0});
    return map;
}

/// In the cell where the tile's top left is the map's.
static size_t outline_of(twotri_object shape, twotri_point points[ROOM]) {
    twotri_map *map = map_with((twotri_map_desc){0}, (twotri_tileset_desc){0}, shape);
    size_t count = twotri_map_collision_outline(map, 0, (twotri_block){0, 1, 0, TILE}, 0, points, ROOM);
    twotri_map_destroy(map);
    return count;
}

static const twotri_object marker = {.shape = TWOTRI_SHAPE_POINT, .x = 2, .y = 5};

static twotri_point marker_at(const twotri_map *map, int layer, twotri_block block) {
    twotri_point point = {NAN, NAN};
    assert_int_equal(twotri_map_collision_outline(map, layer, block, 0, &point, 1), 1);
    return point;
}

static void rectangle_turns_about_its_position(void **state) {
    (void)state;
    twotri_point points[ROOM];
    assert_int_equal(outline_of((twotri_object){.x = 4, .y = 6, .width = 10, .height = 3, .rotation = PI / 2}, points),
                     4);
    assert_point(points[0], 4, 6);
    assert_point(points[1], 4, 16);
    assert_point(points[2], 1, 16);
    assert_point(points[3], 1, 6);
}

static void polygon_keeps_its_points(void **state) {
    (void)state;
    const twotri_point corners[] = {{0, 0}, {5, 1}, {-2, 7}};
    twotri_point points[ROOM];
    twotri_object shape = {.shape = TWOTRI_SHAPE_POLYGON, .x = 4, .y = 6, .points = corners, .point_count = 3};
    assert_int_equal(outline_of(shape, points), 3);
    assert_point(points[1], 9, 7);
    assert_point(points[2], 2, 13);
}

static double area_of(const twotri_point *points, size_t count) {
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        area += points[i].x * points[(i + 1) % count].y - points[i].y * points[(i + 1) % count].x;
    }
    return area / 2;
}

static void ellipse_becomes_a_polygon_on_its_curve(void **state) {
    (void)state;
    twotri_point points[ROOM];
    size_t count =
        outline_of((twotri_object){.shape = TWOTRI_SHAPE_ELLIPSE, .x = 2, .width = 12, .height = 30}, points);
    for (size_t i = 0; i < count; i++) {
        assert_close(hypot((points[i].x - 8) / 6, (points[i].y - 15) / 15), 1);
    }
    assert_true(area_of(points, count) > 0.99 * PI * 6 * 15);
}

static void capsule_becomes_a_polygon_on_its_curve(void **state) {
    (void)state;
    const twotri_point sizes[] = {{8, 30}, {30, 8}, {8, 8}};
    for (size_t n = 0; n < COUNT_OF(sizes); n++) {
        twotri_point size = sizes[n];
        twotri_point points[ROOM];
        size_t count =
            outline_of((twotri_object){.shape = TWOTRI_SHAPE_CAPSULE, .width = size.x, .height = size.y}, points);
        for (size_t i = 0; i < count; i++) {
            twotri_point spine = {fmin(fmax(points[i].x, 4), size.x - 4), fmin(fmax(points[i].y, 4), size.y - 4)};
            assert_close(hypot(points[i].x - spine.x, points[i].y - spine.y), 4);
        }
        assert_true(area_of(points, count) > 0.99 * (size.x * size.y - 64 + PI * 16));
    }
}

static void shape_follows_the_tiles_flips(void **state) {
    (void)state;
    twotri_map *map = map_with((twotri_map_desc){0}, (twotri_tileset_desc){0}, marker);
    assert_point(marker_at(map, 0, (twotri_block){0, 1, 0, TILE | TWOTRI_FLIP_X}), 14, 5);
    assert_point(marker_at(map, 0, (twotri_block){0, 1, 0, TILE | TWOTRI_FLIP_Y}), 2, 27);
    assert_point(marker_at(map, 0, (twotri_block){0, 1, 0, TILE | TWOTRI_FLIP_DIAGONAL}), 5, 18);
    assert_point(marker_at(map, 0, (twotri_block){0, 1, 0, TILE | TWOTRI_FLIP_DIAGONAL | TWOTRI_FLIP_X}), 27, 18);
    assert_point(marker_at(map, 0, (twotri_block){0, 1, 0, TILE | TWOTRI_TURN_120}), 2, 5);
    twotri_map_destroy(map);
}

static void shape_turns_with_a_hexagonal_tile(void **state) {
    (void)state;
    twotri_map_desc grid = {.cell_width = 16, .cell_height = 32, .orientation = TWOTRI_HEXAGONAL, .hex_side = 16};
    twotri_map *map =
        map_with(grid, (twotri_tileset_desc){0}, (twotri_object){.shape = TWOTRI_SHAPE_POINT, .x = 12, .y = 16});
    assert_point(marker_at(map, 0, (twotri_block){.tile = TILE | TWOTRI_FLIP_DIAGONAL}), 10, 16 + sqrt(12));
    assert_point(marker_at(map, 0, (twotri_block){.tile = TILE | TWOTRI_TURN_120}), 6, 16 + sqrt(12));
    assert_point(marker_at(map, 0, (twotri_block){.tile = TILE | TWOTRI_TURN_120 | TWOTRI_FLIP_DIAGONAL}), 4, 16);
    twotri_map_destroy(map);
}

static void shape_follows_offsets_stretching_and_height(void **state) {
    (void)state;
    twotri_map *map = map_with((twotri_map_desc){.elevation_step = 8},
                               (twotri_tileset_desc){.offset_x = 3, .offset_y = 4, .fit_to_cell = true}, marker);
    int layer = add_layer(map, (twotri_layer_desc){.style.offset = {100, 200}});
    assert_point(marker_at(map, layer, (twotri_block){2, 3, 1, TILE}), 100 + 32 + 2 + 3, 200 + 48 + 2.5 + 2 - 8);
    twotri_map_destroy(map);
}

static void missing_shape_has_no_points_and_a_short_list_is_not_overrun(void **state) {
    (void)state;
    twotri_map *map = map_with((twotri_map_desc){0}, (twotri_tileset_desc){0}, (twotri_object){.width = 4});
    twotri_point points[2] = {[1] = {77, 77}};
    assert_int_equal(twotri_map_collision_outline(map, 0, (twotri_block){.tile = TILE}, 1, points, 1), 0);
    assert_int_equal(twotri_map_collision_outline(map, 0, (twotri_block){.tile = TILE + 1}, 0, points, 1), 0);
    assert_int_equal(twotri_map_collision_outline(map, 0, (twotri_block){.tile = 0}, 0, points, 1), 0);
    assert_int_equal(twotri_map_collision_outline(map, 0, (twotri_block){.tile = TILE}, 0, points, 1), 4);
    assert_point(points[1], 77, 77);
    twotri_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rectangle_turns_about_its_position),
        cmocka_unit_test(polygon_keeps_its_points),
        cmocka_unit_test(ellipse_becomes_a_polygon_on_its_curve),
        cmocka_unit_test(capsule_becomes_a_polygon_on_its_curve),
        cmocka_unit_test(shape_follows_the_tiles_flips),
        cmocka_unit_test(shape_turns_with_a_hexagonal_tile),
        cmocka_unit_test(shape_follows_offsets_stretching_and_height),
        cmocka_unit_test(missing_shape_has_no_points_and_a_short_list_is_not_overrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
