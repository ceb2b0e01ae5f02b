// A stable sort. The C library's qsort is not stable, and may allocate behind the host's back.
#ifndef TWOTRI_BASE_SORT_H
#define TWOTRI_BASE_SORT_H

#include "base/heap.h"

/// Keys are compared in turn.
struct sort_item {
    int64_t keys[3];
    size_t index;
};

typedef ARRAY(struct sort_item) sort_list;

/// A key that orders as the number does.
static inline int64_t sort_key(double number) {
    double without_minus_zero = number + 0.0;
    int64_t bits = 0;
    memcpy(&bits, &without_minus_zero, sizeof bits);
    return bits < 0 ? bits ^ INT64_MAX : bits;
}

/// Works in the list's spare capacity. False if out of memory.
bool tti_sort(struct heap *heap, sort_list *list);

#endif
