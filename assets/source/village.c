// village.tmx: a small Tiled map with animated water, tall tiles, properties and objects.
#include "../tiles.h"
#include "ground.h"
#include "noise.h"
#include "pictures.h"
#include "tmx.h"

#include <string.h>

enum { WIDTH = 30, HEIGHT = 20 };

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

void write_village(void) {
    FILE *file = tmx_begin_map("village.tmx", WIDTH, HEIGHT, "#1f5591", 5, 1);
    tmx_shore_tileset(file, FIRST_SHORE, "shore.png");
    tmx_scenery_tileset(file, FIRST_SCENERY, "scenery.png");
    write_layer(file, 1, "shore", shore_tile);
    write_layer(file, 2, "grass", grass_tile);
    write_layer(file, 3, "roads", road_tile);
    write_layer(file, 4, "scenery", scenery_tile);
    fputs(" <objectgroup id=\"5\" name=\"places\" visible=\"0\">\n"
          "  <object id=\"1\" name=\"start\" x=\"232\" y=\"140\">\n   <point/>\n  </object>\n"
          " </objectgroup>\n</map>\n",
          file);
    tmx_close(file, "village.tmx");
}
