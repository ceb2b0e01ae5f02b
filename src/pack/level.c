#include "pack/level.h"

/// A level is used until a screen pixel spans `most` of its texels, and from `fading` on it fades into the next.
struct spans {
    double fading, most;
    bool wide; ///< The box keeps its width throughout.
};

/// More texels would cost memory and fewer would blur.
static const struct spans thrifty = {2.6, 2.8, false};
/// For a level that is so small that neither matters, as in a minimap.
static const struct spans lavish = {3.6, 4, true};

/// A thrifty level fades out to a box of one bin, which always fits the shader's 2x2. That is one texel of the next
/// level, whose box then widens to the pixel's own by this span.
#define WIDENED_SPAN 1.55

/// A bin's pixels are not resampled to a power of two that is smaller by more than this: the change would show.
#define GENTLEST_SHRINKING 1.125

enum { SMALL_LEVEL = 512, MOST_TEXELS_IN_BIN = 512, MOST_BINS_IN_TEXEL = 1 << 30 };

static double texels_per_pixel(struct ladder ladder, struct rung rung) {
    return (double)rung.texels / ((double)rung.bins * (double)ladder.bin);
}

/// The finest of the rungs that halve.
static struct rung first_halving_rung(struct ladder ladder) {
    int64_t texels = ladder.warped ? MOST_TEXELS_IN_BIN : 1;
    while ((double)texels * GENTLEST_SHRINKING < (double)ladder.bin) {
        texels *= 2;
    }
    return (struct rung){texels, 1};
}

static struct rung next_rung(struct ladder ladder, struct rung rung) {
    if (rung.bins == 1 && rung.texels > 1) {
        return (struct rung){rung.texels / 2, 1};
    }
    if (!ladder.period) {
        return (struct rung){1, min64(rung.bins * 2, MOST_BINS_IN_TEXEL)};
    }
    // A whole number of texels in a period, so that the picture repeats too.
    return (struct rung){ceil_div(rung.bins == 1 ? ladder.period : rung.texels, 2), ladder.period};
}

static struct spans spans_of(struct ladder ladder, struct rung rung) {
    double bins = (double)(ladder.period ? ladder.period : ladder.length);
    return bins * (double)rung.texels / (double)rung.bins <= SMALL_LEVEL ? lavish : thrifty;
}

struct kernel tti_choose_kernel(struct ladder ladder, double scale, int coarser) {
    struct rung rung = first_halving_rung(ladder);
    struct spans spans = spans_of(ladder, rung);
    if (!ladder.warped && !coarser && fmax(1, texels_per_pixel(ladder, rung)) / scale <= spans.fading) {
        return (struct kernel){{ladder.bin, 1}, 1 / scale, spans.wide ? 1 / scale : NARROW_BOX, 0};
    }
    bool sharpest = true, last = false;
    for (;; sharpest = false) {
        struct rung next = next_rung(ladder, rung);
        spans = spans_of(ladder, rung);
        last = texels_per_pixel(ladder, next) >= texels_per_pixel(ladder, rung);
        if (last || (texels_per_pixel(ladder, rung) / scale < spans.most && coarser-- <= 0)) {
            break;
        }
        rung = next;
    }
    double span = fmin(texels_per_pixel(ladder, rung) / scale, spans.most);
    double fade = last ? 0 : fmax(0, (span - spans.fading) / (spans.most - spans.fading));
    double widened = fmin(fmax((span - thrifty.most / 2) / (WIDENED_SPAN - thrifty.most / 2), 0), 1);
    // Averages that a budget has made larger than a pixel look better blurred than as blocks.
    double width = sharpest ? span : 1 + widened * (span - 1);
    return spans.wide ? (struct kernel){rung, width, width, fade}
                      : (struct kernel){rung, width + fade * (NARROW_BOX - width), NARROW_BOX, fade};
}
