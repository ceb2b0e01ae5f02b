// The cell grid, and the cell under the pointer. Both work from cell outlines, so they suit every orientation.
#ifndef TWOTRI_APP_VIEWER_CELLS_H
#define TWOTRI_APP_VIEWER_CELLS_H

#include "viewer.h"

/// Returns false, and adds nothing, if the cells are too small on screen for a grid.
bool viewer_add_grid(struct viewer *viewer);
/// The map; in a world, the frontmost that is drawn or lies at the pointer, or else the first.
struct document *viewer_map_at_pointer(struct viewer *viewer);
/// Outlines the cell under the pointer and describes it and its tile; `text` is empty if there is no pointer.
void viewer_mark_cell(struct viewer *viewer, char *text, size_t size);

#endif
