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
