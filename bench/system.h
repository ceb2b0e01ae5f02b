// What differs between operating systems: temporary directories, the environment and other programs.
#ifndef TWOTRI_BENCH_SYSTEM_H
#define TWOTRI_BENCH_SYSTEM_H

#include "must.h"

struct path scratch_create(void);
/// The directory must be empty again.
void scratch_remove(const struct path *directory);

/// For drivers that start after this call, in this process and in the programs that it runs.
void use_shader_caches(bool use);

/// Runs a program, whose words end with NULL, with its output thrown away. False if it is not there or fails.
bool run_program(const char *const *words);

#endif
