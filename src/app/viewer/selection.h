// The object or tile that was last clicked, and its properties.
#ifndef TWOTRI_APP_VIEWER_SELECTION_H
#define TWOTRI_APP_VIEWER_SELECTION_H

#include "viewer.h"

/// Selects the frontmost thing that is drawn at the pointer, or nothing, and prints its properties.
void viewer_select(struct viewer *viewer);
/// Outlines the selection and lists its properties.
void viewer_add_selection(struct viewer *viewer);

#endif
