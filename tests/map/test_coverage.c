// The cells that a rectangle touches, and those that a view needs.
#include "fixtures.h"
#include "support/random.h"

enum { ROOM = 400 };

static size_t touching(const twotri_map *map, twotri_rect rect, twotri_cell cells[ROOM]) {
    return twotri_map_cells_touching(map, 0, rect, cells, ROOM);
}

static void rectangle_does_not_touch_cells_that_it_only_borders(void **state) {
    twotri_cell cells[ROOM];
    assert_int_equal(touching(*state, (twotri_rect){16, -16, 16, 16}, cells), 1);
    assert_cell(cells[0], 1, -1);
    assert_int_equal(touching(*state, (twotri_rect){15.9, -16, 16.2, 16.1}, cells), 6);
}

static void count_is_whole_even_when_the_list_is_not(void **state) {
    twotri_cell cells[3] = {[2] = {77, 77}};
    assert_int_equal(twotri_map_cells_touching(*state, 0, (twotri_rect){0, 0, 160, 160}, cells, 2), 100);
    assert_cell(cells[2], 77, 77);
    assert_int_equal(twotri_map_cells_touching(*state, 0, (twotri_rect){0, 0, 16e6, 16e3}, NULL, 0), 1000000000);
}

static void broken_rectangle_touches_nothing(void **state) {
    twotri_cell cells[ROOM];
    assert_int_equal(touching(*state, (twotri_rect){0, 0, -5, 5}, cells), 0);
    assert_int_equal(touching(*state, (twotri_rect){NAN, 0, 5, 5}, cells), 0);
    assert_int_equal(touching(*state, (twotri_rect){0, 0, 5, INFINITY}, cells), 0);
    assert_int_equal(touching(*state, (twotri_rect){1e300, 1e300, 5, 5}, cells), 0);
}

/// Cuts away the part of a polygon where `a * x + b * y` exceeds `limit`.
static size_t cut(twotri_point polygon[12], size_t count, double a, double b, double limit) {
    twotri_point kept[12];
    size_t kept_count = 0;
    for (size_t i = 0; i < count; i++) {
        twotri_point p = polygon[i];
        twotri_point q = polygon[(i + 1) % count];
        double over_p = a * p.x + b * p.y - limit;
        double over_q = a * q.x + b * q.y - limit;
        if (over_p <= 0) {
            kept[kept_count++] = p;
        }
        if (over_p * over_q < 0) {
            double t = over_p / (over_p - over_q);
            kept[kept_count++] = (twotri_point){p.x + t * (q.x - p.x), p.y + t * (q.y - p.y)};
        }
    }
    for (size_t i = 0; i < kept_count; i++) {
        polygon[i] = kept[i];
    }
    return kept_count;
}

static bool shares_area(const twotri_map *map, int layer, twotri_cell cell, twotri_rect rect) {
    twotri_point polygon[12];
    size_t count = twotri_map_cell_outline(map, layer, cell, polygon);
    count = cut(polygon, cut(polygon, count, -1, 0, -rect.x), 1, 0, rect.x + rect.width);
    count = cut(polygon, cut(polygon, count, 0, -1, -rect.y), 0, 1, rect.y + rect.height);
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        area += polygon[i].x * polygon[(i + 1) % count].y - polygon[i].y * polygon[(i + 1) % count].x;
    }
    return area > 1e-8;
}

static void check_touching(const twotri_map *map, int layer, twotri_rect rect) {
    twotri_cell cells[ROOM];
    size_t count = twotri_map_cells_touching(map, layer, rect, cells, ROOM);
    twotri_cell near = twotri_map_cell_at(map, layer, (twotri_point){rect.x, rect.y});
    size_t expected = 0;
    for (int32_t i = 0; i < 25 * 25; i++) {
        twotri_cell cell = {near.x + i % 25 - 12, near.y + i / 25 - 12};
        size_t listed = 0;
        for (size_t k = 0; k < count; k++) {
            listed += cells[k].x == cell.x && cells[k].y == cell.y;
        }
        assert_int_equal(listed, shares_area(map, layer, cell, rect));
        expected += listed;
    }
    assert_int_equal(count, expected);
}

/// Whole numbers make many rectangles meet a cell at just an edge or a corner.
static void touched_cells_are_those_that_share_area_on_every_grid(void **state) {
    (void)state;
    struct random random = {1};
    for (size_t grid = 0; grid < grid_count; grid++) {
        twotri_map *map = make_bare_map(*all_grids[grid]);
        int layer = add_layer(map, (twotri_layer_desc){.style.offset = {3, -2}});
        for (int n = 0; n < 60; n++) {
            twotri_cell corner = random_cell(&random, (twotri_area){-60, -60, 120, 120});
            twotri_cell size = random_cell(&random, (twotri_area){1, 1, 40, 40});
            check_touching(map, layer, (twotri_rect){corner.x + n % 2 * 0.25, corner.y, size.x, size.y});
        }
        twotri_map_destroy(map);
    }
}

