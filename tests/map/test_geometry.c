#include "fixtures.h"
#include "support/random.h"

static twotri_rect box_of(twotri_map_desc desc, int32_t x, int32_t y) {
    twotri_map *map = make_bare_map(desc);
    twotri_rect box = twotri_map_cell_box(map, TWOTRI_NO_LAYER, (twotri_cell){x, y});
    twotri_map_destroy(map);
    return box;
}

static void boxes_lie_where_tiled_puts_them(void **state) {
    (void)state;
    twotri_map_desc desc = {.width = 10, .height = 6, .cell_width = 32, .cell_height = 16};
    assert_rect(box_of(desc, 3, -2), 96, -32, 32, 16);
    desc.orientation = TWOTRI_ISOMETRIC;
    assert_rect(box_of(desc, 0, 0), 80, 0, 32, 16);
    assert_rect(box_of(desc, 3, 1), 112, 32, 32, 16);
    desc.orientation = TWOTRI_OBLIQUE;
    desc.skew_x = 4;
    desc.skew_y = -2;
    assert_rect(box_of(desc, 3, 1), 104, 10, 32, 16);
}

static void odd_isometric_boxes_round_down(void **state) {
    (void)state;
    twotri_map_desc desc = {
        .width = 1, .height = 1, .cell_width = 15, .cell_height = 9, .orientation = TWOTRI_ISOMETRIC};
    assert_rect(box_of(desc, 1, 0), 7, 4, 15, 9);
    assert_rect(box_of(desc, -1, 0), -8, -5, 15, 9);
}

static void hexagons_shift_by_axis_and_index(void **state) {
    (void)state;
    twotri_map_desc desc = {
        .cell_width = 52, .cell_height = 24, .orientation = TWOTRI_HEXAGONAL, .hex_side = 12, .stagger_x = true};
    assert_rect(box_of(desc, 1, 0), 32, 12, 52, 24);
    assert_rect(box_of(desc, 2, 0), 64, 0, 52, 24);
    assert_rect(box_of(desc, -1, 1), -32, 36, 52, 24);
    desc.stagger_even = true;
    assert_rect(box_of(desc, 1, 0), 32, 0, 52, 24);
    assert_rect(box_of(desc, 2, 0), 64, 12, 52, 24);
    desc.stagger_x = false;
    assert_rect(box_of(desc, 0, 1), 0, 18, 52, 24);
    assert_rect(box_of(desc, 0, 2), 26, 36, 52, 24);
    desc.stagger_even = false;
    assert_rect(box_of(desc, 0, 1), 26, 18, 52, 24);
    desc.hex_side = 11;
    assert_rect(box_of(desc, 1, 2), 52, 34, 52, 23);
}

static void staggered_point_goes_to_the_diamond_that_holds_it(void **state) {
    (void)state;
    twotri_map *map =
        make_bare_map((twotri_map_desc){.cell_width = 64, .cell_height = 32, .orientation = TWOTRI_STAGGERED});
    assert_cell(twotri_map_cell_at(map, TWOTRI_NO_LAYER, (twotri_point){32, 16}), 0, 0);
    assert_cell(twotri_map_cell_at(map, TWOTRI_NO_LAYER, (twotri_point){60, 30}), 0, 1);
    assert_cell(twotri_map_cell_at(map, TWOTRI_NO_LAYER, (twotri_point){2, 2}), -1, -1);
    twotri_map_destroy(map);
}

static void point_on_a_border_belongs_to_the_cell_that_starts_there(void **state) {
    (void)state;
    twotri_map *map = make_bare_map((twotri_map_desc){.cell_width = 49, .cell_height = 7});
    for (int32_t i = -200; i <= 200; i++) {
        assert_cell(twotri_map_cell_at(map, TWOTRI_NO_LAYER, (twotri_point){49.0 * i, 7.0 * i}), i, i);
    }
    twotri_map_destroy(map);
}

static void layer_brings_its_offset_and_cell_size_but_not_its_parallax(void **state) {
    twotri_map *map = *state;
    int group = add_group(map, (twotri_group_desc){.style.offset = {100, 0}});
    int layer = add_layer(map, (twotri_layer_desc){.group = group,
                                                   .style = {.offset = {0.5, -3}, .parallax_lag = {0.5, 0.5}},
                                                   .cell_width = 8,
                                                   .cell_height = 4});
    assert_rect(twotri_map_cell_box(map, layer, (twotri_cell){2, 1}), 116.5, 1, 8, 4);
    assert_point(twotri_map_cell_center(map, layer, (twotri_cell){2, 1}), 120.5, 3);
    assert_cell(twotri_map_cell_at(map, layer, (twotri_point){116.4, 1}), 1, 1);
    assert_point(twotri_map_object_point(map, layer, (twotri_point){1, 2}), 101.5, -1);
}

static double cross(twotri_point from, twotri_point a, twotri_point b) {
    return (a.x - from.x) * (b.y - from.y) - (a.y - from.y) * (b.x - from.x);
}

static void point_lies_in_the_clockwise_outline_of_its_cell(void **state) {
    (void)state;
    struct random random = {1};
    for (size_t grid = 0; grid < grid_count; grid++) {
        twotri_map *map = make_bare_map(*all_grids[grid]);
        for (int n = 0; n < 2000; n++) {
            twotri_point point = random_point(&random, -100, 100);
            twotri_point corners[6];
            twotri_cell cell = twotri_map_cell_at(map, TWOTRI_NO_LAYER, point);
            size_t count = twotri_map_cell_outline(map, TWOTRI_NO_LAYER, cell, corners);
            assert_int_equal(count, all_grids[grid]->orientation == TWOTRI_HEXAGONAL ? 6 : 4);
            for (size_t i = 0; i < count; i++) {
                assert_true(cross(corners[i], corners[(i + 1) % count], point) >= 0);
            }
        }
        twotri_map_destroy(map);
    }
}

