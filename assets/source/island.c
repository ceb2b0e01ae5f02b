// Paints the whole island, then cuts the picture into its distinct tiles: terrain.png, and island.png to index them.
#include "island.h"
#include "buildings.h"
#include "noise.h"
#include "pictures.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TILES = 256 };

static void paint_ground(const struct island *island, struct canvas tile, int x, int y) {
    for (enum level level = DEEP; level <= GRASS; level++) {
        int corners = corners_at(island, x, y, level);
        if (corners && corners_at(island, x, y, level + 1) != ALL_CORNERS) {
            draw_level(tile, level, corners, 0);
        }
        bool open_water = level < SAND && corners == ALL_CORNERS && !corners_at(island, x, y, level + 1);
        if (open_water && !island->cells[y][x].site && chance(x, y, 80) < 0.3) {
            draw_waves(tile, level == SHALLOWS ? 0 : choose(x, y, 81, 2), 0);
        }
    }
    int heath = 0;
    for (int i = 0; i < 4; i++) {
        heath |= (island->corners[y + i / 2][x + i % 2].wood == HEATH) << i;
    }
    if (heath) {
        draw_heath(tile, heath);
    }
    if (island->cells[y][x].roads) {
        int bank = bank_edge(island, x, y);
        draw_road(tile, island->cells[y][x].roads & ~bank);
        if (bank) {
            draw_bridge(tile, bank);
        }
    }
}

static void paint_meadow(struct canvas tile, int x, int y) {
    double luck = chance(x, y, 82);
    if (luck < 0.05) {
        draw_oak(tile, 8, 15, 6, luck < 0.008 ? BLOSSOM : luck < 0.016 ? AUTUMN_LEAVES : SUMMER_LEAVES);
    } else if (luck < 0.06) {
        draw_detail(tile, BOULDERS);
    } else if (luck < 0.4) {
        double bloom = rough_noise(x, y, 7, 83);
        draw_detail(tile, bloom > 0.15 ? DAISIES : bloom < -0.2 ? POPPIES : luck < 0.2 ? TUFTS : MORE_TUFTS);
    }
}

static void paint_site(struct canvas canvas, enum site site, int x, int y) {
    static const char *const roofs[] = {RED_ROOF, RED_ROOF, BLUE_ROOF};
    static void (*const landmarks[])(struct canvas) = {
        [CHURCH] = draw_church, [WINDMILL] = draw_windmill, [LIGHTHOUSE] = draw_lighthouse,
        [CASTLE] = draw_castle, [PIER] = draw_pier,         [BOAT] = draw_sailing_boat};
    switch (site) {
    case COTTAGE:
        draw_cottage(canvas, choose(x, y, 85, 2) ? THATCH : RED_ROOF);
        break;
    case TOWN_HOUSE:
        draw_town_house(canvas, roofs[choose(x, y, 86, 3)]);
        break;
    case PASTURE:
        for (int i = 0; i < canvas.width * canvas.height / (TILE * TILE); i++) {
            draw_detail(canvas_frame(canvas, i, TILE, TILE), chance(x + i, y, 87) < 0.6 ? SHEEP : TUFTS);
        }
        break;
    default:
        if (site >= FIELD) {
            draw_field(canvas, (enum crop)(site - FIELD));
        } else {
            landmarks[site](canvas);
        }
    }
}

static void paint_corner(struct canvas picture, struct corner corner, int x, int y) {
    draw_relief(picture, x * TILE, y * TILE, corner.relief);
    if (corner.wood == OAKS) {
        draw_oak(picture, x * TILE, y * TILE + 8, 8, SUMMER_LEAVES);
    } else if (corner.wood == PINES) {
        draw_pine(picture, x * TILE, y * TILE + 8, 21);
    }
}

/// A smaller tree in the middle of a cell that has woods on most sides.
static void thicken_wood(const struct island *island, struct canvas tile, int x, int y) {
    static const char *const leaves[] = {SUMMER_LEAVES, SUMMER_LEAVES, SPRING_LEAVES, SPRING_LEAVES, AUTUMN_LEAVES};
    int trees[PINES + 1] = {0};
    for (int i = 0; i < 4; i++) {
        trees[island->corners[y + i / 2][x + i % 2].wood]++;
    }
    if (trees[OAKS] >= 3) {
        draw_oak(tile, 8, 16, 7, trees[OAKS] == 4 ? leaves[choose(x, y, 88, 5)] : SPRING_LEAVES);
    } else if (trees[PINES] >= 3) {
        draw_pine(tile, 8, 16, trees[PINES] == 4 && choose(x, y, 89, 3) == 0 ? 12 : 16);
    }
}

static void paint_island(const struct island *island, struct canvas picture) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        paint_ground(island, canvas_frame(picture, i, TILE, TILE), i % SIDE, i / SIDE);
    }
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            paint_corner(picture, island->corners[y][x], x, y);
        }
        for (int x = 0; x < SIDE; x++) {
            const struct cell *cell = &island->cells[y][x];
            struct canvas tile = canvas_frame(picture, y * SIDE + x, TILE, TILE);
            thicken_wood(island, tile, x, y);
            if (is_free(island, x, y)) {
                paint_meadow(tile, x, y);
            } else if (cell->site > TAKEN) {
                paint_site(canvas_window(tile, 0, 0, cell->width * TILE, cell->height * TILE), cell->site, x, y);
            }
        }
    }
}

static bool same_tile(struct canvas a, struct canvas b) {
    for (int y = 0; y < TILE; y++) {
        if (memcmp(a.pixels + y * a.stride, b.pixels + y * b.stride, TILE) != 0) {
            return false;
        }
    }
    return true;
}

/// The tile's place in the atlas, to which it is added if it is new.
static int intern_tile(struct canvas atlas, int *count, struct canvas tile) {
    for (int i = 0; i < *count; i++) {
        if (same_tile(tile, canvas_frame(atlas, i, TILE, TILE))) {
            return i;
        }
    }
    if (*count == MAX_TILES) {
        give_up("the island has more kinds of tile than", "an index image can name");
    }
    struct canvas slot = canvas_frame(atlas, *count, TILE, TILE);
    for (int y = 0; y < TILE; y++) {
        memcpy(slot.pixels + y * slot.stride, tile.pixels + y * tile.stride, TILE);
    }
    return (*count)++;
}

void write_island(void) {
    struct island *island = allocate(1, sizeof *island);
    shape_land(island);
    settle(island);
    plant_woods(island);
    struct canvas picture = canvas_create(SIDE * TILE, SIDE * TILE);
    paint_island(island, picture);

    struct canvas atlas = canvas_create(16 * TILE, MAX_TILES / 16 * TILE);
    uint8_t *index = allocate(SIDE, SIDE);
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        index[i] = (uint8_t)intern_tile(atlas, &count, canvas_frame(picture, i, TILE, TILE));
    }
    save_png("island.png", SIDE, SIDE, 1, index);
    canvas_finish(atlas, "terrain.png");
    free(index);
    free(picture.pixels);
    free(island);
}
