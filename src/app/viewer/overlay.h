// All that is drawn over the map, and the window's title.
#ifndef TWOTRI_APP_VIEWER_OVERLAY_H
#define TWOTRI_APP_VIEWER_OVERLAY_H

#include "viewer.h"

/// Queues the overlay, and words the window's title. `draw_error`, if not NULL, is why the map is missing.
bool viewer_build_overlay(struct viewer *viewer, const char *draw_error, char title[VIEWER_TEXT_SIZE],
                          twotri_error *error);

#endif
