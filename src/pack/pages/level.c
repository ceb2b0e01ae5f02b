#include "pack/pages/level.h"

/// A level is used until a screen pixel spans `most` of its texels, and from `fading` on it fades into the next.
struct spans {
    double fading, most;
    bool keeps_width; ///< The box never narrows, and so may need 6 taps.
};

/// Four taps, in pairs, hold a box of this width wherever it lies, and a wider one in some places.
#define NARROW_BOX 2.0

/// A level fades out to a narrow box, which is one texel of the next. That level's box then widens to the pixel's own
/// over this many more texels of span.
#define WIDENING 0.15

/// A bin's pixels are not resampled to a power of two that is smaller by more than this: the change would show.
#define GENTLEST_SHRINKING 1.125

enum { SMALL_LEVEL = 512, MOST_TEXELS_IN_BIN = 512, MOST_BINS_IN_TEXEL = 1 << 30 };

static double texels_per_pixel(struct pass_axis axis, struct level_axis level) {
    return (double)level.texels / ((double)level.bins * (double)axis.bin);
}

/// The finest of the levels that halve.
static struct level_axis first_halving_level(struct pass_axis axis) {
    int64_t texels = axis.warped ? MOST_TEXELS_IN_BIN : 1;
    while ((double)texels * GENTLEST_SHRINKING < (double)axis.bin) {
        texels *= 2;
    }
    return (struct level_axis){texels, 1};
}

static struct level_axis next_level(struct pass_axis axis, struct level_axis level) {
    if (level.bins == 1 && level.texels > 1) {
        return (struct level_axis){level.texels / 2, 1};
    }
    if (!axis.period) {
        return (struct level_axis){1, min64(level.bins * 2, MOST_BINS_IN_TEXEL)};
    }
    // A whole number of texels in a period, so that the picture repeats too.
    return (struct level_axis){ceil_div(level.bins == 1 ? axis.period : level.texels, 2), axis.period};
}

/// More texels would cost memory and time, and fewer would blur. A small view or level can have more.
static struct spans spans_of(struct pass_axis axis, struct level_axis level, double widest_span) {
    double bins = (double)(axis.period ? axis.period : axis.length);
    bool is_small = widest_span == SMALL_VIEW_SPAN || bins * (double)level.texels / (double)level.bins <= SMALL_LEVEL;
    return is_small ? (struct spans){SMALL_VIEW_SPAN - 0.4, SMALL_VIEW_SPAN, true}
                    : (struct spans){widest_span - 0.2, widest_span, false};
}

static struct kernel make_kernel(struct level_axis level, double width, double fade, bool keeps_width) {
    width = keeps_width ? width : width + fade * (NARROW_BOX - width);
    int taps = fade > 0 || width > NARROW_BOX ? (keeps_width ? MOST_TAPS : 4) : width > 1 ? 3 : 2;
    return (struct kernel){level, width, keeps_width ? width : NARROW_BOX, fade, taps};
}

struct kernel tti_choose_kernel(struct pass_axis axis, double scale, double widest_span, int coarser) {
    struct level_axis level = first_halving_level(axis);
    struct spans spans = spans_of(axis, level, widest_span);
    if (!axis.warped && !coarser && fmax(1, texels_per_pixel(axis, level)) / scale <= spans.fading) {
        return make_kernel((struct level_axis){axis.bin, 1}, 1 / scale, 0, spans.keeps_width);
    }
    bool sharpest = true, last = false;
    for (;; sharpest = false) {
        struct level_axis next = next_level(axis, level);
        spans = spans_of(axis, level, widest_span);
        last = texels_per_pixel(axis, next) >= texels_per_pixel(axis, level);
        if (last || (texels_per_pixel(axis, level) / scale < spans.most && coarser-- <= 0)) {
            break;
        }
        level = next;
    }
    double span = fmin(texels_per_pixel(axis, level) / scale, spans.most);
    double fade = last ? 0 : fmax(0, (span - spans.fading) / (spans.most - spans.fading));
    double widened = fmin(fmax((span - fmin(widest_span, DEFAULT_SPAN) / 2) / WIDENING, 0), 1);
    // Averages that a budget has made larger than a pixel look better blurred than as blocks.
    return make_kernel(level, sharpest ? span : 1 + widened * (span - 1), fade, spans.keeps_width);
}
