// Seeded random numbers that are the same on every platform. C leaves the order of arguments and initialisers open, so
// draw one number a statement.
#ifndef TWOTRI_SUPPORT_RANDOM_H
#define TWOTRI_SUPPORT_RANDOM_H

#include <twotri.h>

/// Start it at any seed.
struct random {
    uint64_t state;
};

uint32_t random_bits(struct random *random);
/// From `least` to `most`, both included.
int32_t random_int(struct random *random, int32_t least, int32_t most);
double random_real(struct random *random, double least, double most);
/// True `percent` times in a hundred.
bool random_chance(struct random *random, int percent);
/// Each coordinate from `least` to `most`.
twotri_point random_point(struct random *random, double least, double most);
twotri_cell random_cell(struct random *random, twotri_area area);
twotri_color random_color(struct random *random, bool opaque);

#endif
