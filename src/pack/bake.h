// Compositing a pass on the CPU, for the smooth filter and for kept pixels. Texels are premultiplied, red in the low
// byte.
#ifndef TWOTRI_PACK_BAKE_H
#define TWOTRI_PACK_BAKE_H

#include "pack/pass.h"

struct loaf {
    uint32_t list; ///< The loaf holds a reference.
    uint64_t look_stamp, frame_stamp;
    bool animated;
};

/// The stacks that were baked last, at one size.
struct bakery {
    struct stacks stacks;
    struct xy size;
    bool still; ///< Animations show their first frame.
    ARRAY(struct loaf) loaves;
    ARRAY(uint32_t) texels;
};

/// Gives the pass a bakery for `size` texels a bin. False if out of memory.
bool tti_bakery_open(struct heap *heap, struct pass *pass, struct xy size, bool still);
void tti_bakery_destroy(struct heap *heap, struct bakery *bakery);
/// The texels of one of the bakery's stacks, until the next call; NULL if out of memory.
const uint32_t *tti_bake_stack(struct packer *packer, struct pass *pass, uint32_t list, bool *animated);
/// Composites one of the bakery's stacks. False if out of memory.
bool tti_composite(struct packer *packer, const struct pass *pass, uint32_t list, uint32_t *texels, bool *animated);
/// Averages premultiplied samples, four floats from 0 to 1 each, into texels.
void tti_reduce(const float *samples, struct xy from, uint32_t *texels, struct xy to);
/// Bakes a page of bins, at 1 or 2 texels each way, from small copies of the tiles. Only for a pass of entries.
bool tti_bake_miniatures(struct packer *packer, struct pass *pass, struct box bins, struct xy size, uint32_t *texels);
/// Fills a box of units of a baked window.
bool tti_fill_baked(struct packer *packer, struct pass *pass, struct level level, struct filling *filling,
                    twotri_error *error);

#endif
