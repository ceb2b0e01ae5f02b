// twotri against what people would use instead, on one map.
#ifndef TWOTRI_BENCH_SECTIONS_RACE_H
#define TWOTRI_BENCH_SECTIONS_RACE_H

#include "bench.h"

/// The command line overrides `peers`, `zooms`, `turns` and `frames`.
struct race {
    const char *title;
    twotri_map *map; ///< The layers that a mesh cannot draw are hidden.
    bool made_up;
    const char *peers; ///< NULL for all.
    struct numbers zooms, turns;
    size_t sprites;
    int frames;
};

/// Times and checks each zoom and turn, prints a table and adds to the benchmark's results.
void run_race(struct bench *bench, struct race race);

#endif
