#include "nature.h"

#include "noise.h"

#include <stdlib.h>

/// How lit the crown is at (u, v), in radii from its middle; negative outside it.
static double crown_light(double u, double v) {
    // Front to back.
    static const struct {
        double x, y, radius;
    } clumps[] = {{-0.12, -0.4, 0.6}, {-0.48, 0.08, 0.52}, {0.48, -0.02, 0.52}, {0.05, 0.36, 0.62}};
    for (size_t i = 0; i < sizeof clumps / sizeof *clumps; i++) {
        double x = (u - clumps[i].x) / clumps[i].radius, y = (v - clumps[i].y) / clumps[i].radius;
        if (length(x, y) < 1) {
            return fmax(0, 0.52 - 0.13 * x - 0.24 * y - 0.14 * u - 0.22 * v);
        }
    }
    return -1;
}

void draw_oak(struct canvas canvas, int x, int y, int radius, const char *leaves) {
    int trunk = radius / 2, girth = radius > 9 ? 2 : 1;
    fill_ellipse(canvas, x + 1, y - 1, radius - 1, radius / 3, SHADOW);
    fill(canvas, x - girth, y - trunk - 2, girth, trunk + 2, 'j');
    fill(canvas, x, y - trunk - 2, girth, trunk + 2, 'i');
    fill(canvas, x - girth, y - trunk - 2, girth * 2, 2 + girth, OUTLINE);
    double step = 1.0 / radius;
    for (int j = -radius; j < radius; j++) {
        for (int i = -radius; i < radius; i++) {
            double u = (i + 0.5) * step, v = (j + 0.5) * step, light = crown_light(u, v);
            if (light < 0) {
                continue;
            }
            bool rim = crown_light(u + step, v) < 0 || crown_light(u, v + step) < 0;
            bool lit_rim = crown_light(u - step, v) < 0 || crown_light(u, v - step) < 0;
            light += (chance((i + radius) / girth, j, 11) - 0.5) * 0.2;
            put(canvas, x + i, y - trunk - radius + 1 + j, rim ? leaves[0] : tone(leaves + 1, lit_rim ? 0 : light));
        }
    }
}

void draw_pine(struct canvas canvas, int x, int y, int height) {
    int trunk = height / 8 + 1, rows = height - trunk, tier = height > 24 ? 7 : 4;
    fill_ellipse(canvas, x + 1, y - 1, height / 3, height / 10 + 1, SHADOW);
    fill(canvas, x - 1, y - trunk, 2, trunk, 'i');
    for (int row = 0; row < rows; row++) {
        int in_tier = (row + tier - rows % tier) % tier;
        int half = 1 + (int)(row * 0.27 + fmin(row, in_tier) * 0.65);
        for (int i = -half; i < half; i++) {
            double light = 0.42 - 0.36 * (i + 0.5) / half + (in_tier ? 0.04 * in_tier : -0.25);
            bool rim = i == half - 1 || row == rows - 1;
            light += (chance(i, row, 12) - 0.5) * 0.2;
            put(canvas, x + i, y - height + row, rim ? 'a' : i == -half ? 'b' : tone("bppqe", light));
        }
    }
}

static void draw_hill(struct canvas canvas, int x, int y) {
    for (int i = -14; i < 14; i++) {
        int height = (int)(12 * ease(1.02 - fabs(i + 0.5) / 16));
        for (int j = 0; j < height + 2; j++) {
            double light = 0.55 - i * 0.05 + ((i + j) % 2 ? 0.06 : -0.06);
            int slope = j >= height && (i + j) % 2 ? CLEAR : tone("defg", light);
            put(canvas, x + i, y + 7 - height + j, j ? slope : i < 0 ? 'd' : 'c');
        }
    }
}

static void draw_mountain(struct canvas canvas, int x, int y, int height, int snow_line) {
    for (int i = -TILE; i < TILE; i++) {
        double from_middle = fabs(i + 0.5) / TILE;
        int top = (int)((height - 6) * from_middle +
                        (looped_noise(i / 2.5, 0, height, 64) - 0.4) * 5 * ease(from_middle * 4));
        int bottom = height - (int)(from_middle * from_middle * 5 + chance(i, 0, 13) * 2);
        for (int j = top; j < bottom; j++) {
            double ridge = (looped_noise(j / 3.0, 0, height + 1, 64) - 0.4) * fmin(j, 7);
            // Gullies fan out from the summit.
            double gully = looped_noise((i + 0.5) * 5 / (j + 4), j / 7.0, height + 2, 64);
            bool lit = i < ridge, snow = j < snow_line * (0.6 + 0.8 * gully);
            bool foot = j > bottom - 2 - gully * 4;
            const char *ramp = snow ? (lit ? "uwww" : "Iuuu") : foot ? (lit ? "def" : "ccd") : lit ? "orrt" : "mnno";
            put(canvas, x + i, y + TILE - height + j, j == top ? (lit ? 'n' : 'm') : tone(ramp, gully));
        }
    }
}

void draw_relief(struct canvas canvas, int x, int y, enum relief relief) {
    if (relief == HILL) {
        draw_hill(canvas, x, y);
    } else if (relief != FLAT) {
        draw_mountain(canvas, x, y, relief == PEAK ? 32 : 25, relief == PEAK ? 14 : 0);
    }
}

void draw_detail(struct canvas tile, enum detail detail) {
    static const char tuft[] = "g...g\n"
                               "e.g.e\n"
                               ".ede.\n";
    static const char flower[] = ".7.\n"
                                 "787\n"
                                 ".7.\n"
                                 ".d.\n";
    static const char boulders[] = "...nnnn\n"
                                   "..nttrrn\n"
                                   ".nttrrrom\n"
                                   ".ntrrroom_\n"
                                   "nrrrooonm_.nn\n"
                                   "noooonnnm_ntrm\n"
                                   ".mmmmmmm__nrom_\n"
                                   "..______...mm_\n";
    static const char sheep[] = "...wwww\n"
                                ".mmwwwwww\n"
                                "mmmwwwwwu\n"
                                "mmuwwwwuu\n"
                                "...uuuuu\n"
                                "..__m__m__\n";
    switch (detail) {
    case TUFTS:
        stamp(tile, 2, 3, tuft, NULL);
        stamp(tile, 9, 10, tuft, NULL);
        break;
    case MORE_TUFTS:
        stamp(tile, 8, 5, tuft, NULL);
        break;
    case DAISIES:
    case POPPIES:
        for (int i = 0; i < 3; i++) {
            stamp(tile, 1 + i * 5, i == 1 ? (detail == DAISIES ? 1 : 11) : 8 - i * 2, flower,
                  detail == DAISIES ? "wE" : "CF");
        }
        break;
    case BOULDERS:
        stamp(tile, 1, 5, boulders, NULL);
        break;
    default:
        stamp(tile, 3, 5, sheep, NULL);
    }
}
