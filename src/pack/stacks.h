// Stacks: lists of the pieces of tiles that touch a bin, front first. Equal lists, and equal ends of lists, are stored
// once and counted, so a map that repeats itself needs few nodes and an edit makes only the ones that are new.
#ifndef TWOTRI_PACK_STACKS_H
#define TWOTRI_PACK_STACKS_H

#include "base/heap.h"

struct piece {
    twotri_tile tile;
    int32_t x, y; ///< The tile's anchor, from the bin's top left.
    uint32_t shade;
    uint16_t rank;
    int16_t z;
    uint32_t loose;
};

struct node {
    struct piece piece;
    uint32_t next;
    uint32_t clip;  ///< See layout.h.
    uint32_t refs;  ///< 0 while the node is free.
    uint32_t chain; ///< The next node in its hash bucket, or the next free one.
    uint32_t length;
};

/// All zero is empty. Node 0 is the empty list.
struct stacks {
    ARRAY(struct node) nodes;
    ARRAY(uint32_t) buckets;
    ARRAY(uint64_t) fresh; ///< A bit for each node that was made since the last upload.
    bool any_fresh;
    uint32_t first_free;
};

/// Replaces the caller's reference to `*list` by one to a list with the piece in front.
bool tti_stacks_push(struct heap *heap, struct stacks *stacks, uint32_t *list, struct piece piece, uint32_t clip,
                     twotri_error *error);
void tti_stacks_release(struct stacks *stacks, uint32_t list);
void tti_stacks_free(struct heap *heap, struct stacks *stacks);

#endif
