// Colour arithmetic for baking. A sample is four premultiplied floats from 0 to 1.
#ifndef TWOTRI_PACK_SAMPLES_H
#define TWOTRI_PACK_SAMPLES_H

#include <twotri.h>

/// What turns the bytes of a texel into its straight colour, under a layer's colour and a tint.
static inline void byte_multipliers(const double color[4], twotri_color tint, float multipliers[4]) {
    const uint8_t tints[4] = {tint.r, tint.g, tint.b, tint.a};
    for (int c = 0; c < 4; c++) {
        multipliers[c] = (float)(color[c] * tints[c] / (255.0 * 255.0));
    }
}

static inline float blend_channel(float front, float front_alpha, float back, float back_alpha, twotri_blend blend) {
    if (blend == TWOTRI_BLEND_ADD) {
        return front + back < 1 ? front + back : 1;
    }
    return blend == TWOTRI_BLEND_SCREEN ? front + back - front * back
                                        : front * back + front * (1 - back_alpha) + back * (1 - front_alpha);
}

/// `texel` has straight alpha.
static inline void put_behind(float sample[4], const uint8_t texel[4], const float multipliers[4], twotri_blend blend) {
    float alpha = (float)texel[3] * multipliers[3], front_alpha = sample[3];
    const float back[4] = {(float)texel[0] * multipliers[0] * alpha, (float)texel[1] * multipliers[1] * alpha,
                           (float)texel[2] * multipliers[2] * alpha, alpha};
    if (blend == TWOTRI_BLEND_NORMAL) {
        for (int c = 0; c < 4; c++) {
            sample[c] += back[c] * (1 - front_alpha);
        }
        return;
    }
    for (int c = 0; c < 4; c++) {
        sample[c] = blend_channel(sample[c], front_alpha, back[c], alpha, blend);
    }
}

static inline uint32_t texel_of_sample(const float sample[4], float scale) {
    uint32_t texel = 0;
    for (int c = 0; c < 4; c++) {
        // Never negative, so this rounds; lroundf would be a call for each channel.
        float shifted = sample[c] * scale * 255 + 0.5F;
        texel |= (uint32_t)(int32_t)(shifted < 255 ? shifted : 255) << 8 * c;
    }
    return texel;
}

#endif
