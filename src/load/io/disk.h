// What the loaders need of the operating system. Paths are UTF-8. Failures set errno.
#ifndef TWOTRI_LOAD_IO_DISK_H
#define TWOTRI_LOAD_IO_DISK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { DISK_PATH_SIZE = 4096 };

enum disk_kind { DISK_MISSING, DISK_FILE, DISK_DIRECTORY, DISK_SPECIAL };

/// Opens only a DISK_FILE, and never waits on a pipe. `stream` is NULL if it cannot be read.
enum disk_kind tti_disk_open(const char *path, FILE **stream, uint64_t *size);
/// The absolute path, with slashes and without symbolic links.
bool tti_disk_resolve(const char *path, char resolved[DISK_PATH_SIZE]);
/// Calls `visit` with the name of each file in the folder.
bool tti_disk_list(const char *folder, void (*visit)(void *user, const char *name), void *user);
/// Replaces the file with these bytes, or leaves it as it was. A device or pipe is written to instead.
bool tti_disk_replace(const char *path, const void *bytes, size_t size);

#endif
