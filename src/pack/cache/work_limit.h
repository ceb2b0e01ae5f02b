// How much work a draw may still do on some blocks.
#ifndef TWOTRI_PACK_WORK_LIMIT_H
#define TWOTRI_PACK_WORK_LIMIT_H

#include <math.h>
#include <stdbool.h>
#include <time.h>

struct work_limit {
    double blocks;
    double deadline; ///< On the clock below.
    bool ran_out;    ///< Some work was left undone.
};

#define NO_LIMIT ((struct work_limit){INFINITY, INFINITY, false})

static inline double clock_seconds(void) {
#ifdef TIME_UTC
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#else
    return (double)clock() / CLOCKS_PER_SEC; // MinGW lacks the other, and Windows counts real time here.
#endif
}

/// Whether there is time and room for these blocks.
static inline bool work_limit_spend(struct work_limit *limit, double blocks) {
    limit->ran_out =
        limit->ran_out || limit->blocks <= 0 || (limit->deadline < INFINITY && clock_seconds() > limit->deadline);
    limit->blocks -= blocks;
    return !limit->ran_out;
}

#endif
