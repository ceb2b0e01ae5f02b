// A folded texture with a copy in memory, so that only what changes is uploaded.
#ifndef TWOTRI_PACK_TABLE_H
#define TWOTRI_PACK_TABLE_H

#include "base/heap.h"
#include "pack/textures/device.h"

/// Changes are tracked in groups of this many texels.
enum { TABLE_GROUP = 16 };

/// All zero but for the texture's format is empty.
struct table {
    struct texture texture;
    size_t count; ///< Of texels.
    ARRAY(uint32_t) words;
    ARRAY(uint64_t) changed; ///< A bit for each group.
    bool any_changed;
};

/// Makes the table at least this long, with zeros. False if out of memory.
bool tti_table_extend(struct heap *heap, struct table *table, size_t count);
/// For a table of TEXEL_FOUR_WORDS.
void tti_table_set(struct table *table, size_t index, struct words texel);
bool tti_table_upload(struct device *device, struct table *table, twotri_error *error);
/// Leaves it empty.
void tti_table_free(struct heap *heap, struct device *device, struct table *table);

static inline void table_mark_changed(struct table *table, size_t index) {
    table->changed.items[index / TABLE_GROUP / 64] |= (uint64_t)1 << (index / TABLE_GROUP % 64);
    table->any_changed = true;
}

#endif
