// A stack is the list of the pieces in a bin, in the order that layout.h gives. Stacks share their tails and are
// reference-counted, so a map that repeats itself needs few nodes, and an edit makes only those that are new.
#ifndef TWOTRI_PACK_STACKS_H
#define TWOTRI_PACK_STACKS_H

#include "pack/index/pieces.h"
#include "pack/index/refill.h"

/// The hash tells a miss without reading the node, which is seldom in the processor's cache.
struct recent_node {
    uint32_t node, hash;
};

/// All zero is empty. Node 0 is the empty stack.
struct stacks {
    struct pieces pieces;
    struct table nodes;   ///< Each is its piece and the next node.
    ARRAY(uint32_t) refs; ///< For a free node: FREE_NODE and the next free one.
    /// The last node that hashed to each slot. Forgetting older ones keeps this small enough to be fast, and costs
    /// only a few equal nodes.
    ARRAY(struct recent_node) recent;
    uint32_t first_free;
    size_t live_nodes, first_pieces;
};

/// Builds the stack of each bin of the box. The caller gets a reference to each.
bool tti_pack_stacks(struct packer *packer, const struct pass *pass, struct stacks *stacks, struct refill *refill);
void tti_stack_release(struct stacks *stacks, uint32_t node);
/// Asked before each draw: whether most of the pieces are of no use any more, as after many changes of tint.
bool tti_stacks_are_wasteful(struct stacks *stacks);
bool tti_stacks_upload(struct packer *packer, struct stacks *stacks);
/// Leaves it empty.
void tti_stacks_free(struct packer *packer, struct stacks *stacks);

static inline const struct piece *node_piece(const struct stacks *stacks, uint32_t node) {
    return &stacks->pieces.list.items[stacks->nodes.words.items[2 * (size_t)node]];
}

static inline uint32_t node_next(const struct stacks *stacks, uint32_t node) {
    return stacks->nodes.words.items[2 * (size_t)node + 1];
}

#endif
