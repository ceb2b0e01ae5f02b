// An interpolated image as a grid of gradients; see gradient.vert.
#ifndef TWOTRI_PACK_GRADIENTS_H
#define TWOTRI_PACK_GRADIENTS_H

#include "pack/draws/frame.h"

/// In pixels.
enum { SMALLEST_GRADIENT = 12 };

/// Whether an image with this projection to its texels is upright, and so magnified that the quads pay.
bool tti_suits_gradients(const struct projection *to_texels);
/// Adds a draw like `model` for some pixels of its patch, at most 1024 each way. `words` are the sprite's, with its
/// points counted from the middle of its first texel.
bool tti_draw_gradients(struct frame *frame, const struct draw *model, const struct words *words, struct box pixels);

#endif
