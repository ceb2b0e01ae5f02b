#include "pack/bake.h"

enum { KEPT_TEXELS = 1 << 20, MOST_LOAVES = 1 << 15 };

bool tti_bakery_open(struct heap *heap, struct pass *pass, struct xy size, bool still) {
    pass->bakery = pass->bakery ? pass->bakery : heap_zeroed(heap, 1, sizeof *pass->bakery);
    struct bakery *bakery = pass->bakery;
    if (!bakery || (bakery->size.x == size.x && bakery->size.y == size.y && bakery->still == still)) {
        return bakery != NULL;
    }
    size_t texels = (size_t)(size.x * size.y);
    size_t count = (size_t)min64(ceil_div(KEPT_TEXELS, (int64_t)texels), MOST_LOAVES);
    if (!ARRAY_RESERVE(heap, bakery->loaves, count) || !ARRAY_RESERVE(heap, bakery->texels, count * texels)) {
        return false;
    }
    tti_stacks_free(heap, &bakery->stacks);
    memset(bakery->loaves.items, 0, count * sizeof *bakery->loaves.items);
    bakery->loaves.count = count;
    bakery->size = size;
    bakery->still = still;
    return true;
}

void tti_bakery_destroy(struct heap *heap, struct bakery *bakery) {
    if (bakery) {
        tti_stacks_free(heap, &bakery->stacks);
        heap_free(heap, bakery->loaves.items);
        heap_free(heap, bakery->texels.items);
        heap_free(heap, bakery);
    }
}

const uint32_t *tti_bake_stack(struct packer *packer, struct pass *pass, uint32_t list, bool *animated) {
    struct bakery *bakery = pass->bakery;
    uint32_t slot = list % (uint32_t)bakery->loaves.count;
    struct loaf *loaf = &bakery->loaves.items[slot];
    uint32_t *texels = bakery->texels.items + slot * (size_t)(bakery->size.x * bakery->size.y);
    if (loaf->list != list || loaf->look_stamp != pass->look_stamp ||
        (loaf->animated && loaf->frame_stamp != pass->frame_stamp)) {
        struct loaf fresh = {list, pass->look_stamp, pass->frame_stamp, false};
        if (!tti_composite(packer, pass, list, texels, &fresh.animated)) {
            return NULL;
        }
        bakery->stacks.nodes.items[list].refs++;
        tti_stacks_release(&bakery->stacks, loaf->list);
        *loaf = fresh;
    }
    *animated = loaf->animated;
    return texels;
}
