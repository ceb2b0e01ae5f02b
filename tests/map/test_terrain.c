// Painting terrain. Each test's tiles are numbered so that a tile's id tells its colours.
#include "fixtures.h"
#include "support/counting_allocator.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 13, WATER = 1, SAND, GRASS };
enum { TOP, TOP_RIGHT, RIGHT, BOTTOM_RIGHT, BOTTOM, BOTTOM_LEFT, LEFT, TOP_LEFT };

static const twotri_wang_color colors[] = {{.name = "water"}, {.name = "sand"}, {.name = "grass"}};

static twotri_map *map_with(twotri_map_desc grid, twotri_wang_set set, twotri_tile ground) {
    grid.width = grid.height = SIDE;
    twotri_map *map = make_bare_map(grid);
    twotri_tileset *tileset = make_sheet((twotri_tileset_desc){.tile_width = 1, .tile_height = 1}, 16, 16);
    set.colors = set.colors ? set.colors : colors;
    set.color_count = COUNT_OF(colors);
    assert_succeeds(twotri_tileset_add_wang_set(tileset, &set, &error));
    give_tileset(map, tileset, 1);
    add_layer(map, (twotri_layer_desc){0});
    assert_succeeds(twotri_map_fill(map, 0, (twotri_area){0, 0, SIDE, SIDE}, ground, &error));
    return map;
}

/// A corner set in which water and grass never meet. An id has two bits for each corner, from the top right on.
enum { ALL_WATER = 1 + 0x55, ALL_GRASS = 1 + 0xFF };

static twotri_map *shore_map(twotri_map_desc grid) {
    twotri_wang_tile tiles[256];
    size_t count = 0;
    for (uint32_t id = 0; id < 256; id++) {
        twotri_wang_tile tile = {.id = id};
        unsigned seen = 0;
        for (int corner = 0; corner < 4; corner++) {
            tile.colors[2 * corner + 1] = id >> 2 * corner & 3;
            seen |= 1U << tile.colors[2 * corner + 1];
        }
        if (!(seen & 1) && !(seen >> WATER & seen >> GRASS & 1)) {
            tiles[count++] = tile;
        }
    }
    return map_with(grid, (twotri_wang_set){.tiles = tiles, .tile_count = count}, ALL_GRASS);
}

static int corner_of(const twotri_map *map, twotri_cell cell, int part) {
    return (int)(twotri_map_tile(map, 0, cell.x, cell.y) - 1) >> (part - 1) & 3;
}

static void paint(twotri_map *map, twotri_brush brush) {
    assert_succeeds(twotri_map_paint_terrain(map, 0, &brush, &error));
}

struct tiles {
    twotri_tile at[SIDE][SIDE];
};

static struct tiles tiles_of(const twotri_map *map) {
    struct tiles tiles;
    assert_succeeds(twotri_map_get_tiles(map, 0, (twotri_area){0, 0, SIDE, SIDE}, tiles.at[0], &error));
    return tiles;
}

static size_t changes_since(const twotri_map *map, struct tiles before) {
    size_t count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        count += twotri_map_tile(map, 0, i % SIDE, i / SIDE) != before.at[i / SIDE][i % SIDE];
    }
    return count;
}

static void corner_changes_four_cells_and_water_in_grass_gets_a_beach(void **state) {
    (void)state;
    twotri_map *map = shore_map((twotri_map_desc){0});
    struct tiles meadow = tiles_of(map);
    paint(map, (twotri_brush){"sand", .cell = {6, 6}, .part = TWOTRI_ALIGN_BOTTOM_LEFT});
    assert_int_equal(changes_since(map, meadow), 4);
    assert_int_equal(corner_of(map, (twotri_cell){5, 7}, TOP_RIGHT), SAND);
    paint(map, (twotri_brush){"water", .cell = {6, 6}});
    assert_int_equal(changes_since(map, meadow), 25);
    for (int x = 3; x < 9; x++) {
        assert_int_equal(corner_of(map, (twotri_cell){x, 6}, TOP_RIGHT), "321123"[x - 3] - '0');
    }
    twotri_map_destroy(map);
}

