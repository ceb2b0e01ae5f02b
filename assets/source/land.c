// The island before people came: coasts, mountains, rivers and woods.
#include "island.h"
#include "noise.h"

#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/// A stroke of a soft brush from one point to another.
struct stroke {
    double x0, y0, x1, y1, radius, weight;
};

/// The middle of the map, where the demo looks, is a bay with a river's mouth below a mountain range.
static const struct stroke landforms[] = {
    {136, 138, 150, 150, 15, -0.95}, {155, 152, 215, 205, 27, -0.9}, {139, 139, 140, 139, 4, 0.86},
    {92, 156, 40, 190, 17, -0.8},    {166, 104, 215, 70, 15, -0.8},  {92, 84, 66, 40, 14, -0.8},
    {106, 137, 103, 140, 8, -0.7},   {140, 78, 146, 82, 10, -0.7},   {130, 190, 122, 186, 9, -0.7},
    {120, 122, 132, 120, 16, 0.3},   {180, 172, 184, 170, 9, 0.9},   {70, 118, 66, 124, 9, -0.7},
};

static const struct stroke ranges[] = {
    {111, 122, 120, 115, 6, 1}, {120, 115, 140, 105, 5.5, 1}, {108, 119, 84, 108, 6, 1},
    {120, 104, 116, 70, 8, 1},  {116, 70, 150, 52, 10, 1},    {172, 126, 200, 122, 8, 1},
    {104, 176, 112, 204, 9, 1}, {112, 204, 150, 206, 7, 1},   {50, 96, 48, 140, 8, 1},
};

/// Each from its spring to its mouth.
static const struct spot rivers[][2] = {
    {{128, 110}, {134, 138}}, {{148, 108}, {152, 142}}, {{102, 123}, {105, 139}}, {{104, 139}, {86, 160}},
    {{126, 88}, {143, 80}},   {{143, 80}, {176, 96}},   {{126, 188}, {158, 168}}, {{68, 121}, {66, 172}},
};

static double brush(const struct stroke *stroke, double x, double y) {
    double dx = stroke->x1 - stroke->x0, dy = stroke->y1 - stroke->y0;
    double t = fmin(fmax(((x - stroke->x0) * dx + (y - stroke->y0) * dy) / (dx * dx + dy * dy), 0), 1);
    return stroke->weight * ease(1 - length(x - stroke->x0 - t * dx, y - stroke->y0 - t * dy) / stroke->radius);
}

static enum level level_at(int x, int y) {
    double u = x + rough_noise(x, y, 12, 20) * 12, v = y + rough_noise(x, y, 12, 25) * 12;
    double from_middle = length(x - SIDE / 2.0, y - SIDE / 2.0);
    double height = 0.36 - 0.85 * ease((from_middle - 65) / 70) + rough_noise(u, v, 34, 30) * ease(from_middle / 90);
    for (size_t i = 0; i < COUNT(landforms); i++) {
        height += brush(&landforms[i], u, v);
    }
    return height > 0.04 ? GRASS : height > -0.02 ? SAND : height > -0.13 ? SHALLOWS : height > -0.33 ? SEA : DEEP;
}

/// Surrounds each level with the next one down, which keeps the kinds of tile few.
static void terrace(struct island *island) {
    for (enum level level = GRASS; level > SEA; level--) {
        for (int y = 1; y < SIDE; y++) {
            for (int x = 1; x < SIDE; x++) {
                for (int i = 0; i < 9 && island->corners[y][x].level == level; i++) {
                    struct corner *nearby = &island->corners[y + i / 3 - 1][x + i % 3 - 1];
                    nearby->level = nearby->level < level - 1 ? level - 1 : nearby->level;
                }
            }
        }
    }
}

/// Walks from the spring to the mouth along the axes, swinging from side to side.
static void carve_river(struct island *island, struct spot spring, struct spot mouth) {
    double dx = mouth.x - spring.x, dy = mouth.y - spring.y, span = length(dx, dy);
    struct spot here = spring;
    for (int step = 0; step <= (int)(span * 4); step++) {
        double along = step / 4.0, bend = along / 6.5 + rough_noise(along, spring.x, 14, 40);
        double swing = (ease(fabs(bend - 2 * floor(bend / 2) - 1)) - 0.5) * 3.8 * ease(along / 3);
        struct spot next = {(int)floor(spring.x + (dx * along - dy * swing) / span + 0.5),
                            (int)floor(spring.y + (dy * along + dx * swing) / span + 0.5)};
        while (here.x != next.x || here.y != next.y) {
            enum level *level = &island->corners[here.y][here.x].level;
            *level = *level > SHALLOWS ? SHALLOWS : *level;
            if (here.y != next.y) {
                here.y += next.y > here.y ? 1 : -1;
            } else {
                here.x += next.x > here.x ? 1 : -1;
            }
        }
    }
}

