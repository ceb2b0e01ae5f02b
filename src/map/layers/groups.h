// A map's groups of layers.
#ifndef TWOTRI_MAP_GROUPS_H
#define TWOTRI_MAP_GROUPS_H

#include "map/map.h"

/// Puts a group's or a layer's style under that of `group`, which is 0 for none, and counts that as an edit.
/// Fails, changing nothing, if there is no such group or a number is out of range.
bool tti_group_join(twotri_map *map, int group, struct style_node *member, const twotri_style *own,
                    twotri_error *error);

#endif
