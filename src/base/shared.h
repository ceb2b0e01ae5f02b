// What images and tilesets start with. Header-only, so that the asset cache of the load library can count its handles.
#ifndef TWOTRI_BASE_SHARED_H
#define TWOTRI_BASE_SHARED_H

#include "base/heap.h"
#include "base/refs.h"

struct shared {
    struct heap heap;
    ref_count refs;
};

#define ASSERT_STARTS_AS_SHARED(type)                                                                                  \
    _Static_assert(offsetof(type, refs) == offsetof(struct shared, refs), #type " must start as struct shared does")

/// Adds a reference, which the object's destroy function drops. Returns `object`, which may be NULL.
static inline void *shared_retain(void *object) {
    if (object) {
        refs_add(&((struct shared *)object)->refs, 1);
    }
    return object;
}

/// Whether anything but the caller holds `object`, which may be NULL.
static inline bool shared_has_other_holders(const void *object) {
    return object && refs_add(&((const struct shared *)object)->refs, 0) > 1;
}

#endif
