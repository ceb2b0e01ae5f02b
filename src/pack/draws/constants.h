// A patch as the shaders' constants; see layout.h.
#ifndef TWOTRI_PACK_CONSTANTS_H
#define TWOTRI_PACK_CONSTANTS_H

#include "pack/draws/patch.h"

/// A draw over the patch, to the framebuffer. It lacks its program's kind and what it is to draw. `window` may be NULL.
struct draw tti_patch_draw(const struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                           const struct window *window);

#endif
