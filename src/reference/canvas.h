// Paints quads on samples.
#ifndef TWOTRI_REFERENCE_CANVAS_H
#define TWOTRI_REFERENCE_CANVAS_H

#include "painter.h"

/// Samples that are being painted, row by row.
struct canvas {
    struct window window;
    struct sample *samples;
};

/// Which of a plane's quads to paint.
struct selection {
    bool skip_sprites;
    const struct quad *in_front_of; ///< May be NULL.
};

size_t tti_ref_sample_count(struct window window);
/// The samples of `window` that the quad may cover.
struct window tti_ref_samples_under(const struct plane *plane, const struct quad *quad, struct window window);
void tti_ref_paint_quad(const struct canvas *canvas, const struct plane *plane, const struct quad *quad);
void tti_ref_paint_plane(struct painter *painter, const struct canvas *canvas, const struct plane *plane,
                         struct selection selection);

#endif
