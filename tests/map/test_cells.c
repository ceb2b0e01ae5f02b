// Tiles, blocks, loose tiles, tints and values.
#include "fixtures.h"
#include "support/random.h"

#include <string.h>

static const twotri_color white = {255, 255, 255, 255};
static const twotri_color teal = {0, 128, 128, 200};

static bool has_tint(const twotri_map *map, int32_t x, int32_t y, twotri_color tint) {
    twotri_color found = twotri_map_tint(map, 0, x, y);
    return memcmp(&found, &tint, sizeof tint) == 0;
}

static void cell_keeps_its_flips_and_an_empty_one_has_none(void **state) {
    put_tile(*state, 0, 63, 0, 3 | TWOTRI_FLIP_X | TWOTRI_FLIP_DIAGONAL);
    assert_int_equal(twotri_map_tile(*state, 0, 63, 0), 3 | TWOTRI_FLIP_X | TWOTRI_FLIP_DIAGONAL);
    put_tile(*state, 0, 63, 0, TWOTRI_FLIP_X);
    assert_int_equal(twotri_map_tile(*state, 0, 63, 0), 0);
}

static void reading_what_does_not_exist_gives_the_empty_value(void **state) {
    int wrapped = add_layer(*state, (twotri_layer_desc){.wrap_x = true});
    put_tile(*state, wrapped, 0, 0, 1);
    assert_int_equal(twotri_map_tile(*state, wrapped, 64, 0), 0);
    assert_int_equal(twotri_map_tile(*state, 7, 0, 0), 0);
    assert_int_equal(twotri_map_tile(*state, 0, INT32_MIN, INT32_MAX), 0);
    assert_int_equal(twotri_map_block(*state, 7, 0, 0, 1), 0);
    assert_int_equal(twotri_map_value(*state, 0, -1, 0), 0);
    assert_true(has_tint(*state, -1, 0, white));
}

static void refused_edit_names_its_cause_and_changes_nothing(void **state) {
    twotri_map *map = *state;
    int objects = add_layer(map, (twotri_layer_desc){.name = "things", .kind = TWOTRI_OBJECT_LAYER});
    const twotri_tile tiles[] = {1, 2, 3, TILE_COUNT + 1};
    assert_refused(twotri_map_set_tile(map, 9, 0, 0, 1, &error), "no layer 9");
    assert_refused(twotri_map_set_tile(map, objects, 0, 0, 1, &error), "things");
    assert_refused(twotri_map_set_tile(map, 0, 64, 0, 1, &error), "(64, 0)");
    assert_refused(twotri_map_set_tile(map, 0, 0, 0, TILE_COUNT + 1, &error), "tile 9");
    assert_refused(twotri_map_set_tiles(map, 0, (twotri_area){31, 31, 2, 2}, tiles, &error), "tile 9");
    assert_refused(twotri_map_set_tiles(map, 0, (twotri_area){0, 0, 1, 1}, NULL, &error), "NULL");
    assert_refused(twotri_map_fill(map, 0, (twotri_area){60, 0, 5, 1}, 1, &error), "(64, 0)");
    assert_refused(twotri_map_fill(map, 0, (twotri_area){1, 1, INT32_MAX, INT32_MAX}, 1, &error), "outside");
    assert_refused(twotri_map_fill(map, 0, (twotri_area){5, 5, -1, -1}, 1, &error), "negative");
    assert_refused(twotri_map_clear(map, 0, (twotri_area){5, 5, -1, 1}, &error), "negative");
    assert_refused(twotri_map_set_tint(map, 0, -1, 0, teal, &error), "(-1, 0)");
    assert_refused(twotri_map_set_value(map, 0, 0, 64, 1, &error), "(0, 64)");
    assert_refused(twotri_map_set_block(map, 0, (twotri_block){0, 0, TWOTRI_MAX_SIDE + 1, 1}, &error), "32768");
    assert_refused(twotri_map_add_loose_tile(map, 0, &(twotri_loose_tile){0}, &error), "empty");
    assert_int_equal(twotri_map_chunks(map, 0, NULL, 0), 0);
}

static void infinite_map_reaches_the_last_cell_and_no_further(void **state) {
    (void)state;
    twotri_map *map = make_map((twotri_map_desc){.infinite = true});
    put_tile(map, 0, TWOTRI_MAX_CELL, -TWOTRI_MAX_CELL, 4);
    assert_int_equal(twotri_map_tile(map, 0, TWOTRI_MAX_CELL, -TWOTRI_MAX_CELL), 4);
    assert_refused(twotri_map_set_tile(map, 0, TWOTRI_MAX_CELL + 1, 0, 4, &error), "outside");
    twotri_area chunk;
    assert_int_equal(twotri_map_chunks(map, 0, &chunk, 1), 1);
    assert_in_range(TWOTRI_MAX_CELL - chunk.x, 0, chunk.width - 1);
    assert_in_range(-TWOTRI_MAX_CELL - chunk.y, 0, chunk.height - 1);
    twotri_map_destroy(map);
}