/// Wherever two cells' outlines have a corner in common, their tiles must agree on it.
static void assert_corners_agree(const twotri_map *map) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        twotri_cell cell = {i % SIDE, i / SIDE}, others[8];
        twotri_point own[6], theirs[6];
        twotri_map_cell_outline(map, 0, cell, own);
        for (size_t n = twotri_map_neighbors(map, cell, true, others); n-- > 0;) {
            twotri_map_cell_outline(map, 0, others[n], theirs);
            for (int pair = 0; pair < 16 && twotri_map_tile(map, 0, others[n].x, others[n].y); pair++) {
                int a = pair / 4, b = pair % 4;
                if (own[a].x == theirs[b].x && own[a].y == theirs[b].y) {
                    assert_int_equal(corner_of(map, cell, (2 * a + 7) % 8), corner_of(map, others[n], (2 * b + 7) % 8));
                }
            }
        }
    }
}

static void tiles_fit_after_any_strokes_on_every_four_sided_grid(void **state) {
    (void)state;
    for (size_t grid = 0; grid < grid_count; grid++) {
        twotri_map_desc desc = *all_grids[grid];
        desc.infinite = false;
        twotri_map *map = shore_map(desc);
        for (int i = 0; i < 40 && desc.orientation != TWOTRI_HEXAGONAL; i++) {
            twotri_cell cell = {i * 5 % SIDE, i * i % SIDE};
            paint(map, (twotri_brush){colors[i % 3].name, .cell = cell, .part = i % 2 ? TWOTRI_ALIGN_TOP_LEFT : 0});
            assert_int_equal(corner_of(map, cell, TOP_LEFT), i % 3 + 1);
            assert_corners_agree(map);
        }
        if (desc.orientation == TWOTRI_HEXAGONAL) {
            assert_fails(twotri_map_paint_terrain(map, 0, &(twotri_brush){.terrain = "sand"}, &error),
                         TWOTRI_ERROR_UNSUPPORTED, "hexagonal");
        }
        twotri_map_destroy(map);
    }
}

static void foreign_tiles_and_old_seams_nearby_stay(void **state) {
    (void)state;
    twotri_map *map = shore_map((twotri_map_desc){0});
    put_tile(map, 0, 5, 6, 1);
    put_tile(map, 0, 7, 7, ALL_WATER);
    struct tiles before = tiles_of(map);
    paint(map, (twotri_brush){"sand", .cell = {6, 6}, .part = TWOTRI_ALIGN_TOP_RIGHT});
    assert_int_equal(changes_since(map, before), 4);
    paint(map, (twotri_brush){"sand", .cell = {6, 6}});
    assert_int_equal(twotri_map_tile(map, 0, 5, 6), 1);
    paint(map, (twotri_brush){"grass", .cell = {5, 6}});
    assert_int_equal(twotri_map_tile(map, 0, 5, 6), ALL_GRASS);
    twotri_map_destroy(map);
}

