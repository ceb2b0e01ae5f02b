// Bringing a pass up to date with its layers, its tiles' pixels and the time.
#ifndef TWOTRI_PACK_UPDATE_H
#define TWOTRI_PACK_UPDATE_H

#include "pack/cache/packed_pass.h"
#include "pack/passes/run.h"

/// Reusable memory.
struct updater {
    pass_layer_list members; ///< The new list, and then the old one.
    ARRAY(bool) reordered;   ///< These two go by index in the run.
    ARRAY(const struct pass_layer *) before;
};

/// Makes the pass show the run. If this fails, the pass is fit only to be destroyed.
bool tti_pass_update(struct packer *packer, struct updater *updater, struct packed_pass *packed, const struct run *run);
void tti_updater_free(struct heap *heap, struct updater *updater);

#endif
