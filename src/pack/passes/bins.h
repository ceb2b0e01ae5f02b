// Laying a pass out in bins.
#ifndef TWOTRI_PACK_BINS_H
#define TWOTRI_PACK_BINS_H

#include "pack/passes/pass.h"

/// Adds the tiles of the pass's layers to its palette, and works out each layer's reach and the pass's layout.
/// At least one layer is shown.
bool tti_lay_out_pass(struct packer *packer, struct pass *pass);

#endif
