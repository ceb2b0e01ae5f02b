// Finding and reading the files that a map names, from the disk or the host's reader.
#ifndef TWOTRI_LOAD_FILE_H
#define TWOTRI_LOAD_FILE_H

#include "load/load.h"

struct file {
    const char *path; ///< Where it was found.
    const uint8_t *bytes;
    size_t size;
    bool borrowed; ///< From the host's reader.
};

/// Resolves `options.root`.
bool tti_file_set_root(struct load *load);
/// The path of `reference`, as written in the file at `load->place`.
const char *tti_file_locate(struct load *load, const char *reference);
/// Reads the whole file and notes it. `path` may be NULL after a failure.
bool tti_file_open(struct load *load, const char *path, struct file *file);
/// May be called again, and on a zeroed file.
void tti_file_close(struct load *load, struct file *file);
/// Fails the load if the bytes are only Git LFS's pointer to a file.
bool tti_file_check_fetched(struct load *load, const void *bytes, size_t size);

#endif
