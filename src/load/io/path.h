// Paths as text.
#ifndef TWOTRI_LOAD_IO_PATH_H
#define TWOTRI_LOAD_IO_PATH_H

#include "load/state/load.h"

/// Turns backslashes to slashes and takes out `.` and inner `..` parts, by the text alone, as the editors do.
/// `path` may be NULL.
char *tti_path_normalize(char *path);
/// The length of the part up to and including the last slash.
size_t tti_path_folder_length(const char *path);
/// The normal path of `reference`, as written in the file at `load->place`.
const char *tti_path_join(struct load *load, const char *reference);
/// The same, but it fails the load on a URL or network path.
const char *tti_path_of_reference(struct load *load, const char *reference);
/// The same, but a URL or network path stays as it is.
const char *tti_path_of_property(struct load *load, const char *reference);
/// Both paths are normal. An empty folder is the current one.
bool tti_path_lies_under(const char *folder, const char *path);

#endif
