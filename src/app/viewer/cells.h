// The cell grid, and the cell under the pointer. Both work from cell outlines, so they suit every orientation.
#ifndef TWOTRI_APP_VIEWER_CELLS_H
#define TWOTRI_APP_VIEWER_CELLS_H

#include "viewer.h"

/// Returns false, and adds nothing, if the cells are too small on screen for a grid.
bool viewer_add_grid(struct viewer *viewer);
/// Draws an outline of map pixels, moved by `shift`, in the accent colour. It uses the points up.
void viewer_highlight(struct viewer *viewer, const twotri_view *view, twotri_point shift, twotri_point *points,
                      size_t count, bool closed);
void viewer_highlight_cell(struct viewer *viewer, const twotri_map *map, const twotri_view *view, int layer,
                           twotri_cell cell);
/// Outlines the cell under the pointer and describes it and its tile; `text` is empty if there is no pointer.
void viewer_mark_cell(struct viewer *viewer, char *text, size_t size);

#endif