static void finer_layer_has_more_cells(void **state) {
    int layer = add_layer(*state, (twotri_layer_desc){.cell_width = 8, .cell_height = 48});
    put_tile(*state, layer, 127, 21, 1);
    assert_refused(twotri_map_set_tile(*state, layer, 127, 22, 1, &error), "outside");
}

enum { SIDE = 140, CORNER = -70 };

static void edit_at_random(twotri_map *map, twotri_tile model[SIDE][SIDE], struct random *random) {
    static twotri_tile tiles[SIDE * SIDE];
    twotri_cell from = random_cell(random, (twotri_area){0, 0, SIDE, SIDE});
    twotri_cell size = random_cell(random, (twotri_area){1, 1, SIDE - from.x, SIDE - from.y});
    int kind = random_int(random, 0, 3);
    twotri_area area = {CORNER + from.x, CORNER + from.y, kind == 0 ? 1 : size.x, kind == 0 ? 1 : size.y};
    twotri_tile tile = kind == 3 ? 0 : (twotri_tile)random_int(random, 0, TILE_COUNT);
    for (int32_t i = 0; i < area.width * area.height; i++) {
        tiles[i] = kind == 1 ? (twotri_tile)random_int(random, 0, TILE_COUNT) : tile;
        model[from.y + i / area.width][from.x + i % area.width] = tiles[i];
    }
    assert_succeeds(kind == 0   ? twotri_map_set_tile(map, 0, area.x, area.y, tile, &error)
                    : kind == 1 ? twotri_map_set_tiles(map, 0, area, tiles, &error)
                    : kind == 2 ? twotri_map_fill(map, 0, area, tile, &error)
                                : twotri_map_clear(map, 0, area, &error));
}

static void any_series_of_edits_reads_back_like_a_plain_array(void **state) {
    (void)state;
    static twotri_tile model[SIDE][SIDE];
    static twotri_tile read[SIDE][SIDE];
    twotri_map *map = make_map((twotri_map_desc){.infinite = true});
    struct random random = {1};
    for (int i = 0; i < 600; i++) {
        edit_at_random(map, model, &random);
        assert_succeeds(twotri_map_get_tiles(map, 0, (twotri_area){CORNER, CORNER, SIDE, SIDE}, *read, &error));
        assert_true(memcmp(read, model, sizeof model) == 0);
    }
    twotri_map_destroy(map);
}

static void scattered_cells_are_all_found_while_others_come_and_go(void **state) {
    (void)state;
    enum { CELLS = 1000 };
    twotri_cell cells[CELLS];
    twotri_map *map = make_map((twotri_map_desc){.infinite = true});
    struct random random = {2};
    for (size_t i = 0; i < CELLS; i++) {
        cells[i] = random_cell(&random, (twotri_area){-500000000, -500000000, 1000000000, 1000000000});
        put_tile(map, 0, cells[i].x, cells[i].y, 1);
    }
    for (size_t i = 0; i < CELLS; i += 2) {
        put_tile(map, 0, cells[i].x, cells[i].y, 0);
    }
    for (size_t i = 0; i < CELLS; i++) {
        assert_int_equal(twotri_map_tile(map, 0, cells[i].x, cells[i].y), i % 2);
    }
    assert_int_equal(twotri_map_chunks(map, 0, NULL, 0), CELLS / 2);
    twotri_map_destroy(map);
}

static void tint_and_value_outlast_the_cells_tile(void **state) {
    assert_succeeds(twotri_map_set_tint(*state, 0, 3, 4, teal, &error));
    assert_succeeds(twotri_map_set_value(*state, 0, 3, 4, -7, &error));
    put_tile(*state, 0, 3, 4, 1);
    put_tile(*state, 0, 3, 4, 0);
    assert_true(has_tint(*state, 3, 4, teal));
    assert_true(has_tint(*state, 4, 3, white));
    assert_int_equal(twotri_map_value(*state, 0, 3, 4), -7);
    assert_succeeds(twotri_map_set_tint(*state, 0, 3, 4, white, &error));
    assert_succeeds(twotri_map_set_value(*state, 0, 3, 4, 0, &error));
    assert_int_equal(twotri_map_chunks(*state, 0, NULL, 0), 0);
}

static void blocks_stack_in_a_cell_and_the_one_on_the_ground_is_its_tile(void **state) {
    twotri_map *map = *state;
    const twotri_block blocks[] = {{5, 5, 2, 1}, {5, 5, -1, 2}, {5, 5, 0, 3}, {6, 5, 2, 4},
                                   {5, 5, 2, 5}, {5, 5, 9, 6},  {5, 5, -1, 0}};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        assert_succeeds(twotri_map_set_block(map, 0, blocks[i], &error));
    }
    assert_int_equal(twotri_map_tile(map, 0, 5, 5), 3);
    assert_int_equal(twotri_map_block(map, 0, 5, 5, 0), 3);
    assert_int_equal(twotri_map_block(map, 0, 5, 5, 2), 5);
    assert_int_equal(twotri_map_block(map, 0, 5, 5, -1), 0);
    twotri_block listed[2] = {0};
    assert_int_equal(twotri_map_blocks(map, 0, (twotri_area){0, 0, 64, 64}, listed, 1), 3);
    assert_int_equal(listed[1].tile, 0);
    assert_int_equal(twotri_map_blocks(map, 0, (twotri_area){6, 5, 1, 1}, listed, 2), 1);
    assert_memory_equal(listed, &blocks[3], sizeof *listed);
}

