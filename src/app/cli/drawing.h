// Drawing a document, which in a Tiled world is several maps. A `camera` is a view in the world's pixels.
#ifndef TWOTRI_APP_DRAWING_H
#define TWOTRI_APP_DRAWING_H

#include "document.h"
#include "picture.h"

/// Gives each map its scene and its sprite queue. Either way, call drawing_release() while the context lives.
bool drawing_prepare(struct document *document, const struct options *options, twotri_renderer *renderer,
                     twotri_error *error);
void drawing_release(struct document *document);
/// The camera as one map sees it, with that map's layers and sprites.
twotri_view drawing_view(struct document *part, const twotri_view *camera);
/// What the map may cover of a part of its view, in pixels; all 0 if nothing.
twotri_area drawing_area(const struct document *part, const twotri_view *view, twotri_area within);
/// Queues what --objects and --collisions add to a part of the map's view.
bool drawing_add_shapes(struct document *part, const struct options *options, const twotri_view *view,
                        twotri_area within, twotri_error *error);
/// Whether no map's cells are too small for their collision shapes.
bool drawing_fits_collisions(const struct document *document, double zoom);

/// A prepared document through a camera.
struct shot {
    struct document *document;
    const struct options *options;
    twotri_view camera;
    twotri_color background;
};

/// The picture lasts as long as the shot.
struct picture drawing_picture(struct shot *shot);

#endif
