// The few things that the program needs and that differ between POSIX and Windows. Paths are UTF-8.
#ifndef TWOTRI_APP_SYSTEM_H
#define TWOTRI_APP_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/// Which file a path leads to, and how it stands. All zero if there is none.
struct file_stamp {
    uint64_t exists, device, id, size, written, changed;
};

/// A file that takes the place of another once it is whole. A device or a pipe is written directly.
struct output_file {
    FILE *file;
    void *temporary, *target; ///< Paths as the system takes them, or NULL.
};

/// Prepares the process, and returns the arguments in UTF-8; NULL if memory ran out.
char **system_start(int *count, char **arguments);
struct file_stamp system_file_stamp(const char *path);
/// For one output at a time. On failure errno says why, here and below.
bool system_open_output(struct output_file *output, const char *path);
/// Puts the file in place if it is `whole` and all of it reached the disk, or else removes it and returns false.
bool system_close_output(struct output_file *output, bool whole);
/// As fopen() with "rb".
FILE *system_open_input(const char *path);
bool system_stderr_is_terminal(void);
/// From a clock that never steps back.
double system_seconds(void);

#endif
