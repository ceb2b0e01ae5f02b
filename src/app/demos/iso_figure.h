// The iso demo's path finding.
#ifndef TWOTRI_APP_DEMOS_ISO_FIGURE_H
#define TWOTRI_APP_DEMOS_ISO_FIGURE_H

#include "iso_land.h"

/// On its way from the top of one block to the top of the next; at rest they are the same.
struct iso_figure {
    twotri_block from, to;
    double progress; ///< From 0 to 1.
    bool facing_left;
};

/// Walks on to the reachable cell that is nearest to `goal`: over passable blocks, and one step up or down at a time.
void iso_figure_walk(struct iso_figure *figure, const twotri_map *map, twotri_cell goal, double seconds);

#endif
