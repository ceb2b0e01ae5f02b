// Draws that look tiles up: what they all share, and those that go straight to the screen.
#ifndef TWOTRI_PACK_LOOKUP_H
#define TWOTRI_PACK_LOOKUP_H

#include "pack/draws/patch.h"

/// How to look the pass up through the simplest index that can describe it.
struct sampling tti_lookup_sampling(struct packed_pass *packed, struct projection projection);
/// How to look it up through its stacks; with the smooth filter, for all the map pixels under each pixel.
struct sampling tti_stacks_sampling(const twotri_view *view, struct packed_pass *packed, twotri_point shift);
/// The features that looking the pass up needs, but for those that depend on the patch.
unsigned tti_lookup_features(const struct pass *pass);
/// Uploads the tables that the lookup reads, and starts a draw with them; see tti_patch_draw().
bool tti_lookup_draw(struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                     const struct window *window, struct draw *draw);

/// Adds the draws that look the pass up for some pixels of the view.
bool tti_draw_by_lookup(struct frame *frame, struct sampling sampling, struct box pixels);

#endif
