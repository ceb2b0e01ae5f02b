// Finding the tile objects of a layer that can cover some pixels. Pixels here are before the layer's shift.
#ifndef TWOTRI_MAP_FIND_H
#define TWOTRI_MAP_FIND_H

#include "base/sort.h"
#include "map/map.h"

/// Lists, in drawing order, the tile objects that are not hidden and may touch `pixels`: each item's `index` is a slot
/// for layer_object(). The time taken follows the number of objects near `pixels`. False if out of memory.
bool tti_objects_in(struct heap *heap, const twotri_map *map, const struct layer *layer, struct box pixels,
                    sort_list *found);
/// Reorders such a list for a layer that holds sprites; each item's first key becomes its depth. Tiled goes by the
/// stored y, which on an isometric map is not how far down the screen an object stands.
bool tti_sort_objects_by_foot(struct heap *heap, const twotri_map *map, const struct layer *layer, sort_list *found);

#endif
