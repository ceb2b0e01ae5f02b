#include "fixtures.h"

#include <stdlib.h>

#define GRID(kind, across, down, ...)                                                                                  \
    &(const twotri_map_desc) {                                                                                         \
        .orientation = (kind), .cell_width = (across), .cell_height = (down), .infinite = true, __VA_ARGS__            \
    }

const twotri_map_desc *const all_grids[] = {
    GRID(TWOTRI_ORTHOGONAL, 16, 12, .render_order = TWOTRI_RIGHT_DOWN),
    GRID(TWOTRI_ORTHOGONAL, 7, 9, .render_order = TWOTRI_LEFT_UP),
    GRID(TWOTRI_ISOMETRIC, 32, 16, .height = 10),
    GRID(TWOTRI_ISOMETRIC, 15, 9, .height = 7),
    GRID(TWOTRI_OBLIQUE, 16, 16, .skew_x = 5),
    GRID(TWOTRI_OBLIQUE, 16, 12, .skew_x = -7, .skew_y = 3, .render_order = TWOTRI_LEFT_DOWN),
    GRID(TWOTRI_STAGGERED, 32, 16, .stagger_x = false),
    GRID(TWOTRI_STAGGERED, 21, 11, .stagger_even = true),
    GRID(TWOTRI_STAGGERED, 32, 16, .stagger_x = true),
    GRID(TWOTRI_STAGGERED, 20, 13, .stagger_x = true, .stagger_even = true),
    GRID(TWOTRI_HEXAGONAL, 14, 12, .hex_side = 6),
    GRID(TWOTRI_HEXAGONAL, 15, 18, .hex_side = 7, .stagger_even = true),
    GRID(TWOTRI_HEXAGONAL, 26, 12, .hex_side = 6, .stagger_x = true),
    GRID(TWOTRI_HEXAGONAL, 18, 15, .hex_side = 5, .stagger_x = true, .stagger_even = true),
};
const size_t grid_count = COUNT_OF(all_grids);

twotri_image *make_image(int32_t width, int32_t height) {
    twotri_color *pixels = check_calloc((size_t)width * (size_t)height, sizeof *pixels);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            pixels[y * width + x] = (twotri_color){(uint8_t)x, (uint8_t)y, (uint8_t)(x >> 8 | y >> 8 << 4), 255};
        }
    }
    twotri_image_desc desc = {.pixels = (const uint8_t *)pixels, .width = width, .height = height};
    twotri_image *image = NULL;
    assert_succeeds(image = twotri_image_create(&desc, &error));
    free(pixels);
    return image;
}

twotri_cell position_in(const twotri_tileset *tileset, uint32_t id, int32_t x, int32_t y) {
    twotri_tile_desc tile;
    if (!twotri_tileset_get_tile(tileset, id, &tile)) {
        fail_test("there is no tile %u", id);
    }
    const twotri_image_desc *image = twotri_image_describe(tile.image);
    const uint8_t *pixel = image->pixels + (size_t)(tile.source.y + y) * image->stride + (tile.source.x + x) * 4;
    return (twotri_cell){pixel[0] | (pixel[2] & 15) << 8, pixel[1] | pixel[2] >> 4 << 8};
}

twotri_tileset *make_sheet(twotri_tileset_desc desc, int32_t width, int32_t height) {
    twotri_image *image = make_image(width, height);
    twotri_tileset *tileset = NULL;
    desc.image = image;
    assert_succeeds(tileset = twotri_tileset_create(&desc, &error));
    twotri_image_destroy(image);
    return tileset;
}

void give_tileset(twotri_map *map, twotri_tileset *tileset, uint32_t first_id) {
    assert_succeeds(twotri_map_add_tileset(map, tileset, first_id, &error));
    twotri_tileset_destroy(tileset);
}

twotri_map *make_bare_map(twotri_map_desc desc) {
    if (!desc.width && !desc.infinite) {
        desc.width = desc.height = 64;
    }
    if (!desc.cell_width) {
        desc.cell_width = desc.cell_height = 16;
    }
    twotri_map *map = NULL;
    assert_succeeds(map = twotri_map_create(&desc, &error));
    return map;
}

twotri_map *make_map(twotri_map_desc desc) {
    twotri_map *map = make_bare_map(desc);
    const twotri_map_desc *made = twotri_map_describe(map);
    twotri_tileset_desc sheet = {.tile_width = made->cell_width, .tile_height = made->cell_height};
    give_tileset(map, make_sheet(sheet, sheet.tile_width * TILE_COUNT, sheet.tile_height), 1);
    add_layer(map, (twotri_layer_desc){.name = "ground"});
    return map;
}

int add_layer(twotri_map *map, twotri_layer_desc desc) {
    int layer = TWOTRI_NO_LAYER;
    assert_succeeds(twotri_map_add_layer(map, &desc, &layer, &error));
    return layer;
}

int add_group(twotri_map *map, twotri_group_desc desc) {
    int group = 0;
    assert_succeeds(twotri_map_add_group(map, &desc, &group, &error));
    return group;
}

void put_tile(twotri_map *map, int layer, int32_t x, int32_t y, twotri_tile tile) {
    assert_succeeds(twotri_map_set_tile(map, layer, x, y, tile, &error));
}

int set_up_map(void **state) {
    *state = make_map((twotri_map_desc){0});
    return 0;
}

int tear_down_map(void **state) {
    twotri_map_destroy(*state);
    return 0;
}

void check_numbers(const double *actual, const double *expected, size_t count, const char *file, int line) {
    for (size_t i = 0; i < count; i++) {
        if (!(fabs(actual[i] - expected[i]) <= 1e-9 + fabs(expected[i]) * 1e-14)) {
            check_fail(file, line, "number %zu is %.12g, not %.12g", i + 1, actual[i], expected[i]);
        }
    }
}

void check_point(twotri_point actual, twotri_point expected, const char *file, int line) {
    check_numbers((double[]){actual.x, actual.y}, (double[]){expected.x, expected.y}, 2, file, line);
}

void check_cell(twotri_cell actual, twotri_cell expected, const char *file, int line) {
    check_point((twotri_point){actual.x, actual.y}, (twotri_point){expected.x, expected.y}, file, line);
}

void check_rect(twotri_rect actual, twotri_rect expected, const char *file, int line) {
    check_numbers((double[]){actual.x, actual.y, actual.width, actual.height},
                  (double[]){expected.x, expected.y, expected.width, expected.height}, 4, file, line);
}
