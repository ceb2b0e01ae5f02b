// Timing several runners side by side, in interleaved rounds, so that a machine's moods fall on all alike.
#ifndef TWOTRI_BENCH_TIMING_H
#define TWOTRI_BENCH_TIMING_H

#include "bench.h"

/// Milliseconds a frame; not a number where nothing was measured.
struct timing {
    double median, p99;
    double spread; ///< Half the distance between the quartiles, as a share of the median.
    double gpu;    ///< The median of the timer queries.
    size_t frames;
};

struct runner {
    void (*frame)(void *state, int number); ///< NULL sits the whole measurement out.
    void (*before)(void *state);            ///< Not timed, like `after`. Both may be NULL.
    void (*after)(void *state);
    void *state;
    bool warm;      ///< Needs no untimed first frame.
    bool off_stage; ///< Does not use the stage's context, and returns only once its work is done.
    bool call_only; ///< Stop the clock before glFinish.
    struct timing timing;
};

/// A runner that has used `patience` milliseconds sits out the rounds after the second, unless --rounds was given.
struct pace {
    int frames; ///< In a round.
    double patience;
};

extern const struct pace usual_pace;

double wall_milliseconds(void);
/// Fills in each runner's `timing`. All runners get the same frame numbers, counted from 1; the untimed frame is 0.
void measure_at(const struct bench *bench, struct pace pace, struct runner *runners, size_t count);
void measure(const struct bench *bench, struct runner *runners, size_t count);
json_t *timing_cell(struct timing timing);

#endif
