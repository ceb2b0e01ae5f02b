#include "town_map.h"

#include "canvas.h"
#include "noise.h"
#include "tmx.h"
#include "town_tiles.h"

#include <stdlib.h>

struct map map_create(int width, int height) {
    return (struct map){width, height, allocate(LAYERS * width * height, sizeof(int)),
                        allocate(width * height, sizeof(bool))};
}

void map_finish(struct map map, const char *path, const char *background,
                void (*write_objects)(FILE *file, struct map map)) {
    static const char *const names[] = {"ground", "turf", "paths", "details", "walls", "furniture", "scenery", "roofs"};
    FILE *file = tmx_begin_map(path, map.width, map.height, background, write_objects ? 2 * LAYERS : LAYERS,
                               write_objects ? map.width * map.height : 0);
    fprintf(file,
            " <tileset firstgid=\"%d\" source=\"shore.tsx\"/>\n <tileset firstgid=\"%d\" source=\"scenery.tsx\"/>\n"
            " <tileset firstgid=\"%d\" source=\"town.tsx\"/>\n",
            FIRST_SHORE, FIRST_SCENERY, FIRST_TOWN);
    for (int layer = 0; layer < LAYERS; layer++) {
        if (layer == SCENERY && write_objects) {
            write_objects(file, map);
        } else {
            tmx_layer(file, layer + 1, names[layer], map.width, map.height, map.tiles + layer * map.width * map.height);
        }
    }
    fputs("</map>\n", file);
    tmx_close(file, path);
    free(map.tiles);
    free(map.taken);
}

int *cell(struct map map, int layer, int x, int y) {
    return &map.tiles[(layer * map.height + y) * map.width + x];
}

void build(struct map map, int layer, int x, int y, int tile) {
    *cell(map, layer, x, y) = tile;
    map.taken[y * map.width + x] = true;
}

void build_box(struct map map, int layer, struct area area, int box) {
    for (int i = 0; i < area.width * area.height; i++) {
        int x = i % area.width, y = i / area.width;
        int column = (x > 0) + (x == area.width - 1), row = (y > 0) + (y == area.height - 1);
        bool hollow = box == TOWN_ROOM_BOX && column == 1 && row == 1;
        build(map, layer, area.x + x, area.y + y, hollow ? 0 : FIRST_TOWN + box + row * TOWN_COLUMNS + column);
    }
}

void build_room(struct map map, struct area room) {
    build_box(map, WALLS, room, TOWN_ROOM_BOX);
    for (int x = 0; x < room.width; x++) {
        for (int y = 0; y < room.height - 2; y++) {
            *cell(map, GROUND, room.x + x, room.y + y) = FIRST_TOWN + TOWN_FLOOR;
        }
        int from_door = abs(x - room.width / 2);
        int part = from_door == 0 ? FRONT_DOOR : from_door % 2 ? FRONT_WINDOW : FRONT_WALL;
        part = x == 0 ? FRONT_LEFT : x == room.width - 1 ? FRONT_RIGHT : part;
        for (int row = 0; row < 2; row++) {
            build(map, WALLS, room.x + x, room.y + room.height - 2 + row,
                  FIRST_TOWN + TOWN_FRONT + row * TOWN_COLUMNS + part);
        }
    }
    for (int x = room.x + 1; x < room.x + room.width - 1; x++) {
        int piece = TOWN_BARREL + choose(x, room.y, 130, 7);
        build(map, FURNITURE, x, room.y + 1, piece <= TOWN_HEARTH ? FIRST_TOWN + piece : 0);
    }
}

void set_table(struct map map, int x, int y) {
    for (int i = -1; i <= 1; i++) {
        build(map, FURNITURE, x + i, y, FIRST_TOWN + (i ? TOWN_STOOL : TOWN_TABLE));
    }
}
