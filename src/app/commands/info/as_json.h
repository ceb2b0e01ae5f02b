// The report of `twotri info --json`.
#ifndef TWOTRI_APP_INFO_AS_JSON_H
#define TWOTRI_APP_INFO_AS_JSON_H

#include "cli/document.h"

/// Fails only if memory runs out.
bool info_print_json(const struct document *document, const char *path);

#endif
