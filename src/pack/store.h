// A store is one long row of texels, folded into an array texture so that the driver's size limit does not bind it.
#ifndef TWOTRI_PACK_STORE_H
#define TWOTRI_PACK_STORE_H

#include "base/heap.h"
#include "pack/device.h"

/// The logarithm of the side at which stores fold.
unsigned tti_store_bits(const struct device *device);
/// The most texels that a store can hold.
size_t tti_store_limit(const struct device *device);
/// Grows the store, keeping its content.
bool tti_store_reserve(struct device *device, struct texture *store, size_t texels, twotri_error *error);
bool tti_store_write(struct device *device, const struct texture *store, size_t first, const void *texels, size_t count,
                     twotri_error *error);

/// A small store with a copy in memory, so that only what changes is uploaded. All zero is empty.
struct table {
    struct texture store;
    ARRAY(struct words) texels;
    size_t first_changed, end_changed;
};

/// Makes the table at least this long. False if out of memory.
bool tti_table_extend(struct heap *heap, struct table *table, size_t count);
/// Returns whether that changed the texel.
bool tti_table_set(struct table *table, size_t index, struct words texel);
bool tti_table_flush(struct device *device, struct table *table, twotri_error *error);
void tti_table_free(struct heap *heap, struct device *device, struct table *table);

#endif
