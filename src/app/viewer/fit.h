// Fitting the map to the window.
#ifndef TWOTRI_APP_VIEWER_FIT_H
#define TWOTRI_APP_VIEWER_FIT_H

#include "viewer.h"

void viewer_fit(struct viewer *viewer);

#endif
