// town/cove.tmx and town/cellar.tmx: the maps of examples/game, with objects for its trees, doors, lights and slimes.
#include "ground.h"
#include "nature.h"
#include "noise.h"
#include "pictures.h"
#include "tmx.h"
#include "town_map.h"
#include "town_tiles.h"

#include <string.h>

enum { WIDTH = 28, HEIGHT = 15 };

/// A letter stands for a cell and for its top left corner: ~ water, : sand, and grass otherwise, with # a road and the
/// letters of `tree_letters`.
static const char plan[] = ".....................::~~~~~~"
                           "p.p.........p..p.o...::~~~~~~"
                           ".............p......::~~~~~~~"
                           "p...........y...a...::~~~~~~~"
                           "....................:::~~~~~~"
                           ".p..........c........::~~~~~~"
                           "................y....:::~~~~~"
                           "p....................:::~~~~~"
                           ".....................:::~~~~~"
                           "..y...#####..........:::~~~~~"
                           "o............o.a....:::~~~~~~"
                           "...........c.......:::~~~~~~~"
                           ".o................::~~~~~~~~~"
                           "..........y......::~~~~~::~~~"
                           "o.p.........o...::~~~~~:::~~~"
                           "...............::~~~~~~~~~~~~";
static const char tree_letters[] = "oypac";
static const struct area house = {3, 2, 7, 7}, cellar = {0, 0, 13, 9};

_Static_assert(sizeof plan == (WIDTH + 1) * (HEIGHT + 1) + 1, "the plan needs a letter for each corner");

static char letter(int x, int y) {
    return plan[y * (WIDTH + 1) + x];
}

static int corners_without(int x, int y, const char *letters) {
    int corners = 0;
    for (int i = 0; i < 4; i++) {
        corners |= !strchr(letters, letter(x + i % 2, y + i / 2)) << i;
    }
    return corners;
}

/// A map's object layers as they are being written.
struct objects {
    FILE *file;
    int layers, count;
};

static void begin_layer(struct objects *objects, const char *name, bool visible) {
    fprintf(objects->file, "%s <objectgroup id=\"%d\" name=\"%s\"%s>\n", objects->layers ? " </objectgroup>\n" : "",
            LAYERS + 1 + objects->layers, name, visible ? "" : " visible=\"0\"");
    objects->layers++;
}

/// `area` is in pixels.
static void add_area(struct objects *objects, const char *name, struct area area, const char *content) {
    fprintf(objects->file, "  <object id=\"%d\" name=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">%s</object>\n",
            ++objects->count, name, area.x, area.y, area.width, area.height, content);
}

static void add_point(struct objects *objects, const char *name, int x, int y) {
    add_area(objects, name, (struct area){x, y, 0, 0}, "<point/>");
}

static void add_tile(struct objects *objects, const char *name, int tile, int x, int y) {
    fprintf(objects->file, "  <object id=\"%d\" name=\"%s\" gid=\"%d\" x=\"%d\" y=\"%d\"/>\n", ++objects->count, name,
            tile, x, y);
}

static void add_door(struct objects *objects, int x, int y, const char *map) {
    char content[128];
    snprintf(content, sizeof content, "<properties><property name=\"map\" type=\"file\" value=\"%s\"/></properties>",
             map);
    add_area(objects, "door", (struct area){x * TILE, y * TILE, TILE, TILE}, content);
}

/// The scenery as tile objects, and boxes round all that blocks the way. The room's front has `gap` pixels of door.
static void add_things_and_obstacles(struct objects *objects, struct map map, struct area room, int gap) {
    begin_layer(objects, "things", true);
    for (int i = 0; i < map.width * map.height; i++) {
        int x = i % map.width, y = i / map.width;
        if (*cell(map, SCENERY, x, y)) {
            add_tile(objects, "", *cell(map, SCENERY, x, y), x * TILE, (y + 1) * TILE);
        }
    }
    begin_layer(objects, "obstacles", false);
    for (int i = 0; i < map.width * map.height; i++) {
        int x = i % map.width, y = i / map.width;
        if (*cell(map, SCENERY, x, y) || *cell(map, FURNITURE, x, y)) {
            add_area(objects, "", (struct area){x * TILE + 3, y * TILE + 10, 10, 6}, "");
        }
    }
    int left = room.x * TILE, top = room.y * TILE, width = room.width * TILE, height = room.height * TILE;
    add_area(objects, "", (struct area){left, top, width, 2 * TILE - 6}, "");
    for (int side = 0; side < 2; side++) {
        int half = (width - gap) / 2;
        add_area(objects, "", (struct area){left + side * (width - 6), top, 6, height}, "");
        add_area(objects, "", (struct area){left + side * (width - half), top + height - 2 * TILE, half, 2 * TILE}, "");
    }
}

