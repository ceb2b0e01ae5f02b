#include "ground.h"

#include "noise.h"

#include <stdlib.h>

/// About 1 at the corners in the set and 0 at the others, with a wobble that is the same in every tile.
static double cover(int corners, int x, int y, int seed) {
    double u = (x + 0.5) / TILE, v = (y + 0.5) / TILE;
    double across = mix(fmin(fmax(u, 0), 1), ease(u), 0.6), down = mix(fmin(fmax(v, 0), 1), ease(v), 0.6);
    double top = mix(corners & TOP_LEFT ? 1 : 0, corners & TOP_RIGHT ? 1 : 0, across);
    double bottom = mix(corners & BOTTOM_LEFT ? 1 : 0, corners & BOTTOM_RIGHT ? 1 : 0, across);
    return mix(top, bottom, down) + (looped_noise(u * 4, v * 4, seed, 4) - 0.5) * 0.13;
}

static int water_color(enum level level, int corners, int x, int y) {
    static const char colors[] = {[DEEP] = '0', [SEA] = '1', [SHALLOWS] = '3'};
    double amount = cover(corners, x, y, 1) + ((x + y) % 2 ? 0.05 : -0.05);
    if (level == SHALLOWS && amount > 0.2 && amount <= 0.75) {
        return '2';
    }
    return amount > 0.5 ? colors[level] : CLEAR;
}

static int sand_color(int corners, int x, int y, int frame) {
    static const double tides[WAVE_FRAMES] = {0, 0.05, 0.1, 0.05};
    double amount = cover(corners, x, y, 2), shore = 0.46 + tides[frame];
    if (amount > 0.64) {
        double grain = chance(x, y, 3);
        return grain < 0.025 ? 'l' : grain > 0.96 ? 'z' : 's';
    }
    if (amount > shore) {
        return 'l';
    }
    if (amount > shore - 0.07) {
        return WHITE;
    }
    return amount > shore - 0.2 ? '4' : CLEAR;
}

static bool grassy(int corners, int x, int y) {
    return cover(corners, x, y, 2) + chance(x, y & (TILE - 1), 4) * 0.05 > 0.54;
}

static int grass_color(int corners, int x, int y) {
    if (!grassy(corners, x, y)) {
        // The turf is a low step, whose earth shows on the side that faces us.
        return grassy(corners, x, y - 1) ? 'j' : grassy(corners, x, y - 2) ? 'k' : CLEAR;
    }
    if (!grassy(corners, x, y + 1) || !grassy(corners, x + 1, y) || !grassy(corners, x - 1, y)) {
        return 'd';
    }
    if (!grassy(corners, x, y - 1)) {
        return 'g';
    }
    return chance(x, y / 2, 9) < 0.03 ? 'e' : 'f';
}

void draw_level(struct canvas tile, enum level level, int corners, int frame) {
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < TILE; x++) {
            put(tile, x, y,
                level == GRASS  ? grass_color(corners, x, y)
                : level == SAND ? sand_color(corners, x, y, frame)
                                : water_color(level, corners, x, y));
        }
    }
}

void draw_heath(struct canvas tile, int corners) {
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < TILE; x++) {
            double blade = chance(x, (y + x % 2) / 2 % (TILE / 2), 5);
            if (cover(corners, x, y, 8) + (blade - 0.5) * 0.35 > 0.42) {
                put(tile, x, y, blade > 0.94 ? 'd' : blade < 0.07 ? 'f' : 'e');
            }
        }
    }
}

void draw_waves(struct canvas tile, int variant, int frame) {
    static const char *const crests[WAVE_FRAMES] = {"..77\n77..77", ".7777\n7....77", "\n..777", "\n...7"};
    char ramp[] = {(char)(get(tile, 0, 0) < '3' ? get(tile, 0, 0) + 2 : '4'), 0, 0};
    stamp(tile, 1 + variant * 7, 3, crests[frame], ramp);
    stamp(tile, 8 - variant * 6, 11, crests[(frame + 2) % WAVE_FRAMES], ramp);
}

/// From the middle of the road, in pixels.
static double road_distance(int edges, double x, double y) {
    const double half = TILE / 2.0;
    bool across = (edges & (EAST | WEST)) == EAST || (edges & (EAST | WEST)) == WEST;
    bool down = (edges & (NORTH | SOUTH)) == NORTH || (edges & (NORTH | SOUTH)) == SOUTH;
    if (across && down) {
        // A bend is between an arc and a chord, so that a run of bends makes a gentle diagonal.
        double u = edges & EAST ? TILE - x : x, v = edges & SOUTH ? TILE - y : y;
        return fabs(mix(length(u, v) - half, (u + v - half) * 0.8, 0.5));
    }
    double u = fmin(fmax(x, edges & WEST ? 0 : half), edges & EAST ? TILE : half);
    double v = fmin(fmax(y, edges & NORTH ? 0 : half), edges & SOUTH ? TILE : half);
    return fmin(length(x - u, y - half), length(x - half, y - v));
}

void draw_road(struct canvas tile, int edges) {
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < TILE; x++) {
            double distance = road_distance(edges, x + 0.5, y + 0.5) + chance(x, y, 6) * 0.7;
            double grain = chance(x, y, 7);
            int dirt = grain < 0.05 ? 'k' : grain > 0.9 ? 's' : 'l';
            put(tile, x, y, distance < 3.2 ? dirt : distance < 4.1 ? 'k' : distance < 4.9 ? 'e' : CLEAR);
        }
    }
}

void draw_bridge(struct canvas tile, int toward) {
    bool across = toward == EAST || toward == WEST;
    for (int step = 0; step < 13; step++) {
        int along = toward == EAST || toward == SOUTH ? TILE - 1 - step : step;
        // Each is a cut across the bridge: rail, deck, rail and shadow.
        const char *cut = step % 6 == 0 ? ".hkhjkkkkkkhkh__" : along % 3 ? "..jikllllllji__." : "..jijkkkkkkji__.";
        for (int i = 0; i < TILE; i++) {
            put(tile, across ? along : i, across ? i : along, cut[i]);
        }
    }
}

static int crop_color(enum crop crop, int x, int y) {
    static const char patterns[CROP_COUNT][4][5] = {
        [WHEAT] = {"FEFE", "EFEE", "EEEE", "DEDD"},
        [CABBAGES] = {"ggeg", "fefe", "dcdd", "jjjj"},
        [LAVENDER] = {"WVWW", "VWVV", "VVcV", "dcdd"},
    };
    return patterns[crop][y % 4][(x + y / 4 % 2 * 2) % 4];
}

void draw_field(struct canvas field, enum crop crop) {
    int width = field.width, height = field.height;
    fill(field, 2, 3, width - 4, height - 6, 'k');
    for (int y = 4; y < height - 4; y++) {
        for (int x = 3; x < width - 3; x++) {
            put(field, x, y, crop_color(crop, x, y));
        }
    }
    fill(field, 1, 2, 1, height - 4, 'j');
    fill(field, width - 2, 2, 1, height - 4, 'j');
    for (int x = 0; x < width; x += 4) {
        stamp(field, x, 0, ".l\nklkk\n_j__", NULL);
        stamp(field, x, height - 5, ".l\nklkk\n.j\n_i__", NULL);
    }
}
