// Strings that may be broken UTF-8, as names from files and from the command line may be.
#ifndef TWOTRI_APP_TEXT_H
#define TWOTRI_APP_TEXT_H

#include <stdbool.h>
#include <stdint.h>

enum { TEXT_BROKEN = -1 };

/// Returns the character at `*text` and steps past it. A byte that starts none gives TEXT_BROKEN and a step of one.
int32_t text_next(const char **text);
/// Ignores the case of Latin, Greek and Cyrillic letters.
bool text_equal_ignoring_case(const char *a, const char *b);
/// To be given to free(). NULL if `text` is, or memory ran out.
char *text_copy(const char *text);
/// What follows the last slash or backslash.
const char *text_file_name(const char *path);

#endif
