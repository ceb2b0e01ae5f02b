#include "lagoon_map.h"
#include "assets.h"
#include "helpers.h"

#include <math.h>

enum { FIRST_SHORE = 1, FIRST_SCENERY = FIRST_SHORE + SHORE_TILES, ALL_CORNERS = 15 };

static const double grass_height = 0.3;

/// At a point in cells; below 0 is water. A channel runs from west to east through the middle, and sea round it all.
static double land_height(double x, double y) {
    double islands = sin(x * 0.15 + 1.8 * sin(y * 0.11)) * cos(y * 0.17 + 1.5 * sin(x * 0.09)) +
                     0.25 * sin(x * 0.47 + y * 0.21) * sin(y * 0.43 - x * 0.17) + 0.3;
    double channel = (fabs(y - LAGOON_HEIGHT / 2.0 - 1.5 * sin(x * 0.19)) - 4 + sin(x * 0.31 + y * 0.2)) * 0.2;
    double rim = (fmin(fmin(x, LAGOON_WIDTH - x), fmin(y, LAGOON_HEIGHT - y)) - 8 + 2 * sin((x + y) * 0.2)) * 0.2;
    return fmin(islands, fmin(channel, rim));
}

static uint32_t corners_above(int x, int y, double height) {
    return (uint32_t)(land_height(x, y) > height) | (uint32_t)(land_height(x + 1, y) > height) << 1 |
           (uint32_t)(land_height(x, y + 1) > height) << 2 | (uint32_t)(land_height(x + 1, y + 1) > height) << 3;
}

static twotri_tile choose_scenery(int x, int y, uint32_t *seed) {
    double woods = sin(x * 0.23 + 2) * sin(y * 0.29) + 0.3, luck = demo_random(seed), kind = demo_random(seed);
    if (x % 4 == 0 && y % 3 == 0 && woods < 0 && luck < 0.45) {
        return FIRST_SCENERY + SCENERY_TREES + (uint32_t)(kind * kind * (SCENERY_LIGHTHOUSE - SCENERY_TREES));
    }
    bool tree = (x + y) % 2 == 0 && luck < 0.1 + woods * 0.4;
    return tree ? FIRST_SCENERY + (uint32_t)(kind * kind * kind * SCENERY_TREES) : 0;
}

static bool lay_cell(twotri_map *map, int x, int y, uint32_t *seed, twotri_error *error) {
    uint32_t corners = corners_above(x, y, grass_height);
    twotri_tile shore = FIRST_SHORE + SHORE_SAND + corners_above(x, y, 0);
    twotri_tile grass = corners ? FIRST_SHORE + SHORE_GRASS + corners : 0;
    if (corners == ALL_CORNERS && demo_random(seed) < 0.2) {
        grass = FIRST_SHORE + SHORE_DETAIL + (uint32_t)(demo_random(seed) * SHORE_DETAILS);
    }
    twotri_tile scenery = corners == ALL_CORNERS ? choose_scenery(x, y, seed) : 0;
    return twotri_map_set_tile(map, LAGOON_SHORE, x, y, shore, error) &&
           twotri_map_set_tile(map, LAGOON_GRASS, x, y, grass, error) &&
           twotri_map_set_tile(map, LAGOON_SCENERY, x, y, scenery, error);
}

/// The village's tilesets come with the surf's animations.
static bool share_tilesets(twotri_map *map, twotri_error *error) {
    twotri_map *village = twotri_map_load("village.tmx", &(twotri_load_options){.reader = assets_reader()}, error);
    bool added = village && twotri_map_add_tileset(map, twotri_map_tileset(village, 0, NULL), FIRST_SHORE, error) &&
                 twotri_map_add_tileset(map, twotri_map_tileset(village, 1, NULL), FIRST_SCENERY, error);
    twotri_map_destroy(village);
    return added;
}

static bool add_layers(twotri_map *map, twotri_error *error) {
    twotri_image *clouds = demo_load_image("clouds.png", error);
    const twotri_layer_desc layers[] = {
        [LAGOON_SHORE] = {.name = "shore"},
        [LAGOON_GRASS] = {.name = "grass"},
        [LAGOON_SCENERY] = {.name = "scenery"},
        // Nearer than the ground, so they pass faster.
        [LAGOON_CLOUDS] = {.name = "clouds",
                           .kind = TWOTRI_IMAGE_LAYER,
                           .image = clouds,
                           .wrap_x = true,
                           .wrap_y = true,
                           .style = {.parallax_lag = {-0.6, -0.6}, .transparency = 0.15}},
    };
    bool added = clouds != NULL;
    for (size_t i = 0; added && i < sizeof layers / sizeof *layers; i++) {
        added = twotri_map_add_layer(map, &layers[i], NULL, error);
    }
    twotri_image_destroy(clouds);
    return added;
}

twotri_map *lagoon_map_create(twotri_error *error) {
    twotri_map_desc grid = {
        .width = LAGOON_WIDTH, .height = LAGOON_HEIGHT, .cell_width = LAGOON_CELL, .cell_height = LAGOON_CELL};
    twotri_map *map = twotri_map_create(&grid, error);
    bool built = map && share_tilesets(map, error) && add_layers(map, error);
    uint32_t seed = 0;
    for (int i = 0; built && i < LAGOON_WIDTH * LAGOON_HEIGHT; i++) {
        built = lay_cell(map, i % LAGOON_WIDTH, i / LAGOON_WIDTH, &seed, error);
    }
    if (!built) {
        twotri_map_destroy(map);
        return NULL;
    }
    return map;
}

bool lagoon_is_water(twotri_point point) {
    // A tile's picture follows its nearest corner.
    double x = round(point.x / LAGOON_CELL), y = round(point.y / LAGOON_CELL);
    return x > 0 && y > 0 && x < LAGOON_WIDTH && y < LAGOON_HEIGHT && land_height(x, y) <= 0;
}

bool lagoon_is_walkable(const twotri_map *map, twotri_point point) {
    int32_t x = (int32_t)floor(point.x / LAGOON_CELL), y = (int32_t)floor(point.y / LAGOON_CELL);
    return twotri_map_tile(map, LAGOON_SHORE, x, y) == FIRST_SHORE + SHORE_SAND + ALL_CORNERS &&
           !twotri_map_tile(map, LAGOON_SCENERY, x, y);
}
