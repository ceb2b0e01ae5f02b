#include "frame_stats.h"

#include <math.h>

static const double SHORTEST = 1e-6;
static const double GROWTH = 1.01;

void frame_stats_add(struct frame_stats *stats, double seconds) {
    double bin = round(log(fmax(seconds, SHORTEST) / SHORTEST) / log(GROWTH));
    stats->bins[(size_t)fmin(bin, FRAME_STATS_BINS - 1)]++;
    stats->frames++;
}

double frame_stats_percentile(const struct frame_stats *stats, double share) {
    size_t seen = 0;
    for (int bin = 0; bin < FRAME_STATS_BINS; bin++) {
        seen += stats->bins[bin];
        if (seen > 0 && (double)seen >= share * (double)stats->frames) {
            return SHORTEST * pow(GROWTH, bin);
        }
    }
    return 0;
}
