// The tiles of the sprites demo and of village.tmx, and that demo's clouds.
#include "../tiles.h"
#include "buildings.h"
#include "ground.h"
#include "nature.h"
#include "noise.h"
#include "pictures.h"

static void write_shore(void) {
    struct canvas sheet = canvas_create(SHORE_COLUMNS * TILE, SHORE_TILES / SHORE_COLUMNS * TILE);
    for (int set = 0; set < SHORE_COLUMNS; set++) {
        for (int frame = 0; frame < SHORE_FRAMES; frame++) {
            struct canvas tile = canvas_frame(sheet, SHORE_SAND + frame * SHORE_COLUMNS + set, TILE, TILE);
            draw_level(tile, SHALLOWS, ALL_CORNERS, frame);
            if (set) {
                draw_level(tile, SAND, set, frame);
            } else {
                draw_waves(tile, 0, frame);
            }
        }
        draw_level(canvas_frame(sheet, SHORE_GRASS + set, TILE, TILE), GRASS, set, 0);
        draw_road(canvas_frame(sheet, SHORE_ROAD + set, TILE, TILE), set);
    }
    for (int detail = 0; detail < DETAIL_COUNT; detail++) {
        struct canvas tile = canvas_frame(sheet, SHORE_DETAIL + detail, TILE, TILE);
        draw_level(tile, GRASS, ALL_CORNERS, 0);
        draw_detail(tile, (enum detail)detail);
    }
    canvas_finish(sheet, "shore.png");
}

static void write_scenery(void) {
    struct canvas sheet = canvas_create(SCENERY_TILES * SCENERY_WIDTH, SCENERY_HEIGHT);
    const int middle = SCENERY_WIDTH / 2, foot = SCENERY_HEIGHT - 3, eaves = SCENERY_HEIGHT - 2 * TILE;
    draw_oak(sheet, SCENERY_OAK * SCENERY_WIDTH + middle, foot, 15, SUMMER_LEAVES);
    draw_oak(sheet, SCENERY_YOUNG_OAK * SCENERY_WIDTH + middle, foot, 12, SPRING_LEAVES);
    draw_pine(sheet, SCENERY_PINE * SCENERY_WIDTH + middle, foot, 42);
    draw_oak(sheet, SCENERY_AUTUMN_OAK * SCENERY_WIDTH + middle, foot, 14, AUTUMN_LEAVES);
    draw_oak(sheet, SCENERY_CHERRY * SCENERY_WIDTH + middle, foot, 12, BLOSSOM);
    struct canvas low = canvas_window(sheet, 0, eaves, sheet.width, 2 * TILE);
    draw_hall(canvas_frame(low, SCENERY_RED_HALL, SCENERY_WIDTH, low.height), RED_ROOF);
    draw_hall(canvas_frame(low, SCENERY_THATCHED_HALL, SCENERY_WIDTH, low.height), THATCH);
    draw_church(canvas_frame(low, SCENERY_CHURCH, SCENERY_WIDTH, low.height));
    draw_windmill(canvas_frame(low, SCENERY_WINDMILL, SCENERY_WIDTH, low.height));
    draw_lighthouse(canvas_window(low, SCENERY_LIGHTHOUSE * SCENERY_WIDTH + TILE / 2, 0, TILE, low.height));
    canvas_finish(sheet, "scenery.png");
}

static void draw_cloud(struct canvas sky, int x, int y, int puffs) {
    for (int layer = 0; layer < 3; layer++) {
        for (int i = 0; i < puffs; i++) {
            int radius = 11 + (i < puffs - 1 - i ? i : puffs - 1 - i) * 5 + choose(i, x, 90, 7) - layer * 2;
            fill_ellipse(sky, x + i * 18 - layer / 2, y - radius / 2 - layer * 2 + choose(i, y, 91, 9), radius + 2,
                         radius * 7 / 8, "~uw"[layer]);
        }
    }
}

static void write_clouds(void) {
    struct canvas sky = canvas_create(640, 448);
    draw_cloud(sky, 40, 70, 6);
    draw_cloud(sky, 420, 190, 4);
    draw_cloud(sky, 200, 380, 5);
    canvas_finish(sky, "clouds.png");
}

void write_tilesets(void) {
    write_shore();
    write_scenery();
    write_clouds();
}
