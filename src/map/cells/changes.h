// Reading which cells of a layer have changed.
#ifndef TWOTRI_MAP_CHANGES_H
#define TWOTRI_MAP_CHANGES_H

#include "map/cells/chunk.h"

/// Visits boxes that together hold every cell whose picture changed after a revision, newest chunks first. Each box
/// lies within one chunk, and they may overlap. A reader so far behind that the layer has forgotten which chunks were
/// freed gets ALL_CELLS instead.
struct change_cursor {
    const struct chunks *chunks;
    uint64_t since;
    const struct chunk *chunk;
    size_t edit;  ///< The next in the log of `chunk`.
    size_t freed; ///< How many freed chunks are still to be looked at.
    bool everything;
};

struct change_cursor tti_changes_since(const struct chunks *chunks, uint64_t revision);
/// False after the last.
bool tti_changes_next(struct change_cursor *cursor, struct box *cells);

#endif
