// Which frame a tile shows at a time.
#ifndef TWOTRI_MAP_ANIMATION_H
#define TWOTRI_MAP_ANIMATION_H

#include "map/tiles/tileset.h"

#define NEVER INT64_MAX

struct current_frame {
    struct subimage subimage;
    int64_t until; ///< The microsecond at which the next frame comes, or NEVER.
};

int64_t tti_microseconds(double seconds);
/// What a tile shows at a time in microseconds.
struct current_frame tti_tile_at_time(const twotri_tileset *tileset, uint32_t id, int64_t time);
/// The microseconds by which a cell's phase runs a tile's animation ahead.
int64_t tti_phase_lead(const twotri_tileset *tileset, uint32_t id, uint8_t phase);

#endif
