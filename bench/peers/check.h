// Whether a peer draws the picture that twotri draws by its lookup method.
#ifndef TWOTRI_BENCH_PEERS_CHECK_H
#define TWOTRI_BENCH_PEERS_CHECK_H

#include "peers/peer.h"

/// Further out, a rasterizer's rounding is a good part of a texel, so pictures are checked at this zoom instead.
#define LEAST_CHECKED_ZOOM (1.0 / 16)

/// A rasterizer rounds each quad's corners to a fraction of a pixel. So a pixel is judged only if twotri gives it the
/// same colour with the view moved 1/64 pixel towards each corner.
struct expected {
    twotri_view view;
    twotri_color *picture;
    bool *judged;
    int tolerance; ///< Of a channel: each blended layer may round the other way.
};

/// Moves the view by under a map pixel, so that unturned all its pixels are judged.
struct expected expect(const struct workload *workload, twotri_view view);
void expected_free(struct expected *expected);

/// Draws `view` with the peer, and gives the share that is wrong of the judged pixels that either has drawn.
double stray_share(const struct expected *expected, const struct workload *workload, const struct peer *peer,
                   void *state, twotri_view view);

#endif
