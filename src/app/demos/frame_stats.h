// Frame times over a run of any length, in fixed memory.
#ifndef TWOTRI_APP_FRAME_STATS_H
#define TWOTRI_APP_FRAME_STATS_H

#include <stddef.h>

enum { FRAME_STATS_BINS = 2048 };

struct frame_stats {
    size_t frames, dropped;
    size_t bins[FRAME_STATS_BINS]; ///< Each holds times 1% longer than the last, from a microsecond up.
};

void frame_stats_add(struct frame_stats *stats, double seconds);
/// The time in seconds, within 0.5%, that `share` of the frames did not pass; 0 before the first.
double frame_stats_percentile(const struct frame_stats *stats, double share);

#endif
