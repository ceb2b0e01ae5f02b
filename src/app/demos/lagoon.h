// The sprites demo's world: islands, a ship between them and walkers on them.
#ifndef TWOTRI_APP_DEMOS_LAGOON_H
#define TWOTRI_APP_DEMOS_LAGOON_H

#include <twotri.h>

enum { LAGOON_WIDTH = 192, LAGOON_HEIGHT = 128, LAGOON_CELL = 16 };
enum { LAGOON_SHORE, LAGOON_GRASS, LAGOON_SCENERY, LAGOON_CLOUDS };
enum { LAGOON_MAX_WALKERS = 50000, LAGOON_WAKE = 24 };

twotri_map *lagoon_map_create(twotri_error *error);
bool lagoon_is_water(twotri_point point);
/// Dry land on the map, with nothing standing on it.
bool lagoon_is_walkable(const twotri_map *map, twotri_point point);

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
/// `helm.x` turns to starboard and `helm.y` slows the ship, each from -1 to 1.
void ship_sail(struct ship *ship, twotri_point helm, double seconds);

/// Adds walkers, up to the limit, on land within about `reach` pixels of a point.
void crowd_grow(struct crowd *crowd, const twotri_map *map, twotri_point middle, double reach, size_t count);
void crowd_walk(struct crowd *crowd, const twotri_map *map, double seconds);

#endif