static twotri_rect needed(const twotri_map *map, int layer, twotri_view view) {
    twotri_area area = twotri_map_cells_in_view(map, layer, &view);
    return (twotri_rect){area.x, area.y, area.width, area.height};
}

static void plain_view_needs_just_its_cells_even_outside_the_map(void **state) {
    assert_rect(needed(*state, 0, (twotri_view){.width = 64, .height = 32}), -2, -1, 4, 2);
    assert_rect(needed(*state, 0, (twotri_view){.width = 64, .height = 32, .center_x = 1, .zoom = 2}), -1, -1, 3, 2);
    assert_rect(needed(*state, 0, (twotri_view){.width = 64, .height = 32, .rotation = PI / 2}), -1, -2, 2, 4);
}

static void empty_or_broken_view_needs_no_cells(void **state) {
    assert_rect(needed(*state, 0, (twotri_view){.width = 64}), 0, 0, 0, 0);
    assert_rect(needed(*state, 0, (twotri_view){.width = 64, .height = 64, .center_x = NAN}), 0, 0, 0, 0);
}

static void view_needs_the_cells_of_tall_tiles_that_no_cell_holds_yet(void **state) {
    give_tileset(*state, make_sheet((twotri_tileset_desc){.tile_width = 16, .tile_height = 48}, 16, 48), 0);
    // Upright the tile reaches two cells up, and flipped diagonally two to the right.
    assert_rect(needed(*state, 0, (twotri_view){.width = 64, .height = 32}), -4, -1, 6, 4);
}

static void sheet_smaller_than_a_tile_adds_no_cells_to_a_view(void **state) {
    give_tileset(*state, make_sheet((twotri_tileset_desc){.tile_width = 16, .tile_height = 16}, 8, 8), 0);
    assert_rect(needed(*state, 0, (twotri_view){.width = 64, .height = 32}), -2, -1, 4, 2);
}

static void view_needs_the_cells_that_parallax_brings_in(void **state) {
    int layer = add_layer(*state, (twotri_layer_desc){.style.parallax_lag = {0.5, 0}});
    assert_rect(needed(*state, layer, (twotri_view){.width = 64, .height = 32, .center_x = 320}), 8, -1, 4, 2);
}

static void whatever_is_picked_lies_among_the_needed_cells(void **state) {
    (void)state;
    struct random random = {2};
    for (size_t grid = 0; grid < grid_count; grid++) {
        twotri_map_desc desc = *all_grids[grid];
        desc.elevation_step = 20;
        twotri_map *map = make_map(desc);
        give_tileset(map, make_sheet((twotri_tileset_desc){.tile_width = 9, .tile_height = 70}, 9, 70), 0);
        for (int n = 0; n < 900; n++) {
            twotri_cell cell = random_cell(&random, (twotri_area){-30, -30, 60, 60});
            twotri_block block = {cell.x, cell.y, n % 7 - 2, (TILE_COUNT + 1) | random_bits(&random) << 28};
            assert_succeeds(twotri_map_set_block(map, 0, block, &error));
        }
        twotri_view view = {.width = 40, .height = 30, .zoom = 0.8, .rotation = (double)grid};
        twotri_area area = twotri_map_cells_in_view(map, 0, &view);
        size_t hits = 0;
        for (int32_t y = 0; y < view.height; y++) {
            for (int32_t x = 0; x < view.width; x += 3) {
                twotri_hit hit;
                if (twotri_map_pick(map, &view, (twotri_point){x, y}, &hit)) {
                    assert_in_range(hit.block.x - area.x, 0, area.width - 1);
                    assert_in_range(hit.block.y - area.y, 0, area.height - 1);
                    hits++;
                }
            }
        }
        assert_true(hits > 0);
        twotri_map_destroy(map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MAP_TEST(rectangle_does_not_touch_cells_that_it_only_borders),
        MAP_TEST(count_is_whole_even_when_the_list_is_not),
        MAP_TEST(broken_rectangle_touches_nothing),
        cmocka_unit_test(touched_cells_are_those_that_share_area_on_every_grid),
        MAP_TEST(plain_view_needs_just_its_cells_even_outside_the_map),
        MAP_TEST(empty_or_broken_view_needs_no_cells),
        MAP_TEST(view_needs_the_cells_of_tall_tiles_that_no_cell_holds_yet),
        MAP_TEST(sheet_smaller_than_a_tile_adds_no_cells_to_a_view),
        MAP_TEST(view_needs_the_cells_that_parallax_brings_in),
        cmocka_unit_test(whatever_is_picked_lies_among_the_needed_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
