// Villages, their fields and the roads between them.
#include "island.h"
#include "noise.h"

#include <stdlib.h>

/// The first is the capital. A road joins each to an earlier one.
static const struct village {
    struct spot spot;
    int joins, radius;
} villages[] = {
    {{126, 126}, 0, 5}, {{117, 134}, 0, 3}, {{140, 123}, 0, 4}, {{158, 130}, 2, 4}, {{118, 152}, 1, 4},
    {{92, 136}, 1, 4},  {{152, 100}, 2, 4}, {{138, 168}, 4, 4}, {{186, 142}, 3, 4}, {{78, 146}, 5, 3},
    {{62, 104}, 9, 4},  {{134, 70}, 6, 4},  {{172, 68}, 11, 4}, {{146, 192}, 7, 3}, {{90, 186}, 4, 4},
    {{190, 106}, 3, 3}, {{100, 96}, 10, 3}, {{46, 154}, 9, 3},
};

enum { VILLAGE_COUNT = sizeof villages / sizeof *villages };

static void claim(struct island *island, struct spot spot, int width, int height, enum site site) {
    for (int i = 0; i < width * height; i++) {
        island->cells[spot.y + i / width][spot.x + i % width].site = TAKEN;
    }
    struct cell *first = &island->cells[spot.y][spot.x];
    *first = (struct cell){first->roads, site, width, height};
}

static bool fits(const struct island *island, struct spot spot, int width, int height) {
    for (int i = 0; i < width * height; i++) {
        if (!is_free(island, spot.x + i % width, spot.y + i / width)) {
            return false;
        }
    }
    return true;
}

/// The top left of the free rectangle that is nearest to `spot`.
static struct spot nearest_room(const struct island *island, struct spot spot, int width, int height) {
    for (int reach = 0; reach < SIDE; reach++) {
        for (int y = -reach; y <= reach; y++) {
            for (int x = -reach; x <= reach; x++) {
                struct spot nearby = {spot.x + x - width / 2, spot.y + y - height / 2};
                if (length(x, y) <= reach && fits(island, nearby, width, height)) {
                    return nearby;
                }
            }
        }
    }
    give_up("no room on", "the island");
}

static void build_near(struct island *island, struct spot spot, int width, int height, enum site site) {
    claim(island, nearest_room(island, spot, width, height), width, height, site);
}

/// Roads cross a river only squarely, and like to share their way.
static int road_cost(const struct island *island, struct spot from, struct spot to) {
    int banks = bank_edge(island, from.x, from.y) | bank_edge(island, to.x, to.y);
    if (banks & (from.x == to.x ? EAST | WEST : NORTH | SOUTH)) {
        return 0;
    }
    if (island->cells[to.y][to.x].roads) {
        return 8;
    }
    if (bank_edge(island, to.x, to.y)) {
        return 60;
    }
    return is_free(island, to.x, to.y) ? 30 + (int)(rough_noise(to.x, to.y, 5, 70) * 56) : 0;
}

static int edge_toward(struct spot from, struct spot to) {
    return to.x > from.x ? EAST : to.x < from.x ? WEST : to.y > from.y ? SOUTH : NORTH;
}

static void lay_road(struct island *island, struct spot from, struct spot to) {
    struct spot *path = allocate(SIDE * SIDE, sizeof *path);
    int count = find_route(island, road_cost, from, to, path);
    if (!count) {
        give_up("no road can reach", "a village");
    }
    for (int i = 1; i < count; i++) {
        island->cells[path[i - 1].y][path[i - 1].x].roads |= edge_toward(path[i - 1], path[i]);
        island->cells[path[i].y][path[i].x].roads |= edge_toward(path[i], path[i - 1]);
    }
    free(path);
}

static bool beside_road(const struct island *island, int x, int y) {
    return island->cells[y - 1][x].roads || island->cells[y + 1][x].roads || island->cells[y][x - 1].roads ||
           island->cells[y][x + 1].roads;
}

static void build_village(struct island *island, struct spot middle, int radius) {
    if (radius > 3) {
        build_near(island, (struct spot){middle.x + 2, middle.y}, 2, 2, CHURCH);
    }
    for (int y = middle.y - radius; y <= middle.y + radius; y++) {
        for (int x = middle.x - radius; x <= middle.x + radius; x++) {
            double closeness = 1 - length(x - middle.x, y - middle.y) / (radius + 1);
            if (is_free(island, x, y) && chance(x, y, 71) < closeness * (beside_road(island, x, y) ? 2.2 : 0.5)) {
                claim(island, (struct spot){x, y}, 1, 1, chance(x, y, 72) < closeness ? TOWN_HOUSE : COTTAGE);
            }
        }
    }
}

static void farm(struct island *island, struct spot middle, int radius) {
    int side = middle.x > SIDE / 2 ? radius + 1 : -radius - 1;
    struct spot land = {middle.x + side, middle.y + radius / 2};
    build_near(island, land, 2, 2, WINDMILL);
    for (int i = 0; i < CROP_COUNT; i++) {
        build_near(island, land, 3 + choose(i, middle.x, 74, 2), 2 + choose(i, middle.y, 75, 2),
                   (enum site)(FIELD + i));
    }
    build_near(island, (struct spot){middle.x - side, middle.y - 2}, 3, 2, PASTURE);
}

/// A pier on the first straight shore to the south of a spot, and the road to it.
static void build_harbor(struct island *island, struct spot town, struct spot shore) {
    while (is_free(island, shore.x, shore.y + 1)) {
        shore.y++;
    }
    lay_road(island, town, shore);
    island->cells[shore.y][shore.x].roads |= SOUTH;
    claim(island, (struct spot){shore.x, shore.y + 1}, 1, 3, PIER);
}

static void launch_boats(struct island *island) {
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            double odds = length(x - SIDE / 2.0, y - SIDE / 2.0) < 20 ? 0.05 : 0.002;
            int sea = corners_at(island, x, y, SEA);
            if ((!sea || sea == ALL_CORNERS) && !corners_at(island, x, y, SHALLOWS) && chance(x, y, 76) < odds) {
                claim(island, (struct spot){x, y}, 1, 1, BOAT);
            }
        }
    }
}

void settle(struct island *island) {
    struct spot castle = nearest_room(island, (struct spot){villages[0].spot.x, villages[0].spot.y - 3}, 3, 4);
    claim(island, castle, 3, 3, CASTLE);
    struct spot middles[VILLAGE_COUNT] = {{castle.x + 1, castle.y + 3}};
    island->cells[middles[0].y][middles[0].x].roads = NORTH;
    build_harbor(island, middles[0], (struct spot){137, 124});
    for (int i = 1; i < VILLAGE_COUNT; i++) {
        middles[i] = nearest_room(island, villages[i].spot, 1, 1);
        lay_road(island, middles[i], middles[villages[i].joins]);
    }
    for (int i = 0; i < VILLAGE_COUNT; i++) {
        build_village(island, middles[i], villages[i].radius);
    }
    for (int i = 0; i < VILLAGE_COUNT; i++) {
        farm(island, middles[i], villages[i].radius);
    }
    claim(island, (struct spot){141, 134}, 1, 2, LIGHTHOUSE);
    build_near(island, (struct spot){182, 171}, 1, 2, LIGHTHOUSE);
    launch_boats(island);
    claim(island, (struct spot){136, 133}, 1, 1, BOAT);
    claim(island, (struct spot){133, 138}, 1, 1, BOAT);
}
