// The sprites demo's islands.
#ifndef TWOTRI_APP_DEMOS_LAGOON_MAP_H
#define TWOTRI_APP_DEMOS_LAGOON_MAP_H

#include <twotri.h>

enum { LAGOON_WIDTH = 192, LAGOON_HEIGHT = 128, LAGOON_CELL = 16 };
enum { LAGOON_SHORE, LAGOON_GRASS, LAGOON_SCENERY, LAGOON_CLOUDS };

twotri_map *lagoon_map_create(twotri_error *error);
bool lagoon_is_water(twotri_point point);
/// Dry land on the map, with nothing standing on it.
bool lagoon_is_walkable(const twotri_map *map, twotri_point point);

#endif