static void road_is_laid_and_erased_by_edges_with_turned_tiles(void **state) {
    (void)state;
    enum { END = 1, BEND, CROSSING };
    const twotri_wang_tile tiles[] = {{END - 1, .colors = {[TOP] = SAND}},
                                      {BEND - 1, .colors = {[TOP] = SAND, [RIGHT] = SAND}},
                                      {CROSSING - 1, .colors = {SAND, 0, SAND, 0, SAND, 0, SAND}}};
    twotri_wang_set roads = {.tiles = tiles, .tile_count = 3, .rotate = true, .prefer_untransformed = true};
    twotri_map *map = map_with((twotri_map_desc){0}, roads, 0);
    struct tiles empty = tiles_of(map);
    paint(map, (twotri_brush){"sand", .cell = {6, 6}, .part = TWOTRI_ALIGN_RIGHT});
    assert_int_equal(twotri_map_tile(map, 0, 6, 6), END | TWOTRI_FLIP_DIAGONAL | TWOTRI_FLIP_X);
    assert_int_equal(twotri_map_tile(map, 0, 7, 6), END | TWOTRI_FLIP_DIAGONAL | TWOTRI_FLIP_Y);
    paint(map, (twotri_brush){"sand", .cell = {6, 6}, .part = TWOTRI_ALIGN_TOP});
    assert_int_equal(twotri_map_tile(map, 0, 6, 6), BEND);
    assert_int_equal(twotri_map_tile(map, 0, 6, 5), END | TWOTRI_FLIP_X | TWOTRI_FLIP_Y);
    paint(map, (twotri_brush){"sand", .cell = {6, 6}});
    assert_int_equal(twotri_map_tile(map, 0, 6, 6), CROSSING);
    twotri_brush corner = {"sand", .part = TWOTRI_ALIGN_TOP_LEFT};
    assert_refused(twotri_map_paint_terrain(map, 0, &corner, &error), "on such a part");
    paint(map, (twotri_brush){.set = twotri_tileset_wang_set(twotri_map_tileset(map, 0, NULL), 0), .cell = {6, 6}});
    assert_int_equal(changes_since(map, empty), 0);
    twotri_map_destroy(map);
}

/// The 47 tiles in which a corner is covered only between two covered edges. An id has a bit for each part.
static void mixed_set_widens_a_corner_to_its_edges(void **state) {
    (void)state;
    twotri_wang_tile tiles[46];
    size_t count = 0;
    for (uint32_t id = 1; id < 256; id++) {
        if (!(id & 0xAA & ~(id << 1 & (id >> 1 | id << 7)))) {
            tiles[count] = (twotri_wang_tile){.id = id};
            for (int part = 0; part < 8; part++) {
                tiles[count].colors[part] = id >> part & 1;
            }
            count++;
        }
    }
    twotri_map *map = map_with((twotri_map_desc){0}, (twotri_wang_set){.tiles = tiles, .tile_count = count}, 0);
    struct tiles empty = tiles_of(map);
    paint(map, (twotri_brush){"water", .cell = {6, 6}, .part = TWOTRI_ALIGN_TOP_RIGHT});
    assert_int_equal(twotri_map_tile(map, 0, 6, 6), 1 + (1 << TOP | 1 << TOP_RIGHT | 1 << RIGHT));
    assert_int_equal(changes_since(map, empty), 4);
    twotri_map_destroy(map);
}

#define ALL(color) .colors = {0, color, 0, color, 0, color, 0, color}

static struct tiles scatter(uint64_t seed) {
    const twotri_wang_tile tiles[] = {
        {0, ALL(SAND)}, {1, ALL(SAND), .probability = 3}, {2, ALL(SAND), .has_probability = true}};
    twotri_map *map =
        map_with((twotri_map_desc){0}, (twotri_wang_set){.tiles = tiles, .tile_count = 3, .flip_y = true}, 0);
    put_tile(map, 0, 0, 0, 3);
    for (int i = 0; i < SIDE * SIDE; i++) {
        paint(map, (twotri_brush){"sand", .cell = {i % SIDE, i / SIDE}, .seed = seed});
    }
    struct tiles result = tiles_of(map);
    twotri_map_destroy(map);
    return result;
}

static void choice_follows_seed_probability_and_allowed_flips(void **state) {
    (void)state;
    struct tiles first = scatter(1), again = scatter(1), other = scatter(2);
    assert_memory_equal(&first, &again, sizeof first);
    assert_memory_not_equal(&first, &other, sizeof first);
    assert_int_equal(first.at[0][0], 3);
    size_t likely = 0, flipped = 0;
    for (int i = 1; i < SIDE * SIDE; i++) {
        twotri_tile tile = first.at[i / SIDE][i % SIDE];
        assert_in_range(tile & ~TWOTRI_FLIP_Y, 1, 2);
        likely += (tile & ~TWOTRI_FLIP_Y) == 2;
        flipped += tile > 2;
    }
    // Three standard deviations round three quarters, and round half, of 168.
    assert_in_range(likely, 109, 143);
    assert_in_range(flipped, 64, 104);
}

