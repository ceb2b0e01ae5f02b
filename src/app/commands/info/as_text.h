// The report of `twotri info`, for people.
#ifndef TWOTRI_APP_INFO_AS_TEXT_H
#define TWOTRI_APP_INFO_AS_TEXT_H

#include "cli/document.h"

/// Fails only if memory runs out.
bool info_print_text(const struct document *document, const char *path);

#endif
