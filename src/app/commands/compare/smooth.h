// Telling a wrong smooth picture from a right one. A fixed PSNR cannot: on art as fine as a checkerboard the filter
// itself falls short of its ideal on every GPU, and a streak hardly changes the mean of a large picture.
#ifndef TWOTRI_APP_COMPARE_SMOOTH_H
#define TWOTRI_APP_COMPARE_SMOOTH_H

#include <twotri_reference.h>

/// As twotri_reference_compare() for a smooth view, but `matches` and `summary` go by what the filter can do with this
/// art: a picture may be further from the ideal where the nearest filter is far from it. `expected` is required.
bool smooth_compare(const twotri_map *map, const twotri_view *view, const twotri_capture_options *options,
                    const twotri_reference_pictures *pictures, twotri_comparison *result, twotri_error *error);

#endif
