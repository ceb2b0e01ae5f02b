// How the sprites demo's ship and walkers move.
#ifndef TWOTRI_APP_DEMOS_LAGOON_MOTION_H
#define TWOTRI_APP_DEMOS_LAGOON_MOTION_H

#include "lagoon_map.h"

enum { LAGOON_MAX_WALKERS = 50000, LAGOON_WAKE = 24 };

struct ship {
    twotri_point position;
    double heading, speed;
    twotri_point wake[LAGOON_WAKE]; ///< Where it has been, the latest first.
    double since_wake;              ///< Intervals since wake[0].
};

struct walker {
    twotri_point position, velocity;
    double distance; ///< Walked so far.
    double patience; ///< Seconds until it turns.
};

struct crowd {
    struct walker walkers[LAGOON_MAX_WALKERS];
    size_t count;
    uint32_t seed;
};

struct ship ship_launch(void);
/// `steering.x` turns to starboard and `steering.y` slows the ship, each from -1 to 1.
void ship_sail(struct ship *ship, twotri_point steering, double seconds);

/// Adds walkers, up to the limit, on land within about `reach` pixels of a point.
void crowd_grow(struct crowd *crowd, const twotri_map *map, twotri_point middle, double reach, size_t count);
void crowd_walk(struct crowd *crowd, const twotri_map *map, double seconds);

#endif
