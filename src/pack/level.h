// Levels of detail for baked pixels. Each axis has its own ladder: map pixels, then a power of two of texels for each
// bin, then one texel for a power of two of bins. A bin holds whole texels, so a stack bakes the same anywhere.
#ifndef TWOTRI_PACK_LEVEL_H
#define TWOTRI_PACK_LEVEL_H

#include "base/numbers.h"

/// `texels` texels span `bins` bins. Both are above 1 only far out on a pass that repeats.
struct rung {
    int64_t texels, bins;
};

/// All zero is no level: the shader looks tiles up itself.
struct level {
    struct rung x, y;
};

/// The shader's 2x2 bins hold a box of this many texels wherever it lies, and a wider one in some places.
#define NARROW_BOX 2.0

/// How to filter along one axis.
struct kernel {
    struct rung rung;
    double width;       ///< Of the box, in texels.
    double least_width; ///< What it may narrow to in order to fit.
    double fade;        ///< From 0 to 1: how far to look like the next level.
};

/// One axis of a pass.
struct ladder {
    int64_t bin;    ///< In map pixels.
    int64_t length; ///< In bins.
    int64_t period; ///< In bins; 0 if it does not repeat.
    bool warped;    ///< It has detail finer than a map pixel.
};

/// For `scale` screen pixels in a map pixel, and then `coarser` rungs further.
struct kernel tti_choose_kernel(struct ladder ladder, double scale, int coarser);

static inline bool level_is_baked(struct level level) {
    return level.x.texels != 0;
}

static inline bool levels_equal(struct level a, struct level b) {
    return a.x.texels == b.x.texels && a.x.bins == b.x.bins && a.y.texels == b.y.texels && a.y.bins == b.y.bins;
}

/// `value * times / over`, rounded down. Only `times * over` need fit 64 bits.
static inline int64_t rescaled(int64_t value, int64_t times, int64_t over) {
    return floor_div(value, over) * times + floor_mod(value, over) * times / over;
}

/// How many texels one bin is baked to.
static inline int64_t rung_share(struct rung rung) {
    return rung.bins == 1 ? rung.texels : 1;
}

/// The texels that the bins touch.
static inline struct box level_texels(struct level level, struct box bins) {
    if (box_is_empty(bins)) {
        return (struct box){0};
    }
    struct rung x = level.x, y = level.y;
    return (struct box){rescaled(bins.x0, x.texels, x.bins), rescaled(bins.y0, y.texels, y.bins),
                        -rescaled(-bins.x1, x.texels, x.bins), -rescaled(-bins.y1, y.texels, y.bins)};
}

/// The bins that the texels touch.
static inline struct box level_bins(struct level level, struct box texels) {
    return level_texels((struct level){{level.x.bins, level.x.texels}, {level.y.bins, level.y.texels}}, texels);
}

#endif
