// A map's layers: adding, describing, ordering and finding them.
#ifndef TWOTRI_MAP_LAYER_LIST_H
#define TWOTRI_MAP_LAYER_LIST_H

#include "map/map.h"

/// NULL if there is no such layer.
struct layer *tti_layer_find(const twotri_map *map, int id);
/// Fails if the layer does not exist.
struct layer *tti_layer_need_any(const twotri_map *map, int id, twotri_error *error);
/// Fails if the layer does not exist or is of another kind.
struct layer *tti_layer_need(const twotri_map *map, int id, twotri_layer_kind kind, twotri_error *error);

#endif
