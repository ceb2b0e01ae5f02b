#include "random.h"

// SplitMix64, in which neighbouring seeds give unrelated series.
uint32_t random_bits(struct random *random) {
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return (uint32_t)((bits ^ (bits >> 31)) >> 32);
}

int32_t random_int(struct random *random, int32_t least, int32_t most) {
    return (int32_t)(least + random_bits(random) % ((int64_t)most - least + 1));
}

double random_real(struct random *random, double least, double most) {
    return least + (most - least) * (random_bits(random) / 4294967296.0);
}

bool random_chance(struct random *random, int percent) {
    return random_int(random, 0, 99) < percent;
}

twotri_point random_point(struct random *random, double least, double most) {
    double x = random_real(random, least, most);
    return (twotri_point){x, random_real(random, least, most)};
}

twotri_cell random_cell(struct random *random, twotri_area area) {
    int32_t x = area.x + random_int(random, 0, area.width - 1);
    return (twotri_cell){x, area.y + random_int(random, 0, area.height - 1)};
}

twotri_color random_color(struct random *random, bool opaque) {
    uint32_t bits = random_bits(random);
    return (twotri_color){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16),
                          (uint8_t)(opaque ? 255 : bits >> 24)};
}
