// Made-up tilesets. Every texel differs from its neighbours, so a misplaced one shows in the picture check.
#ifndef TWOTRI_BENCH_ART_H
#define TWOTRI_BENCH_ART_H

#include <twotri.h>

enum art {
    ART_SQUARES, ///< 16×16. The first third are opaque, the second have holes, and the last have soft edges too.
    ART_BLOCKS,  ///< 32×48 for cells of 32×16. The first two thirds are low blocks, and the others fill the height.
    ART_HEXAGONS ///< 28×32 with a side of 16.
};

enum { ART_COLUMNS = 16, ART_TILES = 192, ART_THIRD = ART_TILES / 3 };

/// The same well-mixed bits for the same three numbers.
static inline uint32_t noise(uint32_t a, uint32_t b, uint32_t c) {
    uint32_t bits = a * 0x9E3779B1U + b * 0x85EBCA77U + c * 0xC2B2AE3DU;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 12)) * 0x297A2D39U;
    return bits ^ (bits >> 15);
}

twotri_image *art_sheet(enum art art);
twotri_tileset *art_tileset(enum art art);

#endif
