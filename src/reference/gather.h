// Finds the quads that touch a part of a plane.
#ifndef TWOTRI_REFERENCE_GATHER_H
#define TWOTRI_REFERENCE_GATHER_H

#include "painter.h"

struct lattice tti_ref_lattice(const struct plane *plane, int density);
/// The part of the plane that the window's samples lie in, with `margin` screen pixels to spare.
struct box tti_ref_region(const struct plane *plane, struct window window, double margin);
/// At low resolution: the pixels of the map's picture that a block of the screen shows.
struct window tti_ref_map_pixels(const struct painter *painter, struct window block);
/// Whether the layer's clip, grown by `margin`, takes a point off the quad.
bool tti_ref_is_cut(const struct plane *plane, const struct quad *quad, twotri_point point, double margin);
/// Makes a window of pixels the current block.
void tti_ref_enter_block(struct painter *painter, struct window block);
/// How many cells tti_ref_gather() would look at.
double tti_ref_cells_to_visit(const struct plane *plane, struct box region);
/// Leaves the quads that touch `region`, which is in the current block, in `painter->quads`, back to front.
void tti_ref_gather(struct painter *painter, const struct plane *plane, struct box region);

/// At density 1 every term is a multiple of the transform's last bit and the sum fits a double, so it is exact.
static inline twotri_point tti_ref_sample_point(const struct lattice *lattice, int64_t i, int64_t j) {
    return (twotri_point){lattice->x + (double)i * lattice->cosine + (double)j * lattice->sine,
                          lattice->y - (double)i * lattice->sine + (double)j * lattice->cosine};
}

#endif
