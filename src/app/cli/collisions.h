// --collisions: the collision shapes of the tiles in a layer's cells and tile objects.
#ifndef TWOTRI_APP_COLLISIONS_H
#define TWOTRI_APP_COLLISIONS_H

#include "pen.h"

/// On a smaller cell the lines would hide the tile, and a view could hold millions of them.
enum { SMALLEST_COLLISION_CELL = 8 };

/// Whether the map's cells are large enough at this zoom.
bool collisions_fit(const twotri_map *map, double zoom);
/// On the pen's layer, if they fit.
void collisions_draw(struct pen *pen);

#endif
