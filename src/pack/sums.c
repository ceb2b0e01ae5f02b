#include "pack/sums.h"

#include "pack/pass.h"

enum { WHOLE_BIN = 64 };
_Static_assert(BIN_PAGE *UINT8_MAX <= UINT16_MAX, "A row of a page must sum in 16 bits a channel");

/// Where a row or column of a bin's picture goes: WHOLE_BIN is shared between a texel and the next.
struct landing {
    int64_t texel;
    uint32_t weight;
};

/// Where a texel starts, in WHOLE_BIN parts of a bin from the start of its period.
static int64_t texel_edge(struct rung rung, int64_t texel) {
    return rescaled(texel * WHOLE_BIN, rung.bins, rung.texels);
}

static struct landing landing_of(struct rung rung, int64_t bin) {
    int64_t in_period = floor_mod(bin, rung.bins);
    int64_t room = texel_edge(rung, in_period * rung.texels / rung.bins + 1) - in_period * WHOLE_BIN;
    return (struct landing){rescaled(bin, rung.texels, rung.bins),
                            rung.bins == 1 ? WHOLE_BIN : (uint32_t)min64(room, WHOLE_BIN)};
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

/// Neighbouring bins that land alike.
struct column_run {
    struct landing landing;
    int64_t bins;
};

static size_t find_runs(struct rung rung, struct box bins, struct column_run *runs) {
    size_t count = 0;
    for (int64_t x = bins.x0; x < bins.x1; x += runs[count++].bins) {
        runs[count] = (struct column_run){landing_of(rung, x), 1};
        if (runs[count].landing.weight == WHOLE_BIN && rung.bins > 1) {
            runs[count].bins =
                max64(1, min64(rescaled(runs[count].landing.texel + 1, rung.bins, rung.texels), bins.x1) - x);
        }
    }
    return count;
}

static void add_row(struct sums sums, struct landing row, const struct column_run *runs, size_t count,
                    const uint32_t *texel) {
    struct box box = sums.texels;
    if (!row.weight || row.texel < box.y0 || row.texel >= box.y1) {
        return;
    }
    int64_t width = box_width(box), share = rung_share(sums.level.x);
    uint64_t *line = sums.channels + 4 * (row.texel - box.y0) * width;
    for (const struct column_run *run = runs; run < runs + count; run++) {
        int64_t first = run->landing.texel - box.x0;
        for (int64_t column = first; column < first + share; column++) {
            uint64_t channels = 0;
            for (int64_t i = 0; i < run->bins; i++) {
                channels += spread(*texel++);
            }
            add_channels(line, width, column, channels, (uint64_t)row.weight * run->landing.weight);
            add_channels(line, width, column + 1, channels, (uint64_t)row.weight * (WHOLE_BIN - run->landing.weight));
        }
    }
}

void tti_sums_add(struct sums sums, struct box bins, const uint32_t *picture) {
    struct xy share = {rung_share(sums.level.x), rung_share(sums.level.y)};
    struct column_run runs[BIN_PAGE];
    size_t count = find_runs(sums.level.x, bins, runs);
    for (int64_t y = 0; y < box_height(bins) * share.y; y++) {
        const uint32_t *texels = picture + y * box_width(bins) * share.x;
        struct landing row = landing_of(sums.level.y, bins.y0 + y / share.y);
        row.texel += y % share.y;
        add_row(sums, row, runs, count, texels);
        add_row(sums, (struct landing){row.texel + 1, WHOLE_BIN - row.weight}, runs, count, texels);
    }
}

static double weight_in_texel(struct rung rung, int64_t texel) {
    int64_t in_period = floor_mod(texel, rung.texels);
    return (double)(rung.bins == 1 ? WHOLE_BIN : texel_edge(rung, in_period + 1) - texel_edge(rung, in_period));
}

void tti_sums_divide(struct sums sums, uint32_t *texels) {
    struct box box = sums.texels;
    double shares[2 * BAKED_PAGE];
    int64_t width = box_width(box);
    for (int64_t x = 0; x < width; x++) {
        shares[x] = 1 / weight_in_texel(sums.level.x, box.x0 + x);
    }
    const uint64_t *sum = sums.channels;
    uint32_t *texel = texels;
    for (int64_t y = box.y0; y < box.y1; y++) {
        double row_share = 1 / weight_in_texel(sums.level.y, y);
        for (int64_t x = 0; x < width; x++, texel++) {
            for (int c = 0; c < 4; c++, sum++) {
                double shifted = (double)(int64_t)*sum * shares[x] * row_share + 0.5;
                *texel |= (uint32_t)(int32_t)shifted << 8 * c;
            }
        }
    }
}
