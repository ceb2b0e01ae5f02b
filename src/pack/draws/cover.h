// Finding the sprites that some tile of a pass really covers. Only those pay for looking tiles up.
#ifndef TWOTRI_PACK_COVER_H
#define TWOTRI_PACK_COVER_H

#include "pack/draws/patch.h"

/// Sets `covered` for each of the frame's batched sprites in the patch, and packs the stacks under them in `window`.
/// The others are drawn first, so one that lies on a covered sprite counts as covered too.
bool tti_find_covered(struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                      struct window *window);

#endif
