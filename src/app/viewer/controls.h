// What the keys and the mouse do.
#ifndef TWOTRI_APP_VIEWER_CONTROLS_H
#define TWOTRI_APP_VIEWER_CONTROLS_H

#include "viewer.h"

struct key_help {
    const char *keys, *action;
};

/// Ends with a row of NULL.
extern const struct key_help viewer_keys[];
void viewer_take_input(struct viewer *viewer, const struct input *input);
void viewer_open_file(struct viewer *viewer, const char *path);

#endif
