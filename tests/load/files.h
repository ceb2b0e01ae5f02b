// Files in memory, served through the reader callback. A name that was not added is read from tests/load/maps.
// It does not use cmocka, so that the fuzzers can share it.
#ifndef TWOTRI_TESTS_LOAD_FILES_H
#define TWOTRI_TESTS_LOAD_FILES_H

#include <twotri.h>

enum { MAX_FILES = 16 };

struct bytes {
    char *data; ///< Followed by a NUL.
    size_t size;
};

/// Start it at zero. The names and bytes stay the caller's.
struct files {
    struct {
        const char *name;
        const void *data;
        size_t size;
    } items[MAX_FILES];
    size_t count;
    size_t reads;
    size_t open; ///< Reads that have not been released.
};

/// A later file hides an earlier one of the same name.
void files_add(struct files *files, const char *name, const void *data, size_t size);
void files_add_text(struct files *files, const char *name, const char *text);
twotri_reader files_reader(struct files *files);
/// For the option `list_folder`: the files that were added in that folder or below it.
const char *files_list(void *files, const char *folder, size_t index);
/// `data` is NULL if there is no such file; else free() it.
struct bytes read_whole_file(const char *path);
struct bytes read_fixture(const char *name);

#endif
