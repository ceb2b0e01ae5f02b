#include "system.h"

#ifndef _WIN32
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static const char *volatile unfinished_file;

// Removes the half-written output when the user interrupts a long render.
static void clean_up_and_stop(int number) {
    if (unfinished_file) {
        unlink(unfinished_file);
    }
    signal(number, SIG_DFL);
    kill(getpid(), number);
}

char **system_start(int *count, char **arguments) {
    (void)count;
    signal(SIGXFSZ, SIG_IGN); // A write past the file size limit then fails as on a full disk, and is cleaned up.
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        if (signal(stops[i], clean_up_and_stop) == SIG_IGN) {
            signal(stops[i], SIG_IGN);
        }
    }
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

static FILE *create_beside(struct output_file *output) {
    const char *target = output->target;
    const char *slash = strrchr(target, '/');
    size_t size = strlen(target) + 64;
    output->temporary = malloc(size);
    FILE *file = NULL;
    for (int attempt = 0; output->temporary && !file && (attempt == 0 || errno == EEXIST); attempt++) {
        snprintf(output->temporary, size, "%.*s.twotri-%ld-%d.tmp", slash ? (int)(slash - target) + 1 : 0, target,
                 (long)getpid(), attempt);
        file = fopen(output->temporary, "wbx");
    }
    return file;
}

bool system_open_output(struct output_file *output, const char *path) {
    *output = (struct output_file){0};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists ? !S_ISREG(old.st_mode) : !*path) {
        output->file = fopen(path, "wb");
        return output->file;
    }
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        return false;
    }
    output->target = exists ? realpath(path, NULL) : strdup(path);
    output->file = output->target ? create_beside(output) : NULL;
    if (!output->file) {
        free(output->temporary);
        free(output->target);
        return false;
    }
    unfinished_file = output->temporary;
    if (exists) {
        fchmod(fileno(output->file), old.st_mode & 0777);
    }
    return true;
}

bool system_close_output(struct output_file *output, bool whole) {
    // Some file systems report a full disk only at the sync; others cannot sync at all.
    whole = whole && fflush(output->file) == 0 && !ferror(output->file) &&
            (!output->target || fsync(fileno(output->file)) == 0 || errno == EINVAL);
    whole = fclose(output->file) == 0 && whole && (!output->target || rename(output->temporary, output->target) == 0);
    int cause = errno;
    if (!whole && output->temporary) {
        unlink(output->temporary);
    }
    unfinished_file = NULL;
    free(output->temporary);
    free(output->target);
    errno = cause;
    return whole;
}

FILE *system_open_input(const char *path) {
    return fopen(path, "rb");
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
