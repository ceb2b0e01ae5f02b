// Numbers, flags and colours from one value, whatever the locale of the host. Each is false if the value is not one.
#ifndef TWOTRI_LOAD_PARSE_VALUE_H
#define TWOTRI_LOAD_PARSE_VALUE_H

#include "load/parse/tree.h"

#include <twotri.h>

bool tti_value_real(const struct node *value, double *real);
bool tti_value_integer(const struct node *value, int64_t *integer);
bool tti_value_flag(const struct node *value, bool *flag);
/// Reads a finite number from the start of `*text` and moves past it.
bool tti_parse_real(const char **text, double *real);
/// RGB, RRGGBB or AARRGGBB, with or without a #.
bool tti_parse_color(const char *text, twotri_color *color);

#endif
