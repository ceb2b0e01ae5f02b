// A picture made narrower or lower. A view has one zoom, but --tilesize makes square cells of oblong ones.
#ifndef TWOTRI_APP_DOWNSCALE_H
#define TWOTRI_APP_DOWNSCALE_H

#include "cli/picture.h"

struct downscale {
    struct picture source;
    int32_t width, height;
    twotri_point step; ///< Source pixels for each of the result's; at least 1.
    bool averages;     ///< Or else takes the one in the middle.
};

/// The picture lasts as long as `downscale`.
struct picture downscale_picture(struct downscale *downscale);

#endif