static void failure_says_why_and_changes_nothing(void **state) {
    (void)state;
    const twotri_wang_color rare[] = {{.name = "water"}, {.name = "sand", .has_probability = true}, {.name = "grass"}};
    twotri_wang_tile tiles[] = {{0, ALL(GRASS)}, {1, ALL(WATER)}, {2, ALL(SAND)}};
    twotri_wang_set set = {"land", rare, 3, tiles, .tile_count = 3};
    twotri_map *map = map_with((twotri_map_desc){0}, set, 1);
    struct tiles before = tiles_of(map);
    twotri_brush brush = {"water", .cell = {6, 6}};
    assert_refused(twotri_map_paint_terrain(map, 0, &brush, &error), "to paint \"water\" at cell (6, 6)");
    assert_refused(twotri_map_paint_terrain(map, 0, &(twotri_brush){.terrain = "lava"}, &error), "no terrain \"lava\"");
    assert_refused(twotri_map_paint_terrain(map, 0, &(twotri_brush){.set = &set}, &error), "not the map's");
    assert_refused(twotri_map_paint_terrain(map, 0, &(twotri_brush){"water", .cell = {-1, 0}}, &error), "outside");
    assert_refused(twotri_map_paint_terrain(map, 0, NULL, &error), "needs a terrain");
    assert_int_equal(changes_since(map, before), 0);
    assert_succeeds(twotri_map_fill(map, 0, (twotri_area){0, 0, SIDE, SIDE}, 0, &error));
    assert_refused(twotri_map_paint_terrain(map, 0, &(twotri_brush){.terrain = "sand"}, &error), "found no tiles");

    twotri_tileset *tileset = twotri_map_tileset(map, 0, NULL);
    tiles[0] = (twotri_wang_tile){.id = 256};
    assert_refused(twotri_tileset_add_wang_set(tileset, &set, &error), "no tile 256");
    tiles[0] = (twotri_wang_tile){ALL(4)};
    assert_refused(twotri_tileset_add_wang_set(tileset, &set, &error), "no colour 4");
    tiles[0] = (twotri_wang_tile){.probability = NAN};
    assert_refused(twotri_tileset_add_wang_set(tileset, &set, &error), "probability");
    assert_null(twotri_tileset_wang_set(tileset, 1));
    twotri_map_destroy(map);
}

static void running_out_of_memory_changes_nothing(void **state) {
    (void)state;
    struct allocations allocations = {0};
    twotri_map *map = shore_map((twotri_map_desc){.allocator = counting_allocator(&allocations)});
    struct tiles before = tiles_of(map);
    twotri_brush brush = {"water", .cell = {6, 6}};
    for (size_t allowed = 1;; allowed++) {
        twotri_error error = {0};
        allocations.refuse = allocations.requests + allowed;
        if (twotri_map_paint_terrain(map, 0, &brush, &error)) {
            assert_true(allowed > 4 && allocations.requests < allocations.refuse);
            break;
        }
        assert_int_equal(error.code, TWOTRI_ERROR_MEMORY);
        assert_int_equal(changes_since(map, before), 0);
    }
    twotri_map_destroy(map);
    assert_int_equal(allocations.live_blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corner_changes_four_cells_and_water_in_grass_gets_a_beach),
        cmocka_unit_test(tiles_fit_after_any_strokes_on_every_four_sided_grid),
        cmocka_unit_test(foreign_tiles_and_old_seams_nearby_stay),
        cmocka_unit_test(road_is_laid_and_erased_by_edges_with_turned_tiles),
        cmocka_unit_test(mixed_set_widens_a_corner_to_its_edges),
        cmocka_unit_test(choice_follows_seed_probability_and_allowed_flips),
        cmocka_unit_test(failure_says_why_and_changes_nothing),
        cmocka_unit_test(running_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
