#include "system.h"

#ifndef _WIN32
#include <signal.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

char **system_start(int *count, char **arguments) {
    (void)count;
    signal(SIGXFSZ, SIG_IGN); // A write past the file size limit then fails as on a full disk, and is cleaned up.
    return arguments;
}

static uint64_t nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec;
}

struct file_stamp system_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (struct file_stamp){0};
    }
    return (struct file_stamp){.exists = 1,
                               .device = (uint64_t)status.st_dev,
                               .id = (uint64_t)status.st_ino,
                               .size = (uint64_t)status.st_size,
                               .written = nanoseconds(status.st_mtim),
                               .changed = nanoseconds(status.st_ctim)};
}

bool system_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}

double system_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)nanoseconds(now) / 1e9;
}
#endif
