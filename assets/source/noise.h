// Chance that depends only on its arguments, so that the art is the same on every run and machine.
#ifndef TWOTRI_ART_NOISE_H
#define TWOTRI_ART_NOISE_H

#include <math.h>
#include <stdint.h>

/// From 0 to just under 1.
static inline double chance(int x, int y, int seed) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1u + (uint32_t)y * 0x85EBCA77u + (uint32_t)seed * 0xC2B2AE3Du;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 12) * 0x297A2D39u;
    return (bits ^ bits >> 15) / 4294967296.0;
}

static inline int choose(int x, int y, int seed, int count) {
    return (int)(chance(x, y, seed) * count);
}

static inline double ease(double t) {
    return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}

static inline double mix(double a, double b, double t) {
    return a + (b - a) * t;
}

/// Smooth, from 0 to 1, with features about 1 apart. It repeats every `period`, a power of two.
static inline double looped_noise(double x, double y, int seed, int period) {
    int i = (int)floor(x), j = (int)floor(y), mask = period - 1;
    double u = ease(x - i);
    double top = mix(chance(i & mask, j & mask, seed), chance((i + 1) & mask, j & mask, seed), u);
    double bottom = mix(chance(i & mask, (j + 1) & mask, seed), chance((i + 1) & mask, (j + 1) & mask, seed), u);
    return mix(top, bottom, ease(y - j));
}

/// From -0.5 to 0.5, with features from `size` down to a quarter of it.
static inline double rough_noise(double x, double y, double size, int seed) {
    double sum = 0, weight = 4;
    for (int octave = 0; octave < 3; octave++) {
        // Slanted, or shapes would line up with the axes.
        sum += weight * looped_noise((0.8 * x + 0.6 * y) / size, (0.8 * y - 0.6 * x) / size, seed + octave, 1024);
        weight /= 2;
        size /= 2;
    }
    return sum / 7 - 0.5;
}

static inline double length(double x, double y) {
    return sqrt(x * x + y * y);
}

#endif
