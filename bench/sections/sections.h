// The parts of the benchmark. Each prints its own tables.
#ifndef TWOTRI_BENCH_SECTIONS_H
#define TWOTRI_BENCH_SECTIONS_H

#include "bench.h"

void real_section(struct bench *bench);
void sprites_section(struct bench *bench);
void made_up_section(struct bench *bench);
void smooth_section(struct bench *bench);
void live_section(struct bench *bench);
void game_section(struct bench *bench);
void size_section(struct bench *bench);
void scaling_section(struct bench *bench);
void files_section(struct bench *bench);

#endif
