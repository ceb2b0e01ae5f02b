// The painter turns a map and a view into planes, back to front. For each block of the picture it gathers the stamps of
// each plane that touch the block, sorts them and paints them one by one.
#ifndef TWOTRI_REFERENCE_PAINTER_H
#define TWOTRI_REFERENCE_PAINTER_H

#include "list.h"
#include "tile.h"

#define BLOCK_SIDE 128 ///< In samples. Keeps memory small however large the picture.

/// Sample (i, j) lies at (x + i * cosine + j * sine, y - i * sine + j * cosine).
struct lattice {
    double x, y, cosine, sine;
};

/// A rectangle of samples, at `density` samples along a pixel's side. The right and bottom are excluded.
struct window {
    int64_t left, top, right, bottom;
    int density;
};

/// A layer with its sprites; or the sprites on top; or those on the screen. Its lattice and stamps are measured from
/// `origin`, a whole pixel of the layer near the view, so that doubles stay exact in a far world.
struct plane {
    int layer;
    const twotri_layer_desc *desc; ///< NULL without a layer.
    int pass;                      ///< From 1.
    twotri_point origin;
    twotri_point lag, fraction; ///< Of the parallax and of the offset.
    struct lattice pixels;      ///< By the view's fixed-point transform.
    struct lattice ideal;       ///< The same pixels by the definition, from which the allowance is measured.
    bool exact;                 ///< Its whole pixels are the map's whole pixels.
    double tint[4];
    struct grid grid;
    struct box reach;    ///< Of a tile, from its cell's anchor.
    struct box used;     ///< The first and last column and row that can hold anything.
    struct list heights; ///< Each z, an int32_t, at which there are blocks. Empty unless there are cells.
    struct list stamps;  ///< All but those of cells.
    struct list nearby;  ///< Those of `stamps` that may touch the current block.
};

struct painter {
    struct moment moment;
    twotri_view view;
    struct memory memory;
    struct list planes;
    struct list stamps;  ///< The result of tti_ref_gather().
    struct list samples; ///< Room for the smooth filter's samples.
    bool gave_up;        ///< The last search of an allowance left some colours untried.
};

/// Samples that are being painted, row by row.
struct canvas {
    struct window window;
    struct sample *samples;
};

/// Which of a plane's stamps to paint.
struct selection {
    bool skip_sprites;
    const struct stamp *in_front_of; ///< May be NULL.
};

// plan.c
/// Fails on a bad view. Running out of memory shows in `painter->memory`.
bool tti_ref_plan(struct painter *painter, const twotri_map *map, const twotri_view *view, twotri_error *error);
void tti_ref_dismiss(struct painter *painter);
/// Framebuffer pixels in a map pixel.
double tti_ref_scale(const twotri_view *view);

// gather.c
struct lattice tti_ref_lattice(const struct plane *plane, int density);
twotri_point tti_ref_sample_point(const struct lattice *lattice, int64_t i, int64_t j);
/// The part of the plane that the window's samples lie in, with `margin` screen pixels to spare.
struct box tti_ref_ground(const struct plane *plane, struct window window, double margin);
/// Makes a window of pixels the current block.
void tti_ref_enter_block(struct painter *painter, struct window block);
/// How many cells tti_ref_gather() would look at.
double tti_ref_cells_to_visit(const struct plane *plane, struct box ground);
/// Leaves the stamps that touch `ground`, which is in the current block, in `painter->stamps`, back to front.
void tti_ref_gather(struct painter *painter, const struct plane *plane, struct box ground);

// canvas.c
size_t tti_ref_sample_count(struct window window);
/// The samples of `window` that the stamp may cover.
struct window tti_ref_cover(const struct plane *plane, const struct stamp *stamp, struct window window);
void tti_ref_paint_stamp(const struct canvas *canvas, const struct plane *plane, const struct stamp *stamp);
void tti_ref_paint_plane(struct painter *painter, const struct canvas *canvas, const struct plane *plane,
                         struct selection selection);

// smooth.c
/// Samples along a pixel's side.
int tti_ref_smooth_density(const struct painter *painter);
void tti_ref_paint_smooth(struct painter *painter, const struct canvas *block);

// allowance.c
void tti_ref_round(const struct sample *sample, uint8_t bytes[4]);
/// Whether premultiplied `actual` is the sample's colour, give or take what its blending allows.
bool tti_ref_agrees(const struct sample *sample, const uint8_t actual[4]);
/// Whether some choice of the texels that are allowed at a pixel of the current block gives `actual`. It gives up
/// after painting `patience` texels.
bool tti_ref_allowed(struct painter *painter, int64_t x, int64_t y, const struct sample *background,
                     const uint8_t actual[4], size_t patience);

#endif
