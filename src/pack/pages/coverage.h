// Finding where a page of pixels is empty, opaque or animated, from its tiles. The pixels themselves are on the GPU.
#ifndef TWOTRI_PACK_COVERAGE_H
#define TWOTRI_PACK_COVERAGE_H

#include "pack/pages/window.h"

/// The most map pixels along one side of a texel of CONTENT_AVERAGES.
#define WIDEST_AVERAGE 2.25

/// Measures the wanted blocks that are not measured yet. The window has CONTENT_PIXELS or CONTENT_AVERAGES.
bool tti_measure_coverage(struct packer *packer, const struct pass *pass, struct window *window);

#endif
