// Which of the 4x4 parts of a miniature's texel show anything: bit 4 * y + x. Means alone cannot tell two half-covered
// texels that hide each other from two that lie side by side.
#ifndef TWOTRI_PACK_SILHOUETTE_H
#define TWOTRI_PACK_SILHOUETTE_H

#include <twotri.h>

enum { SILHOUETTE_SIDE = 4, SILHOUETTE_PARTS = 16, FULL_SILHOUETTE = 0xFFFF };

/// Exchanges the bits of `mask` with those that lie `distance` higher.
static inline uint32_t exchange_bits(uint32_t bits, uint32_t mask, unsigned distance) {
    uint32_t different = (bits ^ bits >> distance) & mask;
    return bits ^ different ^ different << distance;
}

static inline uint32_t flipped_silhouette(uint32_t bits, twotri_tile flips) {
    bits = flips & TWOTRI_FLIP_DIAGONAL ? exchange_bits(exchange_bits(bits, 0x0A0A, 3), 0x00CC, 6) : bits;
    bits = flips & TWOTRI_FLIP_X ? exchange_bits(exchange_bits(bits, 0x5555, 1), 0x3333, 2) : bits;
    return flips & TWOTRI_FLIP_Y ? exchange_bits(exchange_bits(bits, 0x0F0F, 4), 0x00FF, 8) : bits;
}

static inline uint32_t silhouette_area(uint32_t bits) {
    bits -= bits >> 1 & 0x5555U;
    bits = (bits & 0x3333U) + (bits >> 2 & 0x3333U);
    bits = (bits + (bits >> 4)) & 0x0F0FU;
    return (bits + (bits >> 8)) & 31U;
}

/// How much of the back texel shows, out of 255, if each has its alpha spread evenly over its silhouette.
static inline uint32_t share_showing(uint32_t front, uint32_t front_alpha, uint32_t back, uint32_t back_alpha) {
    if (!front || !back || !back_alpha) {
        return UINT8_MAX - front_alpha;
    }
    uint32_t areas = silhouette_area(front) * silhouette_area(back);
    uint32_t hidden = (front_alpha * SILHOUETTE_PARTS * silhouette_area(front & back) + areas / 2) / areas;
    uint32_t showing = hidden < UINT8_MAX ? UINT8_MAX - hidden : 0;
    uint32_t room = (UINT8_MAX - front_alpha) * UINT8_MAX;
    return showing * back_alpha > room ? room / back_alpha : showing;
}

#endif
