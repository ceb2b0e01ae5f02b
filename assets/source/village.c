// village.tmx: a small Tiled map with animated water, tall tiles, properties and objects.
#include "../tiles.h"
#include "ground.h"
#include "noise.h"
#include "pictures.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 30, HEIGHT = 20, FIRST_SHORE = 1, FIRST_SCENERY = FIRST_SHORE + SHORE_TILES };

/// A letter stands for a cell and for its top left corner: ~ water, : sand, and grass otherwise, with # a road and the
/// letters of `scenery_letters`.
static const char plan[] = ".............................::"
                           "..............................:"
                           "p.p.p..p....o.....o.y.o...::::~"
                           ".p.p.p...y....C....o.a...::~~~~"
                           "p.p.....o..y..#..R......::~~~~~"
                           ".p..p.........#.........:~~~~~~"
                           "p......T..R...#...T..c..:~~~~~~"
                           "..o...........#.........::~~~~~"
                           "######################...::~~~~"
                           ".....#.....#.........#....::~~~"
                           ".y...#..c..#..T..R...#..L..:~~~"
                           "...W.#.....#.........####..:~~~"
                           "o....#..R..#...y...........:~~~"
                           "..o..#.....#......:::::...::~~~"
                           ".a...#######....:::~~~:::::~~~~"
                           "o.o...........:::~~~~~~~~~~~~~~"
                           ".o.y..o..c..:::~~~~~~~~~~::::~~"
                           "o.o.o......::~~~~~~~~~~~::::~~~"
                           ".p.o.y....::~~~~~~~~~~~~~::~~~~"
                           "..........:~~~~~~~~~~~~~~~~~~~~"
                           ".........::~~~~~~~~~~~~~~~~~~~~";
static const char scenery_letters[] = "oypacRTCWL";

_Static_assert(sizeof plan == (WIDTH + 1) * (HEIGHT + 1) + 1, "the plan needs a letter for each corner");

/// Left of the map is as its first column, so that the road leads off it.
static char letter(int x, int y) {
    int index = y * (WIDTH + 1) + (x < 0 ? 0 : x);
    return (char)(index >= 0 && index < (int)sizeof plan ? plan[index] : '.');
}

static int corners_without(int x, int y, const char *letters) {
    int corners = 0;
    for (int i = 0; i < 4; i++) {
        corners |= !strchr(letters, letter(x + i % 2, y + i / 2)) << i;
    }
    return corners;
}

static int shore_tile(int x, int y) {
    return FIRST_SHORE + SHORE_SAND + corners_without(x, y, "~");
}

static int grass_tile(int x, int y) {
    int corners = corners_without(x, y, "~:");
    if (corners == ALL_CORNERS && letter(x, y) == '.' && chance(x, y, 100) < 0.25) {
        return FIRST_SHORE + SHORE_DETAIL + choose(x, y, 101, SHORE_DETAILS);
    }
    return corners ? FIRST_SHORE + SHORE_GRASS + corners : 0;
}

static int road_tile(int x, int y) {
    int edges = (letter(x, y - 1) == '#' ? NORTH : 0) | (letter(x + 1, y) == '#' ? EAST : 0) |
                (letter(x, y + 1) == '#' ? SOUTH : 0) | (letter(x - 1, y) == '#' ? WEST : 0);
    return letter(x, y) == '#' ? FIRST_SHORE + SHORE_ROAD + edges : 0;
}

static int scenery_tile(int x, int y) {
    const char *found = strchr(scenery_letters, letter(x, y));
    return found ? FIRST_SCENERY + (int)(found - scenery_letters) : 0;
}

static void write_layer(FILE *file, int id, const char *name, int (*tile_at)(int x, int y)) {
    fprintf(file, " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n", id, name,
            WIDTH, HEIGHT);
    for (int i = 1; i <= WIDTH * HEIGHT; i++) {
        fprintf(file, "%d%s%s", tile_at((i - 1) % WIDTH, (i - 1) / WIDTH), i < WIDTH * HEIGHT ? "," : "",
                i % WIDTH ? "" : "\n");
    }
    fputs("</data>\n </layer>\n", file);
}

static void write_shore_tileset(FILE *file) {
    fprintf(file,
            " <tileset firstgid=\"%d\" name=\"shore\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" "
            "columns=\"%d\">\n  <image source=\"shore.png\" width=\"%d\" height=\"%d\"/>\n",
            FIRST_SHORE, TILE, TILE, SHORE_TILES, SHORE_COLUMNS, SHORE_COLUMNS * TILE,
            SHORE_TILES / SHORE_COLUMNS * TILE);
    for (int id = SHORE_SAND; id < SHORE_SAND + ALL_CORNERS; id++) {
        fprintf(file, "  <tile id=\"%d\">\n   <animation>\n", id);
        for (int frame = 0; frame < SHORE_FRAMES; frame++) {
            fprintf(file, "    <frame tileid=\"%d\" duration=\"300\"/>\n", id + frame * SHORE_COLUMNS);
        }
        fputs("   </animation>\n  </tile>\n", file);
    }
    fputs(" </tileset>\n", file);
}

static void write_scenery_tileset(FILE *file) {
    fprintf(file,
            " <tileset firstgid=\"%d\" name=\"scenery\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" "
            "columns=\"%d\">\n  <tileoffset x=\"%d\" y=\"0\"/>\n"
            "  <image source=\"scenery.png\" width=\"%d\" height=\"%d\"/>\n",
            FIRST_SCENERY, SCENERY_WIDTH, SCENERY_HEIGHT, SCENERY_TILES, SCENERY_TILES, (TILE - SCENERY_WIDTH) / 2,
            SCENERY_TILES * SCENERY_WIDTH, SCENERY_HEIGHT);
    for (int id = 0; id < SCENERY_TILES; id++) {
        fprintf(file,
                "  <tile id=\"%d\" type=\"%s\">\n   <properties>\n"
                "    <property name=\"solid\" type=\"bool\" value=\"true\"/>\n   </properties>\n  </tile>\n",
                id, id < SCENERY_TREES ? "tree" : "building");
    }
    fputs(" </tileset>\n", file);
}

void write_village(void) {
    FILE *file = fopen("village.tmx", "wb");
    if (!file) {
        give_up("cannot open", "village.tmx");
    }
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" height=\"%d\" "
            "tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" backgroundcolor=\"#1f5591\" nextlayerid=\"6\" "
            "nextobjectid=\"2\">\n",
            WIDTH, HEIGHT, TILE, TILE);
    write_shore_tileset(file);
    write_scenery_tileset(file);
    write_layer(file, 1, "shore", shore_tile);
    write_layer(file, 2, "grass", grass_tile);
    write_layer(file, 3, "roads", road_tile);
    write_layer(file, 4, "scenery", scenery_tile);
    fputs(" <objectgroup id=\"5\" name=\"places\" visible=\"0\">\n"
          "  <object id=\"1\" name=\"start\" x=\"232\" y=\"140\">\n   <point/>\n  </object>\n"
          " </objectgroup>\n</map>\n",
          file);
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed) {
        give_up("cannot write", "village.tmx");
    }
}
