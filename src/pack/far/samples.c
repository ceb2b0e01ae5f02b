#include "pack/far/samples.h"

static uint32_t texel_of_sample(const float sample[4], float scale) {
    uint32_t texel = 0;
    for (int c = 0; c < 4; c++) {
        // Never negative, so this rounds; lroundf would be a call for each channel.
        float shifted = sample[c] * scale * 255 + 0.5F;
        texel |= (uint32_t)(int32_t)(shifted < 255 ? shifted : 255) << 8 * c;
    }
    return texel;
}

/// How much of sample `index` lies in the texel, where a texel is `from` long and a sample `to`.
static float overlap(int64_t index, int64_t texel, int64_t from, int64_t to) {
    return (float)(min64((index + 1) * to, (texel + 1) * from) - max64(index * to, texel * from));
}

static void reduce_evenly(const float *samples, struct xy from, uint32_t *texels, struct xy to) {
    struct xy block = {from.x / to.x, from.y / to.y};
    for (int64_t v = 0; v < to.y; v++) {
        for (int64_t u = 0; u < to.x; u++) {
            float sum[4] = {0};
            for (int64_t y = v * block.y; y < (v + 1) * block.y; y++) {
                const float *sample = samples + 4 * (y * from.x + u * block.x);
                for (int64_t i = 0; i < block.x; i++, sample += 4) {
                    for (int c = 0; c < 4; c++) {
                        sum[c] += sample[c];
                    }
                }
            }
            texels[v * to.x + u] = texel_of_sample(sum, 1 / (float)(block.x * block.y));
        }
    }
}

void tti_reduce(const float *samples, struct xy from, uint32_t *texels, struct xy to) {
    if (from.x % to.x == 0 && from.y % to.y == 0) {
        reduce_evenly(samples, from, texels, to);
        return;
    }
    for (int64_t v = 0; v < to.y; v++) {
        int64_t top = v * from.y / to.y;
        for (int64_t u = 0; u < to.x; u++) {
            int64_t left = u * from.x / to.x;
            float sum[4] = {0};
            for (int64_t y = top; y * to.y < (v + 1) * from.y; y++) {
                for (int64_t x = left; x * to.x < (u + 1) * from.x; x++) {
                    float weight = overlap(x, u, from.x, to.x) * overlap(y, v, from.y, to.y);
                    for (int c = 0; c < 4; c++) {
                        sum[c] += weight * samples[4 * (y * from.x + x) + c];
                    }
                }
            }
            texels[v * to.x + u] = texel_of_sample(sum, 1 / (float)(from.x * from.y));
        }
    }
}
