// The parts of the benchmark. Each prints its figures, and then its targets.
#ifndef TWOTRI_BENCH_SECTIONS_H
#define TWOTRI_BENCH_SECTIONS_H

#include "timing.h"
#include "worlds.h"

#include <math.h>

void race_section(struct bench *bench);
void size_section(struct bench *bench);
void live_section(struct bench *bench);
void smooth_section(struct bench *bench);
void large_section(struct bench *bench);
void files_section(struct bench *bench);

static inline double ratio_of(const struct runner *above, const struct runner *below) {
    return above->timing.median / below->timing.median;
}

static inline void add_single_target(json_t *rows, const char *what, enum bound bound, double goal, double figure) {
    add_target(rows, (struct target){what, bound, goal}, &figure, 1);
}

/// Appends a row that sets two runners side by side, and returns the first's time over the second's.
static inline double add_pair(json_t *rows, json_t *work, const struct runner *timed, json_t *beside,
                              const struct runner *other) {
    json_t *row = add_row(rows);
    set_cell(row, "work", work);
    set_cell(row, "ms", timing_cell(timed->timing));
    set_cell(row, "beside", beside);
    set_cell(row, "its ms", timing_cell(other->timing));
    set_cell(row, "ratio", number_cell(ratio_of(timed, other)));
    return ratio_of(timed, other);
}

#endif
