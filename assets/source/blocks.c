// The isometric demo's blocks.
#include "../tiles.h"
#include "nature.h"
#include "noise.h"
#include "pictures.h"

#include <stdlib.h>

enum { FACE_HEIGHT = BLOCK_WIDTH / 2, FACE_TOP = BLOCK_HEIGHT - BLOCK_STEP - FACE_HEIGHT };

/// Ramps have four tones, from dark to light.
struct material {
    const char *top, *side;
    int lip;    ///< Pixels of the top that hang over the sides.
    int joints; ///< Between slabs or planks: 1 along one axis, 2 along both.
};

static const struct material materials[] = {
    [BLOCK_GRASS] = {"defg", "hijk", 2, 0},  [BLOCK_FLOWERS] = {"defg", "hijk", 2, 0},
    [BLOCK_SAND] = {"klsz", "jkls", 0, 0},   [BLOCK_EARTH] = {"jkls", "hijk", 0, 0},
    [BLOCK_ROCK] = {"nort", "mnor", 0, 0},   [BLOCK_PAVING] = {"ortz", "mnor", 0, 2},
    [BLOCK_PLANKS] = {"ijkl", "hijk", 0, 1}, [BLOCK_WALL] = {"ortw", "nort", 0, 2},
};

/// The rows that the top face leaves free above and below it in column x.
static int face_margin(int x) {
    return abs(2 * x + 1 - BLOCK_WIDTH) / 4;
}

static int top_tone(const struct material *material, int x, int y) {
    // Both run from 0 to 32 along the grid's axes.
    int u = 2 * y + x - BLOCK_WIDTH / 2 + 1, v = 2 * y - x + BLOCK_WIDTH / 2;
    if (y == FACE_HEIGHT - 1 - face_margin(x)) {
        return x < BLOCK_WIDTH / 2 ? 3 : 1;
    }
    if ((material->joints == 1 && (u + 2) % 8 < 2) || (material->joints == 2 && (u / 2 == 7 || v / 2 == 7))) {
        return 1;
    }
    double grain = chance(x / 2, y, 110);
    return y == face_margin(x) || grain < 0.05 ? 1 : grain > 0.96 ? 3 : 2;
}

static char side_color(const struct material *material, int x, int depth) {
    int light = x < BLOCK_WIDTH / 2 ? 2 : 1, lip = material->lip ? material->lip + choose(x / 2, 0, 111, 2) : 0;
    if (depth < lip) {
        return material->top[light - 1];
    }
    bool mortar = depth % 4 == 3 || (x + depth / 4 * 4) % 8 == 1;
    bool dark = material->joints ? mortar : (lip && depth == lip) || chance(x / 3, depth, 112) < 0.16;
    return material->side[light - dark];
}

static void draw_block(struct canvas tile, const struct material *material) {
    for (int x = 0; x < BLOCK_WIDTH; x++) {
        int end = FACE_HEIGHT - face_margin(x);
        for (int y = face_margin(x); y < end; y++) {
            put(tile, x, FACE_TOP + y, material->top[top_tone(material, x, y)]);
        }
        for (int depth = 0; depth < BLOCK_STEP; depth++) {
            put(tile, x, FACE_TOP + end + depth, side_color(material, x, depth));
        }
    }
}

static void draw_water(struct canvas tile, int frame) {
    draw_block(tile, &(struct material){"3333", "0123", 0, 0});
    static const char *const ripples[BLOCK_WATER_FRAMES] = {"..44", ".4ww4", "44..44", ".2..2"};
    stamp(tile, 8, FACE_TOP + 6, ripples[frame], NULL);
    stamp(tile, 17, FACE_TOP + 9, ripples[(frame + 2) % BLOCK_WATER_FRAMES], NULL);
}

static void draw_cursor(struct canvas tile) {
    for (int x = 0; x < BLOCK_WIDTH; x++) {
        fill(tile, x, FACE_TOP + face_margin(x), 1, 2, WHITE);
        fill(tile, x, FACE_TOP + FACE_HEIGHT - 2 - face_margin(x), 1, 2, WHITE);
    }
}

static struct canvas block(struct canvas sheet, int id) {
    return canvas_frame(sheet, id, BLOCK_WIDTH, BLOCK_HEIGHT);
}

void write_blocks(void) {
    struct canvas sheet = canvas_create(BLOCK_TILES * BLOCK_WIDTH, BLOCK_HEIGHT);
    const int middle = BLOCK_WIDTH / 2, foot = BLOCK_HEIGHT - FACE_HEIGHT / 2 + 2;
    for (int id = 0; id <= BLOCK_WALL; id++) {
        draw_block(block(sheet, id), &materials[id]);
    }
    draw_detail(canvas_window(block(sheet, BLOCK_FLOWERS), 8, FACE_TOP, TILE, TILE), DAISIES);
    draw_oak(block(sheet, BLOCK_OAK), middle, foot, 13, SUMMER_LEAVES);
    draw_oak(block(sheet, BLOCK_CHERRY), middle, foot, 11, BLOSSOM);
    draw_pine(block(sheet, BLOCK_PINE), middle, foot, 38);
    draw_detail(canvas_window(block(sheet, BLOCK_BOULDER), 8, foot - 12, TILE, TILE), BOULDERS);
    draw_cursor(block(sheet, BLOCK_CURSOR));
    for (int frame = 0; frame < BLOCK_WATER_FRAMES; frame++) {
        draw_water(block(sheet, BLOCK_WATER + frame), frame);
    }
    canvas_finish(sheet, "blocks.png");
}
