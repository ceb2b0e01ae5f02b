// The results of the races, and the summary and the chart that are made of them.
#ifndef TWOTRI_BENCH_SECTIONS_RESULTS_H
#define TWOTRI_BENCH_SECTIONS_RESULTS_H

#include "bench.h"
#include "peers/peer.h"

enum { TITLE_SIZE = 96 };

/// One zoom of a series: a map with one turn and one number of sprites. A series' results follow each other.
struct result {
    char title[TITLE_SIZE];
    bool starts_series;
    bool real_map_alone; ///< It counts towards the mean of all real maps.
    double zoom, turn;
    double times[PEER_COUNT]; ///< Means; not a number for a peer that sat out.
};

/// twotri's speed against the mesh: a row for each series and a column for each zoom.
void report_summary(struct bench *bench);
/// A plot for each series that has several zooms and the first turn.
void write_race_chart(const struct bench *bench);

#endif
