// Small pictures of stacks. A map repeats its stacks, so a far level costs a copy for each bin, and a walk over every
// map pixel only for each distinct stack.
#ifndef TWOTRI_PACK_COMPOSITE_H
#define TWOTRI_PACK_COMPOSITE_H

#include "pack/index/stacks.h"

struct composite {
    uint32_t stack; ///< It holds a reference; 0 for none.
    animation_set animations;
};

/// The pictures that were made last, all of one size. All zero is empty.
struct composites {
    struct xy size;
    bool still; ///< Animations show their first frame.
    ARRAY(struct composite) slots;
    ARRAY(uint32_t) texels;
};

/// Makes room for pictures of the stacks that there are now. False if out of memory.
bool tti_composites_open(struct heap *heap, struct composites *composites, struct stacks *stacks, struct xy size,
                         bool still);
/// The stack's picture, until the next call; NULL if out of memory. Adds its animations to `animations`.
const uint32_t *tti_composite(struct packer *packer, const struct pass *pass, struct composites *composites,
                              struct stacks *stacks, uint32_t stack, animation_set *animations);
/// Forgets the pictures of these animations, or all of them.
void tti_composites_forget(struct composites *composites, struct stacks *stacks, animation_set animations, bool all);
/// Leaves it empty. Its stacks are about to go too.
void tti_composites_free(struct heap *heap, struct composites *composites);

#endif
