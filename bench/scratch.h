// A temporary directory with made-up maps in it, and other programs run on them.
#ifndef TWOTRI_BENCH_SCRATCH_H
#define TWOTRI_BENCH_SCRATCH_H

#include <twotri.h>

enum { PATH_SIZE = 1024 };

struct scratch {
    char directory[PATH_SIZE - 16];
    char map[PATH_SIZE], sheet[PATH_SIZE], picture[PATH_SIZE];
};

void scratch_open(struct scratch *scratch);
void scratch_close(const struct scratch *scratch);
/// Writes `map` as TMX with zlib layers: the map that world_create() makes of squares.
void scratch_write_map(const struct scratch *scratch, int32_t side, int layers);

/// Runs a program, whose words end with NULL, with its output thrown away. False if it is not there or fails.
bool run_program(const char *const *words);

#endif