static void centre_of_a_cell_leads_back_to_it_anywhere_in_the_world(void **state) {
    (void)state;
    struct random random = {2};
    for (size_t grid = 0; grid < grid_count; grid++) {
        twotri_map *map = make_bare_map(*all_grids[grid]);
        for (int n = 0; n < 500; n++) {
            int32_t reach = n % 2 ? 20 : TWOTRI_MAX_CELL - 1;
            twotri_cell cell = random_cell(&random, (twotri_area){-reach, -reach, 2 * reach, 2 * reach});
            twotri_point center = twotri_map_cell_center(map, TWOTRI_NO_LAYER, cell);
            assert_cell(twotri_map_cell_at(map, TWOTRI_NO_LAYER, center), cell.x, cell.y);
        }
        twotri_map_destroy(map);
    }
}

static void point_beyond_the_world_gives_a_cell_beyond_it(void **state) {
    (void)state;
    const twotri_point points[] = {{1e300, 0}, {0, -INFINITY}, {NAN, NAN}};
    for (size_t i = 0; i < grid_count * COUNT_OF(points); i++) {
        twotri_map *map = make_bare_map(*all_grids[i % grid_count]);
        twotri_cell cell = twotri_map_cell_at(map, TWOTRI_NO_LAYER, points[i / grid_count]);
        assert_true(fmax(fabs((double)cell.x), fabs((double)cell.y)) > TWOTRI_MAX_CELL);
        twotri_map_destroy(map);
    }
}

static size_t shared_corners(const twotri_map *map, twotri_cell a, twotri_cell b) {
    twotri_point ours[6];
    twotri_point theirs[6];
    size_t count = twotri_map_cell_outline(map, TWOTRI_NO_LAYER, a, ours);
    twotri_map_cell_outline(map, TWOTRI_NO_LAYER, b, theirs);
    size_t shared = 0;
    for (size_t i = 0; i < count * count; i++) {
        shared += ours[i % count].x == theirs[i / count].x && ours[i % count].y == theirs[i / count].y;
    }
    return shared;
}

static void check_ring(const twotri_map *map, twotri_cell cell, const twotri_cell *ring, size_t count, size_t shared) {
    twotri_point center = twotri_map_cell_center(map, TWOTRI_NO_LAYER, cell);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(shared_corners(map, cell, ring[i]), shared);
        assert_true(cross(center, twotri_map_cell_center(map, TWOTRI_NO_LAYER, ring[i]),
                          twotri_map_cell_center(map, TWOTRI_NO_LAYER, ring[(i + 1) % count])) > 0);
    }
}

static void neighbours_share_an_edge_or_a_corner_and_come_clockwise(void **state) {
    (void)state;
    for (size_t grid = 0; grid < grid_count; grid++) {
        twotri_map *map = make_bare_map(*all_grids[grid]);
        size_t edges = all_grids[grid]->orientation == TWOTRI_HEXAGONAL ? 6 : 4;
        size_t corners = edges == 4 ? 4 : 0;
        for (int32_t i = 0; i < 16; i++) {
            twotri_cell cell = {i % 4 - 2, i / 4 - 2};
            twotri_cell cells[8];
            assert_int_equal(twotri_map_neighbors(map, cell, false, cells), edges);
            assert_int_equal(twotri_map_neighbors(map, cell, true, cells), edges + corners);
            check_ring(map, cell, cells, edges, 2);
            check_ring(map, cell, cells + edges, corners, 1);
        }
        twotri_map_destroy(map);
    }
}

static void object_positions_run_along_the_grids_axes(void **state) {
    (void)state;
    twotri_map_desc desc = {
        .width = 9, .height = 6, .cell_width = 32, .cell_height = 16, .orientation = TWOTRI_ISOMETRIC};
    twotri_map *map = make_bare_map(desc);
    assert_point(twotri_map_object_point(map, TWOTRI_NO_LAYER, (twotri_point){0, 0}), 96, 0);
    assert_point(twotri_map_object_point(map, TWOTRI_NO_LAYER, (twotri_point){48, 16}), 128, 32);
    twotri_map_destroy(map);
    desc.orientation = TWOTRI_OBLIQUE;
    desc.skew_x = 4;
    desc.skew_y = -2;
    map = make_bare_map(desc);
    assert_point(twotri_map_object_point(map, TWOTRI_NO_LAYER, (twotri_point){96, 32}), 104, 26);
    twotri_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_lie_where_tiled_puts_them),
        cmocka_unit_test(odd_isometric_boxes_round_down),
        cmocka_unit_test(hexagons_shift_by_axis_and_index),
        cmocka_unit_test(staggered_point_goes_to_the_diamond_that_holds_it),
        cmocka_unit_test(point_on_a_border_belongs_to_the_cell_that_starts_there),
        MAP_TEST(layer_brings_its_offset_and_cell_size_but_not_its_parallax),
        cmocka_unit_test(point_lies_in_the_clockwise_outline_of_its_cell),
        cmocka_unit_test(centre_of_a_cell_leads_back_to_it_anywhere_in_the_world),
        cmocka_unit_test(point_beyond_the_world_gives_a_cell_beyond_it),
        cmocka_unit_test(neighbours_share_an_edge_or_a_corner_and_come_clockwise),
        cmocka_unit_test(object_positions_run_along_the_grids_axes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
