// Binary search, written once. The C library's bsearch cannot say where a missing item would go.
#ifndef TWOTRI_BASE_SEARCH_H
#define TWOTRI_BASE_SEARCH_H

#include <stddef.h>

/// Sets the variable `index` to the first index below `count` at which `is_before`, an expression of that variable, is
/// false; or to `count`.
#define BINARY_SEARCH(index, count, is_before)                                                                         \
    do {                                                                                                               \
        size_t low = 0;                                                                                                \
        for (size_t high = (count); low < high;) {                                                                     \
            (index) = low + (high - low) / 2;                                                                          \
            if (is_before) {                                                                                           \
                low = (index) + 1;                                                                                     \
            } else {                                                                                                   \
                high = (index);                                                                                        \
            }                                                                                                          \
        }                                                                                                              \
        (index) = low;                                                                                                 \
    } while (0)

#endif
