// --objects: the shapes and text of an object layer. Its tile objects are the library's to draw.
#ifndef TWOTRI_APP_OBJECTS_H
#define TWOTRI_APP_OBJECTS_H

#include "document.h"
#include "pen.h"

/// On the pen's layer.
void objects_draw(struct pen *pen, const struct document *part);
/// Finds the frontmost shape or text of a layer that is drawn at a screen point, or within a few units of it.
bool objects_pick(const twotri_map *map, int layer, const twotri_view *view, twotri_point screen, size_t *index);
/// How far from its position an object may be drawn, in map pixels, on any grid.
double object_radius(const twotri_object *object);

#endif