static void loose_tiles_come_back_in_the_order_added_wherever_they_lie(void **state) {
    enum { TILES = 200 };
    twotri_loose_tile added[TILES];
    twotri_loose_tile listed[TILES];
    struct random random = {3};
    for (size_t i = 0; i < TILES; i++) {
        twotri_cell at = random_cell(&random, (twotri_area){-2000, -2000, 4000, 4000});
        added[i] = (twotri_loose_tile){at.x, at.y, 1 | TWOTRI_FLIP_Y, (uint8_t)i, 0};
        assert_succeeds(twotri_map_add_loose_tile(*state, 0, &added[i], &error));
    }
    assert_int_equal(twotri_map_loose_tiles(*state, 0, NULL, 0), TILES);
    assert_int_equal(twotri_map_loose_tiles(*state, 0, listed, TILES), TILES);
    for (size_t i = 0; i < TILES; i++) {
        assert_cell(((twotri_cell){listed[i].x, listed[i].y}), added[i].x, added[i].y);
        assert_int_equal(listed[i].tile, added[i].tile);
        assert_int_equal(listed[i].transparency, i);
    }
}

static void only_an_orthogonal_map_takes_loose_tiles(void **state) {
    (void)state;
    twotri_map *map = make_map((twotri_map_desc){.orientation = TWOTRI_ISOMETRIC});
    assert_refused(twotri_map_add_loose_tile(map, 0, &(twotri_loose_tile){.tile = 1}, &error), "orthogonal");
    twotri_map_destroy(map);
}

static void clearing_drops_all_that_the_cells_hold_and_nothing_beside_them(void **state) {
    twotri_map *map = *state;
    for (int32_t x = 0; x < 2; x++) {
        put_tile(map, 0, x, 0, 1);
        assert_succeeds(twotri_map_set_block(map, 0, (twotri_block){x, 0, 1, 2}, &error));
        assert_succeeds(twotri_map_set_tint(map, 0, x, 0, teal, &error));
        assert_succeeds(twotri_map_set_value(map, 0, x, 0, 3, &error));
        assert_succeeds(twotri_map_add_loose_tile(map, 0, &(twotri_loose_tile){.x = 15 + x, .tile = 4}, &error));
    }
    assert_succeeds(twotri_map_clear(map, 0, (twotri_area){0, 0, 1, 1}, &error));
    for (int32_t x = 0; x < 2; x++) {
        assert_int_equal(twotri_map_tile(map, 0, x, 0), x);
        assert_int_equal(twotri_map_block(map, 0, x, 0, 1), 2 * x);
        assert_int_equal(twotri_map_value(map, 0, x, 0), 3 * x);
        assert_true(has_tint(map, x, 0, x ? teal : white));
    }
    twotri_loose_tile left;
    assert_int_equal(twotri_map_loose_tiles(map, 0, &left, 1), 1);
    assert_int_equal(left.x, 16);
}

static void one_bad_tile_anywhere_in_an_array_is_refused_before_any_is_written(void **state) {
    twotri_tile tiles[10 * 10];
    for (size_t bad = 0; bad < COUNT_OF(tiles); bad++) {
        for (size_t i = 0; i < COUNT_OF(tiles); i++) {
            tiles[i] = i == bad ? 4097 : 1;
        }
        assert_refused(twotri_map_set_tiles(*state, 0, (twotri_area){0, 0, 10, 10}, tiles, &error), "tile 4097");
        assert_int_equal(twotri_map_chunks(*state, 0, NULL, 0), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MAP_TEST(one_bad_tile_anywhere_in_an_array_is_refused_before_any_is_written),
        MAP_TEST(cell_keeps_its_flips_and_an_empty_one_has_none),
        MAP_TEST(reading_what_does_not_exist_gives_the_empty_value),
        MAP_TEST(refused_edit_names_its_cause_and_changes_nothing),
        cmocka_unit_test(infinite_map_reaches_the_last_cell_and_no_further),
        MAP_TEST(finer_layer_has_more_cells),
        cmocka_unit_test(any_series_of_edits_reads_back_like_a_plain_array),
        cmocka_unit_test(scattered_cells_are_all_found_while_others_come_and_go),
        MAP_TEST(tint_and_value_outlast_the_cells_tile),
        MAP_TEST(blocks_stack_in_a_cell_and_the_one_on_the_ground_is_its_tile),
        MAP_TEST(loose_tiles_come_back_in_the_order_added_wherever_they_lie),
        cmocka_unit_test(only_an_orthogonal_map_takes_loose_tiles),
        MAP_TEST(clearing_drops_all_that_the_cells_hold_and_nothing_beside_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