static void write_cove_objects(FILE *file, struct map map) {
    struct objects objects = {.file = file};
    add_things_and_obstacles(&objects, map, house, TILE);
    begin_layer(&objects, "places", false);
    add_point(&objects, "start", 328, 136);
    add_point(&objects, "arrival", 120, 88);
    add_area(&objects, "house", (struct area){house.x * TILE, house.y * TILE, house.width * TILE, house.height * TILE},
             "");
    add_door(&objects, 8, 5, "cellar.tmx");
    add_tile(&objects, "torch", FIRST_TOWN + TOWN_TORCH, 0, 0);
    add_tile(&objects, "slime", FIRST_TOWN + TOWN_SLIME, 160, 156);
    add_tile(&objects, "slime", FIRST_TOWN + TOWN_SLIME, 280, 84);
    add_point(&objects, "light", 72, 136);
    fputs(" </objectgroup>\n", file);
}

void write_cove(void) {
    struct map map = map_create(WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH, y = i / WIDTH, grass = corners_without(x, y, "~:");
        const char *tree = strchr(tree_letters, letter(x, y));
        *cell(map, GROUND, x, y) = FIRST_SHORE + SHORE_SAND + corners_without(x, y, "~");
        *cell(map, TURF, x, y) = grass ? FIRST_SHORE + SHORE_GRASS + grass : 0;
        if (tree) {
            build(map, SCENERY, x, y, FIRST_SCENERY + (int)(tree - tree_letters));
        } else if (letter(x, y) == '#') {
            int edges = (letter(x + 1, y) == '#' ? EAST : 0) | (letter(x - 1, y) == '#' ? WEST : NORTH);
            build(map, PATHS, x, y, FIRST_SHORE + SHORE_ROAD + edges);
        } else if (grass == ALL_CORNERS && chance(x, y, 170) < 0.25) {
            build(map, DETAILS, x, y, FIRST_TOWN + TOWN_DETAIL + choose(x, y, 171, BOULDERS));
        }
    }
    build_box(map, PATHS, (struct area){4, 11, 5, 3}, TOWN_FIELD_BOXES + 6);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH, y = i / WIDTH;
        bool indoors = x >= house.x && x < house.x + house.width && y >= house.y && y < house.y + house.height - 2;
        *cell(map, TURF, x, y) *= !indoors;
        *cell(map, DETAILS, x, y) *= !indoors && !*cell(map, PATHS, x, y);
    }
    build_room(map, house);
    build(map, FURNITURE, 6, 3, FIRST_TOWN + TOWN_HEARTH);
    build(map, FURNITURE, 4, 5, FIRST_TOWN + TOWN_TABLE);
    build(map, DETAILS, 8, 5, FIRST_TOWN + TOWN_HATCH);
    build(map, DETAILS, 25, 5, FIRST_TOWN + TOWN_BOAT);
    build(map, SCENERY, 24, 13, FIRST_SCENERY + SCENERY_LIGHTHOUSE);
    build_box(map, ROOFS, (struct area){house.x, house.y, house.width, house.height - 1}, TOWN_ROOF_BOXES);
    map_finish(map, "town/cove.tmx", "#43abc8", write_cove_objects);
}

static void write_cellar_objects(FILE *file, struct map map) {
    struct objects objects = {.file = file};
    add_things_and_obstacles(&objects, map, (struct area){0, 0, cellar.width, cellar.height + 1}, 0);
    begin_layer(&objects, "places", false);
    add_point(&objects, "arrival", 40, 54);
    add_door(&objects, 2, 1, "cove.tmx");
    add_tile(&objects, "slime", FIRST_TOWN + TOWN_SLIME, 112, 82);
    add_tile(&objects, "slime", FIRST_TOWN + TOWN_SLIME, 150, 108);
    add_point(&objects, "light", 168, 28);
    fputs(" </objectgroup>\n", file);
}

void write_cellar(void) {
    struct map map = map_create(cellar.width, cellar.height);
    build_box(map, GROUND, cellar, TOWN_PAVING_BOX);
    build_box(map, WALLS, cellar, TOWN_ROOM_BOX);
    build_box(map, PATHS, (struct area){5, 3, 5, 4}, TOWN_RUG_BOX);
    for (int x = 4; x < cellar.width - 1; x++) {
        build(map, FURNITURE, x, 1, FIRST_TOWN + (x == 10 ? TOWN_HEARTH : x % 4 == 3 ? TOWN_BARREL : TOWN_SHELF));
    }
    for (int i = 0; i < 5; i++) {
        build(map, SCENERY, 1 + i % 3, 7 - i / 3, FIRST_TOWN + TOWN_BARREL);
    }
    build(map, ROOFS, 2, 0, FIRST_TOWN + TOWN_LADDER);
    build(map, DETAILS, 2, 1, FIRST_TOWN + TOWN_LADDER);
    map_finish(map, "town/cellar.tmx", "#000000", write_cellar_objects);
}
