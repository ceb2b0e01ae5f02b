// Comparing names as users mean them.
#ifndef TWOTRI_APP_LETTER_CASE_H
#define TWOTRI_APP_LETTER_CASE_H

#include <stdbool.h>

/// Both are UTF-8; where they are broken, their bytes must be equal. The user's locale plays no part.
bool equal_ignoring_case(const char *a, const char *b);

#endif
