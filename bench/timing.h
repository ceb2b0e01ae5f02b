// Timing several runners side by side. They take turns, so that what else the machine does slows all alike.
#ifndef TWOTRI_BENCH_TIMING_H
#define TWOTRI_BENCH_TIMING_H

#include "bench.h"

/// Milliseconds a frame; not a number where nothing was measured.
struct timing {
    double mean, median, p99, worst;
    size_t frames;
};

/// Something to time, frame by frame.
struct runner {
    void (*frame)(void *state, int number);  ///< NULL sits the whole measurement out.
    void (*before)(void *state, int number); ///< Not timed, like `after`. Both may be NULL.
    void (*after)(void *state);
    void *state;
    bool own_context; ///< Does not use the benchmark's context, and returns only once its work is done.
    /// If not 0, it skips frames so as to take no more than this many milliseconds for each. Only for a runner whose
    /// frames cost the same whichever came before.
    double allowance;
    struct timing timing;
};

/// Times one frame, to the end of glFinish.
double time_frame(const struct bench *bench, const struct runner *runner, int number);
/// Sorts `times`.
struct timing summarize(double *times, size_t count);
/// Gives each runner an untimed frame 0 and then frames 1 to `frames` (or to --frames), and fills in its `timing`.
/// Returns the last frame's number.
int measure(const struct bench *bench, int frames, struct runner *runners, size_t count);
json_t *timing_cell(struct timing timing);

#endif
