// Finding the tile objects of a layer that can cover some pixels. Pixels here are before the layer's shift.
#ifndef TWOTRI_MAP_FIND_H
#define TWOTRI_MAP_FIND_H

#include "base/sort.h"
#include "map/map.h"

/// Lists, in drawing order, the tile objects that are not hidden and may touch `pixels`: each item's `index` is a slot
/// for layer_object(). The time taken follows the number of objects near `pixels`. False if out of memory.
bool tti_objects_in(struct heap *heap, const twotri_map *map, const struct layer *layer, struct box pixels,
                    sort_list *found);

#endif
