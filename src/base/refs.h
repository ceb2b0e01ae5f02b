// Reference counts. They are atomic because threads that only draw a shared map still take references to its parts.
#ifndef TWOTRI_BASE_REFS_H
#define TWOTRI_BASE_REFS_H

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>

typedef volatile long ref_count;

/// Returns the new count. The count is no part of an object's value, so it changes through const.
static inline long refs_add(const ref_count *refs, long change) {
    return _InterlockedExchangeAdd((ref_count *)refs, change) + change;
}
#else
#include <stdatomic.h>

typedef atomic_long ref_count;

/// Returns the new count. The count is no part of an object's value, so it changes through const.
static inline long refs_add(const ref_count *refs, long change) {
    return atomic_fetch_add((ref_count *)refs, change) + change;
}
#endif

#endif
