// What every section of the benchmark works with.
#ifndef TWOTRI_BENCH_BENCH_H
#define TWOTRI_BENCH_BENCH_H

#include "must.h"
#include "options.h"
#include "report.h"
#include "stage.h"

struct bench {
    struct options options;
    struct stage stage;
    struct report report;
};

/// The side of a made-up map, after --max-side.
static inline int32_t side_for(const struct bench *bench, int32_t side) {
    return side < bench->options.max_side ? side : bench->options.max_side;
}

#endif
