// Draws that show nothing, so that the driver compiles now what the scene may need later.
#ifndef TWOTRI_PACK_WARM_UP_H
#define TWOTRI_PACK_WARM_UP_H

#include "pack/draws/frame.h"

/// Stand-ins for a scene's textures. Drivers compile for the formats that a draw reads, too.
struct blank_textures {
    struct texture pages, target, words, four_words, atlas, table, nodes;
};

/// Release them even if this fails.
bool tti_blank_textures_create(struct device *device, struct blank_textures *blanks, twotri_error *error);
void tti_blank_textures_release(struct device *device, struct blank_textures *blanks);
/// Replaces the frame's list by a draw of each kind. One whose count is 0 is unlikely to be needed, and is only linked.
/// `hooked` is TT_HOOKED or 0. False if out of memory.
bool tti_list_warm_up(struct frame *frame, const struct blank_textures *blanks, unsigned hooked);

#endif
