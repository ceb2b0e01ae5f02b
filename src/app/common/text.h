// Strings that may be broken UTF-8, as names from files and from the command line may be.
#ifndef TWOTRI_APP_TEXT_H
#define TWOTRI_APP_TEXT_H

#include "../../base/utf8.h"

/// Returns the character at `*text` and steps past it. A byte that starts none gives UTF8_BROKEN and a step of one.
int32_t text_next(const char **text);
/// To be given to free(). NULL if `text` is, or memory ran out.
char *text_copy(const char *text);
/// What follows the last slash or backslash.
const char *text_file_name(const char *path);
/// From the last dot of the file's name, or the empty text at the end of the path.
const char *text_file_ending(const char *path);

#endif
