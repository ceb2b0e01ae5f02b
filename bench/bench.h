// What every section of the benchmark works with.
#ifndef TWOTRI_BENCH_BENCH_H
#define TWOTRI_BENCH_BENCH_H

#include "gpu.h"
#include "must.h"
#include "options.h"
#include "report.h"

struct bench {
    struct options options;
    struct gpu gpu;
    struct report report;
    struct result *results; ///< Of the races so far.
    size_t result_count;
    unsigned absent_peers; ///< A bit for each.
    int wrong_pictures;
};

/// The side of a made-up map, after --max-side.
static inline int32_t side_for(const struct bench *bench, int32_t side) {
    return side < bench->options.max_side ? side : bench->options.max_side;
}

static inline twotri_map *load_town(const struct bench *bench) {
    return must_load(join_path(bench->options.assets, "town/town.tmx").text, NULL);
}

#endif
