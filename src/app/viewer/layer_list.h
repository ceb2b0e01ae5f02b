// The panel in the top right corner that lists the layers.
#ifndef TWOTRI_APP_VIEWER_LAYER_LIST_H
#define TWOTRI_APP_VIEWER_LAYER_LIST_H

#include "viewer.h"

void viewer_add_layer_list(struct viewer *viewer);
/// Returns whether the pointer is over the list, which has then used its click and its wheel.
bool viewer_point_at_layer_list(struct viewer *viewer, const struct input *input);
/// The list runs from the front layer to the back one, as in the editors.
void viewer_toggle_layer(struct viewer *viewer, size_t row);

#endif
