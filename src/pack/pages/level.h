// The smooth filter's levels of detail. Each axis has its own: map pixels, then a power of two of texels for each bin,
// then one texel for a power of two of bins. A bin holds whole texels, so a stack looks the same wherever it is.
#ifndef TWOTRI_PACK_LEVEL_H
#define TWOTRI_PACK_LEVEL_H

#include "base/numbers.h"

/// `texels` texels span `bins` bins. Both are above 1 only far out on a pass that repeats.
struct level_axis {
    int64_t texels, bins;
};

struct level {
    struct level_axis x, y;
};

/// One axis of a pass.
struct pass_axis {
    int64_t bin;    ///< In map pixels.
    int64_t length; ///< In bins.
    int64_t period; ///< In bins; 0 if it does not repeat.
    bool warped;    ///< It has detail finer than a map pixel.
};

/// How to filter along one axis.
struct kernel {
    struct level_axis level;
    double width;       ///< Of the box, in texels.
    double least_width; ///< What it may narrow to in order to fit its taps.
    double fade;        ///< From 0 to 1: how far to look like the next level.
    int taps;           ///< How many texels it reads: 2, 3, 4 or 6.
};

/// The most texels that a screen pixel spans along an axis before the next level takes over.
#define DEFAULT_SPAN 2.8
#define SMALL_VIEW_SPAN 4.0 ///< In a minimap, for example, more texels cost little.
#define LEAST_SPAN 2.4      ///< A large view goes down to this, to save memory.

enum { MOST_TAPS = 6 };

/// For `scale` screen pixels in a map pixel, and then `coarser` levels further.
struct kernel tti_choose_kernel(struct pass_axis axis, double scale, double widest_span, int coarser);

/// `value * times / over`, rounded down. Only `times * over` need fit 64 bits.
static inline int64_t rescaled(int64_t value, int64_t times, int64_t over) {
    return floor_div(value, over) * times + floor_mod(value, over) * times / over;
}

/// The size of one bin's picture.
static inline struct xy level_bin_texels(struct level level) {
    return (struct xy){level.x.bins == 1 ? level.x.texels : 1, level.y.bins == 1 ? level.y.texels : 1};
}

/// The texels that the bins touch.
static inline struct box level_texels(struct level level, struct box bins) {
    if (box_is_empty(bins)) {
        return (struct box){0};
    }
    struct level_axis x = level.x, y = level.y;
    return (struct box){rescaled(bins.x0, x.texels, x.bins), rescaled(bins.y0, y.texels, y.bins),
                        -rescaled(-bins.x1, x.texels, x.bins), -rescaled(-bins.y1, y.texels, y.bins)};
}

/// The bins that the texels touch.
static inline struct box level_bins(struct level level, struct box texels) {
    return level_texels((struct level){{level.x.bins, level.x.texels}, {level.y.bins, level.y.texels}}, texels);
}

#endif
