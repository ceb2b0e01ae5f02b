// The few things that the program needs and that differ between POSIX and Windows. Paths are UTF-8.
#ifndef TWOTRI_APP_PLATFORM_H
#define TWOTRI_APP_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>

/// Which file a path leads to, and how it stands. All zero if there is none.
struct file_stamp {
    uint64_t exists, device, id, size, written, changed;
};

/// Prepares the process, and returns the arguments in UTF-8; NULL if memory ran out.
char **platform_start(int *count, char **arguments);
struct file_stamp platform_file_stamp(const char *path);
bool platform_stderr_is_terminal(void);
/// From a clock that never steps back.
double platform_seconds(void);

#endif
