// A picture made narrower or lower. A view has one zoom, but --tilesize makes square cells of oblong ones.
#ifndef TWOTRI_APP_SQUEEZE_H
#define TWOTRI_APP_SQUEEZE_H

#include "cli/picture.h"

struct squeeze {
    struct picture source;
    int32_t width, height;
    twotri_point step; ///< Source pixels for each of the result's; at least 1.
    bool averages;     ///< Or else takes the one in the middle.
};

/// The picture lasts as long as `squeeze`.
struct picture squeeze_picture(struct squeeze *squeeze);

#endif
