// The open map: replacing it, and following its files.
#ifndef TWOTRI_APP_VIEWER_OPEN_MAP_H
#define TWOTRI_APP_VIEWER_OPEN_MAP_H

#include "viewer.h"

/// Takes over the document, whether or not it succeeds.
bool viewer_show(struct viewer *viewer, struct document *document, const struct options *options, twotri_error *error);
void viewer_release(struct viewer *viewer);
/// Shows another file or level, fitted to the window. If that fails, the present one stays and a notice says why.
void viewer_switch(struct viewer *viewer, const struct options *options);
/// Turns --objects on or off.
void viewer_switch_objects(struct viewer *viewer);
/// Loads the map again if it was saved. Returns whether the picture has changed.
bool viewer_follow_saves(struct viewer *viewer, double now);

#endif
