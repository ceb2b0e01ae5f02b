// A page has no disk. This takes the place of disk_posix.c and letter_case.c, and of the C library behind them.
#include "load/io/disk.h"
#include "load/io/letter_case.h"

enum disk_kind tti_disk_open(const char *path, FILE **stream, uint64_t *size) {
    (void)path;
    *stream = NULL;
    *size = 0;
    return DISK_MISSING;
}

bool tti_disk_resolve(const char *path, char resolved[DISK_PATH_SIZE]) {
    (void)path;
    resolved[0] = '\0';
    return false;
}

bool tti_disk_list(const char *folder, void (*visit)(void *user, const char *name), void *user) {
    (void)folder, (void)visit, (void)user;
    return false;
}

bool tti_disk_replace(const char *path, const void *bytes, size_t size) {
    (void)path, (void)bytes, (void)size;
    return false;
}

const char *tti_letter_case_correct(struct load *load, struct letter_case *state, const char *path) {
    (void)load, (void)state, (void)path;
    return NULL;
}

void tti_letter_case_end(struct letter_case *state) {
    (void)state;
}
