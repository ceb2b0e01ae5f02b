#include "pack/far/averages.h"

#include "pack/index/refill.h"

enum { WHOLE_BIN = 64 };
_Static_assert(INDEX_PAGE *UINT8_MAX <= UINT16_MAX, "A row of a page must sum in 16 bits a channel");

/// Where a row or column of a bin's picture goes: WHOLE_BIN is shared between a texel and the next.
struct destination {
    int64_t texel;
    uint32_t weight;
};

/// Where a texel starts, in WHOLE_BIN parts of a bin from the start of its period.
static int64_t texel_edge(struct level_axis axis, int64_t texel) {
    return rescaled(texel * WHOLE_BIN, axis.bins, axis.texels);
}

static struct destination destination_of(struct level_axis axis, int64_t bin) {
    int64_t in_period = floor_mod(bin, axis.bins);
    int64_t room = texel_edge(axis, in_period * axis.texels / axis.bins + 1) - in_period * WHOLE_BIN;
    return (struct destination){rescaled(bin, axis.texels, axis.bins),
                                axis.bins == 1 ? WHOLE_BIN : (uint32_t)min64(room, WHOLE_BIN)};
}

/// A texel's channels, each in 16 bits, so that one addition sums all four.
static uint64_t spread(uint32_t texel) {
    return (texel & 0x00FF00FFU) | (uint64_t)(texel & 0xFF00FF00U) << 24;
}

static void add_channels(uint64_t *line, int64_t width, int64_t column, uint64_t channels, uint64_t weight) {
    if (weight && column >= 0 && column < width) {
        line[4 * column] += (channels & 0xFFFFU) * weight;
        line[4 * column + 1] += (channels >> 32 & 0xFFFFU) * weight;
        line[4 * column + 2] += (channels >> 16 & 0xFFFFU) * weight;
        line[4 * column + 3] += (channels >> 48) * weight;
    }
}

/// Neighbouring bins with the same destination.
struct column_run {
    struct destination destination;
    int64_t bins;
};

static size_t find_runs(struct level_axis axis, struct box bins, struct column_run *runs) {
    size_t count = 0;
    for (int64_t x = bins.x0; x < bins.x1; x += runs[count++].bins) {
        runs[count] = (struct column_run){destination_of(axis, x), 1};
        if (runs[count].destination.weight == WHOLE_BIN && axis.bins > 1) {
            runs[count].bins =
                max64(1, min64(rescaled(runs[count].destination.texel + 1, axis.bins, axis.texels), bins.x1) - x);
        }
    }
    return count;
}

static void add_row(struct averages averages, struct destination row, const struct column_run *runs, size_t count,
                    const uint32_t *texel) {
    struct box box = averages.texels;
    if (!row.weight || row.texel < box.y0 || row.texel >= box.y1) {
        return;
    }
    int64_t width = box_width(box), bin_texels = level_bin_texels(averages.level).x;
    uint64_t *line = averages.sums + 4 * (row.texel - box.y0) * width;
    for (const struct column_run *run = runs; run < runs + count; run++) {
        int64_t first = run->destination.texel - box.x0;
        for (int64_t column = first; column < first + bin_texels; column++) {
            uint64_t channels = 0;
            for (int64_t i = 0; i < run->bins; i++) {
                channels += spread(*texel++);
            }
            add_channels(line, width, column, channels, (uint64_t)row.weight * run->destination.weight);
            add_channels(line, width, column + 1, channels,
                         (uint64_t)row.weight * (WHOLE_BIN - run->destination.weight));
        }
    }
}

void tti_averages_add(struct averages averages, struct box bins, const uint32_t *picture) {
    struct xy bin_texels = level_bin_texels(averages.level);
    struct column_run runs[INDEX_PAGE];
    size_t count = find_runs(averages.level.x, bins, runs);
    for (int64_t y = 0; y < box_height(bins) * bin_texels.y; y++) {
        const uint32_t *texels = picture + y * box_width(bins) * bin_texels.x;
        struct destination row = destination_of(averages.level.y, bins.y0 + y / bin_texels.y);
        row.texel += y % bin_texels.y;
        add_row(averages, row, runs, count, texels);
        add_row(averages, (struct destination){row.texel + 1, WHOLE_BIN - row.weight}, runs, count, texels);
    }
}

static double weight_in_texel(struct level_axis axis, int64_t texel) {
    int64_t in_period = floor_mod(texel, axis.texels);
    return (double)(axis.bins == 1 ? WHOLE_BIN : texel_edge(axis, in_period + 1) - texel_edge(axis, in_period));
}

void tti_averages_finish(struct averages averages, uint32_t *texels, size_t stride) {
    struct box box = averages.texels;
    double inverse_weights[PIXEL_PAGE];
    int64_t width = box_width(box);
    for (int64_t x = 0; x < width; x++) {
        inverse_weights[x] = 1 / weight_in_texel(averages.level.x, box.x0 + x);
    }
    const uint64_t *sum = averages.sums;
    for (int64_t y = box.y0; y < box.y1; y++) {
        uint32_t *texel = texels + (size_t)(y - box.y0) * stride;
        double inverse_row_weight = 1 / weight_in_texel(averages.level.y, y);
        for (int64_t x = 0; x < width; x++, texel++) {
            for (int c = 0; c < 4; c++, sum++) {
                double shifted = (double)(int64_t)*sum * inverse_weights[x] * inverse_row_weight + 0.5;
                *texel |= (uint32_t)(int32_t)shifted << 8 * c;
            }
        }
    }
}
