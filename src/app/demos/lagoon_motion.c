#include "lagoon_motion.h"
#include "helpers.h"

#include <math.h>
#include <string.h>

static twotri_point advance(twotri_point point, double heading, double distance) {
    return (twotri_point){point.x + cos(heading) * distance, point.y + sin(heading) * distance};
}

struct ship ship_launch(void) {
    struct ship ship = {.position = {62 * LAGOON_CELL, LAGOON_HEIGHT / 2.0 * LAGOON_CELL}, .speed = 40};
    for (int i = 0; i < LAGOON_WAKE; i++) {
        ship.wake[i] = ship.position;
    }
    return ship;
}

void ship_sail(struct ship *ship, twotri_point steering, double seconds) {
    const double turn_rate = 2, acceleration = 90, top_speed = 140, bow = 14, wakes_per_second = 12;
    ship->heading = fmod(ship->heading + steering.x * turn_rate * seconds, 2 * PI);
    ship->speed = demo_clamp(ship->speed - steering.y * acceleration * seconds, 0, top_speed);
    // A pixel at a time, so that a long frame cannot carry it over a spit of land.
    int steps = (int)ceil(ship->speed * seconds);
    for (int i = 0; i < steps; i++) {
        twotri_point next = advance(ship->position, ship->heading, ship->speed * seconds / steps);
        if (lagoon_is_water(next) && lagoon_is_water(advance(next, ship->heading, bow))) {
            ship->position = next;
        }
    }
    ship->since_wake += seconds * wakes_per_second;
    while (ship->since_wake >= 1) {
        ship->since_wake -= 1;
        memmove(ship->wake + 1, ship->wake, sizeof ship->wake - sizeof *ship->wake);
        ship->wake[0] = advance(ship->position, ship->heading, -bow);
    }
}

static void turn(struct walker *walker, uint32_t *seed) {
    double heading = demo_random(seed) * 2 * PI;
    walker->velocity = advance((twotri_point){0, 0}, heading, 14 + 14 * demo_random(seed));
    walker->patience = 1 + 4 * demo_random(seed);
}

void crowd_grow(struct crowd *crowd, const twotri_map *map, twotri_point middle, double reach, size_t count) {
    while (count > 0 && crowd->count < LAGOON_MAX_WALKERS) {
        double heading = demo_random(&crowd->seed) * 2 * PI;
        struct walker walker = {.position = advance(middle, heading, reach * sqrt(demo_random(&crowd->seed)))};
        if (lagoon_is_walkable(map, walker.position)) {
            turn(&walker, &crowd->seed);
            crowd->walkers[crowd->count++] = walker;
            count--;
        } else {
            // Land may be far off.
            reach += 0.02;
        }
    }
}

void crowd_walk(struct crowd *crowd, const twotri_map *map, double seconds) {
    for (size_t i = 0; i < crowd->count; i++) {
        struct walker *walker = &crowd->walkers[i];
        twotri_point step = {walker->velocity.x * seconds, walker->velocity.y * seconds};
        twotri_point next = {walker->position.x + step.x, walker->position.y + step.y};
        walker->patience -= seconds;
        if (walker->patience < 0 || !lagoon_is_walkable(map, next)) {
            turn(walker, &crowd->seed);
        } else {
            walker->position = next;
            walker->distance += sqrt(step.x * step.x + step.y * step.y);
        }
    }
}
