// Levels of detail for baked pixels. Each axis has its own ladder: map pixels, then a power of two of texels for each
// bin, then one texel for a power of two of bins. Texels never straddle bins, so a stack bakes the same anywhere.
#ifndef TWOTRI_PACK_LEVEL_H
#define TWOTRI_PACK_LEVEL_H

#include "map/numbers.h"

/// `texels` texels span `bins` bins. If both are above 1, each texel takes a whole number of bins, not all the same.
struct rung {
    int64_t texels, bins;
};

/// All zero is no level: the shader looks tiles up itself.
struct level {
    struct rung x, y;
};

/// How to filter along one axis.
struct kernel {
    struct rung rung;
    double width; ///< Of the box, in texels.
    double morph; ///< From 0 to 1: how far to look like the next level.
};

/// One axis of a pass.
struct ladder {
    int64_t bin;    ///< In map pixels.
    int64_t period; ///< In bins; 0 if it does not repeat.
    bool warped;    ///< It has detail finer than a map pixel.
};

/// For `scale` screen pixels in a map pixel, and then `coarser` rungs further.
struct kernel twotri_choose_kernel(struct ladder ladder, double scale, int coarser);

static inline bool level_is_baked(struct level level) {
    return level.x.texels != 0;
}

static inline bool levels_equal(struct level a, struct level b) {
    return a.x.texels == b.x.texels && a.x.bins == b.x.bins && a.y.texels == b.y.texels && a.y.bins == b.y.bins;
}

/// The first texel that a bin adds to.
static inline int64_t rung_texel(struct rung rung, int64_t bin) {
    return floor_div(bin, rung.bins) * rung.texels + floor_mod(bin, rung.bins) * rung.texels / rung.bins;
}

/// The first bin that adds to this texel or a later one.
static inline int64_t rung_bin(struct rung rung, int64_t texel) {
    int64_t rest = floor_mod(texel, rung.texels) * rung.bins;
    return floor_div(texel, rung.texels) * rung.bins + (rung.bins == 1 ? 0 : ceil_div(rest, rung.texels));
}

/// How many texels one bin adds to.
static inline int64_t rung_share(struct rung rung) {
    return rung.bins == 1 ? rung.texels : 1;
}

static inline struct box level_texels(struct level level, struct box bins) {
    if (box_is_empty(bins)) {
        return (struct box){0};
    }
    return (struct box){rung_texel(level.x, bins.x0), rung_texel(level.y, bins.y0),
                        rung_texel(level.x, bins.x1 - 1) + rung_share(level.x),
                        rung_texel(level.y, bins.y1 - 1) + rung_share(level.y)};
}

static inline struct box level_bins(struct level level, struct box texels) {
    return (struct box){rung_bin(level.x, texels.x0), rung_bin(level.y, texels.y0),
                        rung_bin(level.x, texels.x1 - 1 + rung_share(level.x)),
                        rung_bin(level.y, texels.y1 - 1 + rung_share(level.y))};
}

#endif
