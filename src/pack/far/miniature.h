// The farthest levels of a pass of entries. Millions of cells cannot each be composited at full detail, so a lone tile
// gives its mean, and overlapping ones are composited at 4x4 texels.
#ifndef TWOTRI_PACK_MINIATURE_H
#define TWOTRI_PACK_MINIATURE_H

#include "pack/passes/pass.h"

enum { MINIATURE_SIDE = 4, MINIATURE_TEXELS = MINIATURE_SIDE * MINIATURE_SIDE };

/// Of a tile's first frame.
struct miniature {
    uint32_t mean, texels[MINIATURE_TEXELS];
    uint16_t silhouettes[MINIATURE_TEXELS];
    bool ragged; ///< Some silhouette is neither full nor empty.
};

/// Parallel to the palette's tiles, as far as they have been made.
typedef ARRAY(struct miniature) miniature_list;

/// Paints at most a page of bins, at a `size` of 1 or 2 texels each way.
bool tti_paint_miniatures(struct packer *packer, const struct pass *pass, miniature_list *miniatures, struct box bins,
                          struct xy size, uint32_t *texels);

#endif
