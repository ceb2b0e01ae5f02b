// Small maps for the tests of this folder, and assertions on geometry.
#ifndef TWOTRI_TESTS_MAP_FIXTURES_H
#define TWOTRI_TESTS_MAP_FIXTURES_H

#include "support/check.h"

#include <math.h>

#define PI 3.141592653589793

enum { TILE_COUNT = 8 };

/// Opaque. Each pixel holds its own position, for position_in() to read back.
twotri_image *make_image(int32_t width, int32_t height);
/// Where a pixel of the tile came from in its make_image().
twotri_cell position_in(const twotri_tileset *tileset, uint32_t id, int32_t x, int32_t y);
/// Cuts `desc` from a new make_image() of that size.
twotri_tileset *make_sheet(twotri_tileset_desc desc, int32_t width, int32_t height);
/// Gives the map the tileset and the caller's handle to it.
void give_tileset(twotri_map *map, twotri_tileset *tileset, uint32_t first_id);

/// By default 64×64 cells of 16×16 pixels.
twotri_map *make_bare_map(twotri_map_desc desc);
/// The same with tile layer 0, and tiles 1 to TILE_COUNT of the cell's size.
twotri_map *make_map(twotri_map_desc desc);
int add_layer(twotri_map *map, twotri_layer_desc desc);
int add_group(twotri_map *map, twotri_group_desc desc);
void put_tile(twotri_map *map, int layer, int32_t x, int32_t y, twotri_tile tile);

/// Every orientation, both stagger axes and indexes, and odd sizes; all infinite.
extern const twotri_map_desc *const all_grids[];
extern const size_t grid_count;

/// cmocka's set-up and tear-down for a state that is a default make_map().
int set_up_map(void **state);
int tear_down_map(void **state);
#define MAP_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_map, tear_down_map)

#define assert_refused(call, words) assert_fails(call, TWOTRI_ERROR_ARGUMENT, words)

#define assert_close(actual, expected) check_numbers((double[]){actual}, (double[]){expected}, 1, __FILE__, __LINE__)
#define assert_point(point, ...) check_point(point, (twotri_point){__VA_ARGS__}, __FILE__, __LINE__)
#define assert_cell(cell, ...) check_cell(cell, (twotri_cell){__VA_ARGS__}, __FILE__, __LINE__)
#define assert_rect(rect, ...) check_rect(rect, (twotri_rect){__VA_ARGS__}, __FILE__, __LINE__)

void check_numbers(const double *actual, const double *expected, size_t count, const char *file, int line);
void check_point(twotri_point actual, twotri_point expected, const char *file, int line);
void check_cell(twotri_cell actual, twotri_cell expected, const char *file, int line);
void check_rect(twotri_rect actual, twotri_rect expected, const char *file, int line);

#endif
