// Building the maps that use the town's three tilesets.
#ifndef TWOTRI_ART_TOWN_MAP_H
#define TWOTRI_ART_TOWN_MAP_H

#include <stdbool.h>
#include <stdio.h>

enum { GROUND, TURF, PATHS, DETAILS, WALLS, FURNITURE, SCENERY, ROOFS, LAYERS };

struct map {
    int width, height;
    int *tiles;
    bool *taken; ///< By water or by something built.
};

struct area {
    int x, y, width, height;
};

struct map map_create(int width, int height);
/// Writes the map and frees it. `write_objects`, if not NULL, writes object layers in place of the scenery.
void map_finish(struct map map, const char *path, const char *background,
                void (*write_objects)(FILE *file, struct map map));
int *cell(struct map map, int layer, int x, int y);
void build(struct map map, int layer, int x, int y, int tile);
void build_box(struct map map, int layer, struct area area, int box);
/// The floor, the walls, and the front in the last two rows, with a door in its middle.
void build_room(struct map map, struct area room);
void set_table(struct map map, int x, int y);

#endif
