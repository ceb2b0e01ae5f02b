// Finding and reading the files that a map names, from the disk or the host's reader.
#ifndef TWOTRI_LOAD_IO_FILE_H
#define TWOTRI_LOAD_IO_FILE_H

#include "load/io/letter_case.h"
#include "load/state/notes.h"

struct file {
    const char *path; ///< NULL for an image inside another file.
    const uint8_t *bytes;
    size_t size;
    enum file_owner { FILE_OF_LOAD, FILE_OF_READER, FILE_OF_CALLER } owner; ///< Who frees the bytes.
    struct file *next;
};

/// What a load knows of its files. All zero is the start.
struct files {
    const char *root; ///< The options' root, resolved.
    struct hash_map found, folders;
    struct letter_case letter_case;
    struct file *opened;
};

bool tti_files_begin(struct load *load);
/// Closes what is still open.
void tti_files_end(struct load *load);

/// The one name that a file has however it is reached: its name in its real folder. A link to a file keeps its own
/// name, because the paths inside it start from the link's folder. The file need not exist.
const char *tti_file_resolve(struct load *load, const char *path);
/// Corrects the path's letter case and holds it to the root. `path` may be NULL after a failure.
const struct file_name *tti_file_find(struct load *load, const char *path);
/// Reads the whole file and notes it. `name` may be NULL after a failure.
struct file *tti_file_open(struct load *load, const struct file_name *name);
/// Calls `visit` with the name of each file beside the one at `load->place`, in no set order.
void tti_files_list(struct load *load, void (*visit)(void *user, const char *name), void *user);
/// Takes over bytes that are in memory already.
struct file *tti_file_adopt(struct load *load, struct file file);
/// Frees the bytes. It may be called again, and with NULL.
void tti_file_close(struct load *load, struct file *file);
/// Fails the load if the file is only Git LFS's pointer to one.
bool tti_file_check_fetched(struct load *load, const struct file *file);

#endif
