// Packing a window's blocks on the CPU, and uploading them.
#ifndef TWOTRI_PACK_PACK_WINDOW_H
#define TWOTRI_PACK_PACK_WINDOW_H

#include "pack/cache/packed_pass.h"
#include "pack/cache/work_limit.h"

/// Packs the wanted blocks that are not current, as far as the limit lets it but at least some. The window holds an
/// index or a far level.
bool tti_pack_window(struct packer *packer, struct packed_pass *packed, struct window *window,
                     struct work_limit *limit);

#endif
