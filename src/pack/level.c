#include "pack/level.h"

/// A level is used while a screen pixel spans from this many of its texels to twice as many. Fewer would blur; more
/// would cost memory.
#define LEAST_TEXELS 1.3
/// The shader's 4x4 texels hold any box up to this wide.
#define WIDEST_BOX 2.0

enum { MOST_TEXELS_IN_BIN = 512, MOST_BINS_IN_TEXEL = 1 << 30 };

static double texels_per_pixel(struct ladder ladder, struct rung rung) {
    return (double)rung.texels / ((double)rung.bins * (double)ladder.bin);
}

static struct rung next_rung(struct ladder ladder, struct rung rung) {
    if (rung.bins == 1 && rung.texels > 1) {
        int64_t power = 1;
        while (power * 2 < rung.texels) {
            power *= 2;
        }
        return (struct rung){power, 1};
    }
    if (!ladder.period) {
        return (struct rung){1, min64(rung.bins * 2, MOST_BINS_IN_TEXEL)};
    }
    // A whole number of texels in a period, so that the picture repeats too.
    return (struct rung){ceil_div(rung.bins == 1 ? ladder.period : rung.texels, 2), ladder.period};
}

static double clamp(double value, double low, double high) {
    return fmax(low, fmin(value, high));
}

struct kernel twotri_choose_kernel(struct ladder ladder, double scale, int coarser) {
    struct rung rung = {ladder.warped ? MOST_TEXELS_IN_BIN : ladder.bin, 1};
    bool finest = true;
    double step = 1;
    for (;; finest = false) {
        struct rung next = next_rung(ladder, rung);
        step = texels_per_pixel(ladder, rung) / texels_per_pixel(ladder, next);
        if (step <= 1 || (texels_per_pixel(ladder, rung) / scale < 2 * LEAST_TEXELS && coarser-- <= 0)) {
            break;
        }
        rung = next;
    }
    // Texels that are averages already bring some of the box's width with them.
    double span = texels_per_pixel(ladder, rung) / scale;
    double width = finest ? span : fmax(1, 1 + (span - LEAST_TEXELS) / (WIDEST_BOX - LEAST_TEXELS));
    double morph = clamp((span - WIDEST_BOX) / (2 * LEAST_TEXELS - WIDEST_BOX), 0, 1) * clamp(step - 1, 0, 1);
    return (struct kernel){rung, fmin(width, WIDEST_BOX), morph};
}
