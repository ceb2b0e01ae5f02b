// town/town.tmx and town/inn.tmx: maps as a game has them, with a full ground layer and sparse layers above it.
#include "ground.h"
#include "nature.h"
#include "noise.h"
#include "pictures.h"
#include "tmx.h"
#include "town_map.h"
#include "town_tiles.h"

enum { WIDTH = 192, HEIGHT = 128, MIDDLE_X = WIDTH / 2, MIDDLE_Y = HEIGHT / 2, BLOCK_DOWN = 12 };

static bool is_free(struct map map, struct area area) {
    for (int i = 0; i < area.width * area.height; i++) {
        int x = area.x + i % area.width, y = area.y + i / area.width;
        if (x < 0 || y < 0 || x >= map.width || y >= map.height || map.taken[y * map.width + x]) {
            return false;
        }
    }
    return true;
}

static int corners_above(double (*height)(int x, int y), int x, int y, double level) {
    int corners = 0;
    for (int i = 0; i < 4; i++) {
        corners |= (height(x + i % 2, y + i / 2) > level) << i;
    }
    return corners;
}

/// `inland` gives a corner's distance from the water.
static void lay_ground(struct map map, int x, int y, double (*inland)(int x, int y)) {
    int grass = corners_above(inland, x, y, 1.5);
    if (grass == ALL_CORNERS) {
        *cell(map, GROUND, x, y) = FIRST_SHORE + SHORE_GRASS + grass;
    } else {
        build(map, GROUND, x, y, FIRST_SHORE + SHORE_SAND + corners_above(inland, x, y, 0));
        *cell(map, TURF, x, y) = grass ? FIRST_SHORE + SHORE_GRASS + grass : 0;
    }
}

// ---- The town: streets in a grid between a river and the sea, fields round them, and then woods ---------------------

static double from_water(int x, int y) {
    double river = fabs(x - 116 - 9 * (looped_noise(y / 14.0, 0, 131, 64) - 0.5) * 2 + (y - MIDDLE_Y) * 0.12) - 1.8;
    double sea = 104 - y - fmax(0, x - 120) * 0.55 + rough_noise(x, y, 22, 132) * 22;
    double lake = length(x - 52, (y - 34) * 1.5) - 13 + rough_noise(x, y, 10, 135) * 10;
    return fmin(river, fmin(sea * 0.6, lake));
}

/// Under 1 in the town, and under 2 among its fields.
static double from_town(int x, int y) {
    return length((x - MIDDLE_X) / 44.0, (y - MIDDLE_Y) / 27.0);
}

static double wooded(int x, int y) {
    return rough_noise(x, y, 18, 138) + fmin(from_town(x, y) - 1.35, 0.4) * 0.3;
}

static bool is_street(int x, int y) {
    int down = (y + 6) % BLOCK_DOWN;
    bool highway = (y == MIDDLE_Y + 2 && x < 160) || (x == MIDDLE_X - 12 && y < 97);
    bool along = down == 0 && from_town(x, y) < 1.15 && x >= (y < 50 ? 68 : 0);
    bool across = (x == 60 && y > 54 && y < 78) || (x == 130 && y > 42 && y < 78);
    return highway || along || across;
}

static void lay_street(struct map map, int x, int y) {
    int edges = (is_street(x, y - 1) ? NORTH : 0) | (is_street(x + 1, y) ? EAST : 0) |
                (is_street(x, y + 1) ? SOUTH : 0) | (is_street(x - 1, y) ? WEST : 0);
    bool wet[3];
    for (int i = 0; i < 3; i++) {
        wet[i] = corners_above(from_water, x + i - 1, y, 1.5) != ALL_CORNERS;
    }
    if (wet[1]) {
        build(map, PATHS, x, y, FIRST_TOWN + TOWN_BRIDGE + (!wet[0] ? 0 : wet[2] ? 1 : 2));
    } else if (edges) {
        build(map, PATHS, x, y, FIRST_SHORE + SHORE_ROAD + edges);
    }
}

/// With its door above (x, y), and a path from there down to the street.
static void build_house(struct map map, int x, int y) {
    int width = 5 + choose(x, y, 141, 2) * 2, height = 5 + choose(x, y, 142, 2);
    struct area house = {x - width / 2, y - height, width, height};
    if (!is_street(x, y + 1) || !is_free(map, (struct area){house.x - 1, house.y, width + 2, height + 1})) {
        return;
    }
    build_room(map, house);
    set_table(map, x, y - 3);
    build_box(map, ROOFS, (struct area){house.x, house.y, width, height - 1},
              TOWN_ROOF_BOXES + 3 * choose(x, y, 143, 3));
    build(map, PATHS, x, y, FIRST_SHORE + SHORE_ROAD + (NORTH | SOUTH));
    *cell(map, PATHS, x, y + 1) = FIRST_SHORE + SHORE_ROAD + ((*cell(map, PATHS, x, y + 1) - FIRST_SHORE) % 16 | NORTH);
    build(map, FURNITURE, house.x, y, FIRST_TOWN + (chance(x, y, 144) < 0.5 ? TOWN_BARREL : TOWN_PLANT));
}

