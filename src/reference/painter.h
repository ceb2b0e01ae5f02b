// The painter turns a map and a view into planes, back to front. For each block of the picture it gathers the quads of
// each plane that touch the block, sorts them and paints them one by one.
#ifndef TWOTRI_REFERENCE_PAINTER_H
#define TWOTRI_REFERENCE_PAINTER_H

#include "list.h"
#include "tile.h"

#define POSITION_TOLERANCE (1.0 / 64) ///< In screen pixels.
#define BLOCK_SIDE 128                ///< In samples. Keeps memory small however large the picture.

/// Sample (i, j) lies at (x + i * cosine + j * sine, y - i * sine + j * cosine).
struct lattice {
    double x, y, cosine, sine;
};

/// A rectangle of samples, at `density` samples along a pixel's side. The right and bottom are excluded.
struct window {
    int64_t left, top, right, bottom;
    int density;
};

/// A layer with its sprites; or the sprites on top; or those on the screen. Its lattice and quads are measured from
/// `origin`, a whole pixel of the layer near the view, so that doubles stay exact in a far world.
struct plane {
    int layer;
    const twotri_layer_desc *desc; ///< NULL without a layer.
    int pass;                      ///< From 1.
    twotri_point origin;
    twotri_point lag, fraction; ///< 1 less the parallax factor, and the fraction of the layer's offset.
    struct lattice pixels;      ///< By the view's fixed-point transform.
    struct lattice ideal;       ///< The same pixels by the definition, from which the allowance is measured.
    bool exact;                 ///< Its whole pixels are the map's whole pixels.
    bool clipped;
    bool still; ///< Its picture lies fixed on the map's pixels, so the smooth filter averages across the clip's edge.
    struct box clip;
    double shape_margin; ///< Moves the edges of shapes outwards, in screen pixels.
    double tint[4];
    struct grid grid;
    struct box reach;    ///< Of a tile, from its cell's anchor.
    struct box used;     ///< The first and last column and row that can hold anything.
    struct list heights; ///< Each z, an int32_t, at which there are blocks. Empty unless there are cells.
    struct list quads;   ///< All but those of cells.
    struct list nearby;  ///< Those of `quads` that may touch the current block.
};

struct painter {
    struct snapshot snapshot;
    twotri_view view;
    struct memory memory;
    struct list planes;
    /// At low resolution, how many planes have the map's pixels as their own; otherwise 0.
    size_t magnified;
    struct plane picture; ///< At low resolution: where the screen's pixels lie on the map's.
    struct list quads;    ///< The result of tti_ref_gather().
    struct list samples;  ///< Room for the samples of the smooth filter, or of a picture to magnify.
    bool has_shapes;
    bool gave_up; ///< The last search of an allowance left some colours untried.
};

/// Fails on a bad view. Running out of memory shows in `painter->memory`.
bool tti_ref_painter_init(struct painter *painter, const twotri_map *map, const twotri_view *view, twotri_error *error);
void tti_ref_painter_free(struct painter *painter);
/// Framebuffer pixels in a map pixel.
double tti_ref_scale(const twotri_view *view);

#endif
