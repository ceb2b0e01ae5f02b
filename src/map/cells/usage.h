// What kinds of thing a layer holds, so that a scene can choose how to draw it without looking at its cells.
#ifndef TWOTRI_MAP_USAGE_H
#define TWOTRI_MAP_USAGE_H

#include "base/id_set.h"

/// The ids from `first` to `last`. All zero is empty.
struct id_range {
    uint32_t first, last;
};

struct height_count {
    int32_t z;
    size_t blocks;
};

struct usage {
    // These four only grow: to count every tile would slow every edit.
    struct id_set ids;
    struct id_range id_range;
    twotri_tile flips; ///< All flip bits, or-ed.
    bool phases;       ///< A cell has had a phase.
    // These say what the layer holds now.
    int32_t lowest_z, highest_z; ///< The ground, 0, always counts.
    bool tints;                  ///< A tinted cell, or a loose tile that is not opaque.
    bool loose;
    uint64_t revision; ///< Changes whenever a field above does.
    int64_t tint_count, loose_count;
    ARRAY(struct height_count) heights; ///< By z.
};

/// `tile` is not empty. False if out of memory.
bool tti_usage_add_tile(struct heap *heap, struct usage *usage, twotri_tile tile);
/// Both changes may be negative.
void tti_usage_count(struct usage *usage, int64_t tints, int64_t loose);
/// `heights` must have room for one more.
void tti_usage_add_block(struct usage *usage, int32_t z);
void tti_usage_remove_block(struct usage *usage, int32_t z);
void tti_usage_free(struct heap *heap, struct usage *usage);

#endif
