// Colour arithmetic on the CPU. A sample is four premultiplied floats from 0 to 1, and a texel is premultiplied bytes,
// red in the lowest.
#ifndef TWOTRI_PACK_SAMPLES_H
#define TWOTRI_PACK_SAMPLES_H

#include "base/numbers.h"

/// Averages a picture of samples into one of texels.
void tti_reduce(const float *samples, struct xy from, uint32_t *texels, struct xy to);

/// The twin of tt_blend() in stacks.glsl.
static inline float blend_channel(float front, float front_alpha, float back, float back_alpha, twotri_blend blend) {
    if (blend > TWOTRI_BLEND_SCREEN) {
        return back + front * (1 - back_alpha);
    }
    if (blend == TWOTRI_BLEND_ADD) {
        return front + back < 1 ? front + back : 1;
    }
    return blend == TWOTRI_BLEND_SCREEN ? front + back - front * back
                                        : front * back + front * (1 - back_alpha) + back * (1 - front_alpha);
}

/// `pixel` has straight alpha, and `multipliers` turn its bytes into a colour.
static inline void put_behind(float sample[4], const uint8_t pixel[4], const float multipliers[4], twotri_blend blend) {
    float alpha = (float)pixel[3] * multipliers[3], front_alpha = sample[3];
    const float back[4] = {(float)pixel[0] * multipliers[0] * alpha, (float)pixel[1] * multipliers[1] * alpha,
                           (float)pixel[2] * multipliers[2] * alpha, alpha};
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

#endif
