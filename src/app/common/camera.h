// Moves a view with the mouse and the keys, the same way in the viewer and the demos.
#ifndef TWOTRI_APP_CAMERA_H
#define TWOTRI_APP_CAMERA_H

#include "input.h"

/// The held arrow keys, each axis from -1 to 1, with y down.
twotri_point camera_arrows(const struct input *input);
/// Slides the picture by `screen` window units, whatever the view's zoom and rotation.
void camera_pan(twotri_view *view, twotri_point screen);
/// Dragging and the arrow keys pan, and the wheel zooms about the pointer. Returns what the zoom was multiplied by.
double camera_steer(twotri_view *view, const struct input *input);

#endif
