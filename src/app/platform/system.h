// The few things that the program needs and that differ between POSIX and Windows. Paths are UTF-8.
#ifndef TWOTRI_APP_SYSTEM_H
#define TWOTRI_APP_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

/// Which file a path leads to, and how it stands. All zero if there is none.
struct file_stamp {
    uint64_t exists, device, id, size, written, changed;
};

/// Prepares the process, and returns the arguments in UTF-8; NULL if memory ran out.
char **system_start(int *count, char **arguments);
struct file_stamp system_file_stamp(const char *path);
bool system_stderr_is_terminal(void);
/// From a clock that never steps back.
double system_seconds(void);

#endif