int corners_at(const struct island *island, int x, int y, enum level level) {
    int corners = 0;
    for (int i = 0; i < 4; i++) {
        corners |= (island->corners[y + i / 2][x + i % 2].level >= level) << i;
    }
    return corners;
}

int bank_edge(const struct island *island, int x, int y) {
    static const int wet_edges[ALL_CORNERS + 1] = {[BOTTOM_LEFT | BOTTOM_RIGHT] = NORTH,
                                                   [TOP_LEFT | BOTTOM_LEFT] = EAST,
                                                   [TOP_LEFT | TOP_RIGHT] = SOUTH,
                                                   [TOP_RIGHT | BOTTOM_RIGHT] = WEST};
    int dry = corners_at(island, x, y, GRASS);
    return dry == corners_at(island, x, y, SAND) ? wet_edges[dry] : 0;
}

bool is_free(const struct island *island, int x, int y) {
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE) {
        return false;
    }
    for (int i = 0; i < 4; i++) {
        const struct corner *corner = &island->corners[y + i / 2][x + i % 2];
        if (corner->level != GRASS || corner->relief || corner->wood) {
            return false;
        }
    }
    return !island->cells[y][x].site && !island->cells[y][x].roads;
}

/// Whether the four cells that meet at a corner are free.
static bool has_room(const struct island *island, int x, int y) {
    return is_free(island, x - 1, y - 1) && is_free(island, x, y - 1) && is_free(island, x - 1, y) &&
           is_free(island, x, y);
}

/// From 0 to 1: how near the spine of a mountain range, whose radius is stretched by `reach`.
static double upland(int x, int y, double reach) {
    double u = x + rough_noise(x, y, 14, 41) * 16, v = y + rough_noise(x, y, 14, 45) * 16, height = 0;
    for (size_t i = 0; i < COUNT(ranges); i++) {
        struct stroke range = ranges[i];
        range.radius *= reach;
        height = fmax(height, brush(&range, u, v));
    }
    return height;
}

static enum relief relief_at(int x, int y) {
    double height = upland(x, y, 1) * (0.75 + rough_noise(x, y, 9, 50) * 1.4 + (chance(x, y, 55) - 0.5) * 0.5);
    return height > 0.66 ? PEAK : height > 0.33 ? CRAG : height > 0.17 ? HILL : FLAT;
}

static struct island *copy_of(const struct island *island) {
    struct island *copy = allocate(1, sizeof *copy);
    *copy = *island;
    return copy;
}

/// Mountains stand on every other corner, in staggered rows.
static void raise_mountains(struct island *island) {
    struct island *before = copy_of(island);
    for (int y = 1; y < SIDE; y++) {
        for (int x = 2 - y % 2; x < SIDE; x += 2) {
            island->corners[y][x].relief = has_room(before, x, y) ? relief_at(x, y) : FLAT;
        }
    }
    free(before);
}

void shape_land(struct island *island) {
    for (int y = 1; y < SIDE; y++) {
        for (int x = 1; x < SIDE; x++) {
            island->corners[y][x].level = level_at(x, y);
        }
    }
    terrace(island);
    for (size_t i = 0; i < COUNT(rivers); i++) {
        carve_river(island, rivers[i][0], rivers[i][1]);
    }
    raise_mountains(island);
}

/// Pines grow near mountains, and oaks farther off. The gap between them keeps the two out of one tile.
static enum wood wood_at(int x, int y) {
    double height = upland(x, y, 2.6);
    if (rough_noise(x, y, 9, 60) + (chance(x, y, 65) - 0.5) * 0.12 + height * 0.35 < 0.01) {
        return OPEN;
    }
    return height > 0.3 ? PINES : height < 0.13 ? OAKS : OPEN;
}

void plant_woods(struct island *island) {
    struct island *before = copy_of(island);
    for (int y = 1; y < SIDE; y++) {
        for (int x = 1; x < SIDE; x++) {
            island->corners[y][x].wood = has_room(before, x, y) ? wood_at(x, y) : OPEN;
        }
    }
    *before = *island;
    for (int y = 1; y < SIDE; y++) {
        for (int x = 1; x < SIDE; x++) {
            if (has_room(before, x, y) && rough_noise(x, y, 6, 66) > 0) {
                island->corners[y][x].wood = HEATH;
            }
        }
    }
    free(before);
}
