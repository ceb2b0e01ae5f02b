// Writing Tiled's maps and tilesets.
#ifndef TWOTRI_ART_TMX_H
#define TWOTRI_ART_TMX_H

#include "../tiles.h"

#include <stdio.h>

/// The first global id of each tileset, in every map.
enum { FIRST_SHORE = 1, FIRST_SCENERY = FIRST_SHORE + SHORE_TILES, FIRST_TOWN = FIRST_SCENERY + SCENERY_TILES };

FILE *tmx_open(const char *path);
void tmx_close(FILE *file, const char *path);
FILE *tmx_begin_map(const char *path, int width, int height, const char *background, int layers, int objects);
/// Compressed with zlib.
void tmx_layer(FILE *file, int id, const char *name, int width, int height, const int *tiles);

/// A `first_id` of 0 is for a tileset in a file of its own.
void tmx_begin_tileset(FILE *file, int first_id, const char *name, int tile_width, int tile_height, int count,
                       int columns);
/// The frames are `stride` tiles apart.
void tmx_animation(FILE *file, int id, int frames, int stride, int milliseconds);
void tmx_shore_tileset(FILE *file, int first_id, const char *image);
void tmx_scenery_tileset(FILE *file, int first_id, const char *image);

#endif
