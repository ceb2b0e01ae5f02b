// The iso demo's landscape.
#ifndef TWOTRI_APP_DEMOS_ISO_LAND_H
#define TWOTRI_APP_DEMOS_ISO_LAND_H

#include <twotri.h>

enum { ISO_SIDE = 26, ISO_LAYER = 0, ISO_FIRST_TILE = 1 };

twotri_map *iso_land_create(twotri_error *error);
/// The highest block of a cell. Its tile is 0 if the cell has none.
twotri_block iso_land_top(const twotri_map *map, twotri_cell cell);
/// The class of the block's tile.
const char *iso_land_name(const twotri_map *map, twotri_block block);
/// The `passable` property of the block's tile.
bool iso_land_is_passable(const twotri_map *map, twotri_block block);

#endif
