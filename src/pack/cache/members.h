// Fitting a pass's list of layers to a run, when layers have been hidden, shown, added, removed or reordered.
#ifndef TWOTRI_PACK_MEMBERS_H
#define TWOTRI_PACK_MEMBERS_H

#include "pack/passes/pass.h"
#include "pack/passes/run.h"

/// Whether the pass shows just the run's layers.
bool tti_pass_shows_run(const struct pass *pass, const struct run *run);
/// Whether they have a layer in common, and wrap alike.
bool tti_pass_overlaps_run(const twotri_map *map, const struct pass *pass, const struct run *run);
/// The layer's index in the run, or the run's count if it is not there. `layer` may be NULL.
size_t tti_run_index(const struct run *run, const struct layer *layer);

/// Lists the members that the pass should have now. Says whether each that it had keeps its rank, and marks in
/// `reordered`, by index in the run, layers whose moves explain any new order: just the one, if only one has moved.
/// False if out of memory.
bool tti_list_members(const struct packer *packer, const struct pass *pass, const struct run *run,
                      pass_layer_list *members, bool *keeps_ranks, bool *reordered);

#endif
