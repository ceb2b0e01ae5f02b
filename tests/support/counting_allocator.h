// An allocator that counts what it gives out, and can refuse.
#ifndef TWOTRI_SUPPORT_COUNTING_ALLOCATOR_H
#define TWOTRI_SUPPORT_COUNTING_ALLOCATOR_H

#include <twotri.h>

/// Start it at zero.
struct allocations {
    size_t requests; ///< So far, refused ones included.
    size_t live_blocks, live_bytes, peak_bytes;
    size_t refuse; ///< The value of `requests`, from 1, at which to return NULL; 0 for never.
};

twotri_allocator counting_allocator(struct allocations *allocations);

#endif