static void build_field(struct map map, int x, int y) {
    struct area field = {x, y, 4 + choose(x, y, 145, 5), 3 + choose(x, y, 146, 3)};
    if (wooded(x, y) < -0.04 && is_free(map, (struct area){x - 1, y - 1, field.width + 2, field.height + 2})) {
        build_box(map, PATHS, field, TOWN_FIELD_BOXES + 3 * choose(x, y, 147, CROP_COUNT));
    }
}

static void grow(struct map map, int x, int y) {
    double woods = wooded(x, y), luck = chance(x, y, 148);
    int heath = corners_above(wooded, x, y, 0);
    if (from_water(x, y) < -3 && luck < 0.004) {
        build(map, DETAILS, x, y, FIRST_TOWN + TOWN_BOAT);
    }
    if (heath && *cell(map, GROUND, x, y) == FIRST_SHORE + SHORE_GRASS + ALL_CORNERS) {
        *cell(map, TURF, x, y) = FIRST_TOWN + TOWN_HEATH + heath;
    }
    if (luck < (woods > 0.04 ? 0.5 : 0.09) && is_free(map, (struct area){x - 1, y - 1, 3, 2})) {
        bool pine = woods > 0.04 && rough_noise(x, y, 30, 149) > 0;
        int tree = pine ? SCENERY_PINE : choose(x, y, 152, chance(x, y, 153) < 0.3 ? SCENERY_TREES : 2);
        build(map, SCENERY, x, y, FIRST_SCENERY + tree);
    } else if (luck > 0.84 && is_free(map, (struct area){x, y, 1, 1})) {
        int kinds = chance(x, y, 154) < 0.15 ? DETAIL_COUNT : BOULDERS;
        *cell(map, DETAILS, x, y) = FIRST_TOWN + TOWN_DETAIL + choose(x, y, 155, kinds);
    }
}

void write_town(void) {
    struct map map = map_create(WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        lay_ground(map, i % WIDTH, i / WIDTH, from_water);
        if (is_street(i % WIDTH, i / WIDTH)) {
            lay_street(map, i % WIDTH, i / WIDTH);
        }
    }
    build_box(map, PATHS, (struct area){MIDDLE_X - 18, MIDDLE_Y - 1, 13, 7}, TOWN_PAVING_BOX);
    for (int i = 0; i < 4; i++) {
        build(map, SCENERY, MIDDLE_X - 16 + i % 2 * 8, MIDDLE_Y + 1 + i / 2 * 3, FIRST_SCENERY + SCENERY_CHERRY);
    }
    build(map, SCENERY, 160, MIDDLE_Y + 2, FIRST_SCENERY + SCENERY_LIGHTHOUSE);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH, y = i / WIDTH;
        if (from_town(x, y) < 1.1 && (y + 7) % BLOCK_DOWN == 0 && chance(x, y, 156) < 0.8) {
            build_house(map, x, y);
        }
    }
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if (from_town(i % WIDTH, i / WIDTH) > 0.7 && chance(i, 0, 157) < 0.03) {
            build_field(map, i % WIDTH, i / WIDTH);
        }
    }
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        grow(map, i % WIDTH, i / WIDTH);
    }
    map_finish(map, "town/town.tmx", "#43abc8", NULL);
}

// ---- The inn: one room round a garden -------------------------------------------------------------------------------

enum { INN_WIDTH = 41, INN_HEIGHT = 26 };

static double from_pond(int x, int y) {
    return length(x - INN_WIDTH / 2.0, (y - 12) * 1.4) - 2.2;
}

void write_inn(void) {
    const struct area garden = {14, 7, 13, 10};
    struct map map = map_create(INN_WIDTH, INN_HEIGHT);
    build_room(map, (struct area){0, 0, INN_WIDTH, INN_HEIGHT});
    build_box(map, PATHS, (struct area){garden.x - 1, garden.y - 1, garden.width + 2, garden.height + 2},
              TOWN_PAVING_BOX);
    for (int i = 0; i < garden.width * garden.height; i++) {
        int x = garden.x + i % garden.width, y = garden.y + i / garden.width;
        lay_ground(map, x, y, from_pond);
        *cell(map, PATHS, x, y) = 0;
        if (from_pond(x, y) > 3 && chance(x, y, 160) < 0.5) {
            *cell(map, DETAILS, x, y) = FIRST_TOWN + TOWN_DETAIL + choose(x, y, 161, BOULDERS);
        }
    }
    for (int i = 0; i < 4; i++) {
        build(map, SCENERY, garden.x + 1 + i % 2 * 10, garden.y + 1 + i / 2 * 8, FIRST_SCENERY + SCENERY_CHERRY);
        struct area rug = {2 + i % 2 * 28, 4 + i / 2 * 10, 9, 8};
        build_box(map, PATHS, rug, TOWN_RUG_BOX);
        for (int table = 0; table < 4; table++) {
            set_table(map, rug.x + 2 + table % 2 * 4, rug.y + 2 + table / 2 * 3);
        }
    }
    build_box(map, PATHS, (struct area){INN_WIDTH / 2 - 1, 18, 3, 6}, TOWN_RUG_BOX);
    map_finish(map, "town/inn.tmx", "#3f2c30", NULL);
}
