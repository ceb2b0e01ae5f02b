// A map's global tile ids, and the tilesets that they name.
#ifndef TWOTRI_MAP_TILE_IDS_H
#define TWOTRI_MAP_TILE_IDS_H

#include "map/map.h"

/// The sums of the counters of a map's tilesets and of their images. The elevation step counts in `tiles`. The other
/// two can be compared only while `tiles` stays the same.
struct tile_revisions {
    uint64_t tiles, pixels, cover;
};

struct tile_revisions tti_map_tile_revisions(const twotri_map *map);
/// How many tilesets start at or before `id`.
size_t tti_tilesets_up_to(const twotri_map *map, uint32_t id);
/// Fails unless the tile is empty or one of the map's.
bool tti_tile_check(const twotri_map *map, twotri_tile tile, twotri_error *error);

#endif
