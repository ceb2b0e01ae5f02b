// The picture of `diff`: both versions, with the blocks that changed framed and the rest faded.
#ifndef TWOTRI_APP_DIFF_PANELS_H
#define TWOTRI_APP_DIFF_PANELS_H

#include "changes.h"

struct panels {
    struct shot shots[2];
    struct changes changes;
    bool compared; ///< The first rows that are asked for fill in `changes`, by when the output is known to be writable.
};

/// Lays the picture out. It lasts as long as `panels`, whose shots must be aimed.
struct picture diff_panels(struct panels *panels, struct size cell);

#endif
