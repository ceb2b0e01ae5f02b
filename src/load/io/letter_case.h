// Finding a file whose name was written in another letter case, as maps made on Windows or macOS often have it.
#ifndef TWOTRI_LOAD_IO_LETTER_CASE_H
#define TWOTRI_LOAD_IO_LETTER_CASE_H

#include "load/state/hash_map.h"

/// Each folder is listed once for a load. All zero is the start.
struct letter_case {
    struct hash_map names; ///< From a folder's path and a name in lower case to the name on the disk.
    void *locale;
};

/// The path of the file on the disk if `path` does not exist and differs from it only in case; else NULL.
const char *tti_letter_case_correct(struct load *load, struct letter_case *state, const char *path);
void tti_letter_case_end(struct letter_case *state);

#endif
