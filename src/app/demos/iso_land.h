// The iso demo's landscape, and a figure that finds its way over it.
#ifndef TWOTRI_APP_DEMOS_ISO_LAND_H
#define TWOTRI_APP_DEMOS_ISO_LAND_H

#include <twotri.h>

enum { ISO_SIDE = 26, ISO_LAYER = 0, ISO_FIRST_TILE = 1 };

twotri_map *iso_land_create(twotri_error *error);
/// The highest block of a cell. Its tile is 0 if the cell has none.
twotri_block iso_land_top(const twotri_map *map, twotri_cell cell);
/// The class of the block's tile.
const char *iso_land_name(const twotri_map *map, twotri_block block);
/// The `passable` property of the block's tile.
bool iso_land_is_passable(const twotri_map *map, twotri_block block);

/// On its way from the top of one block to the top of the next; at rest they are the same.
struct iso_figure {
    twotri_block from, to;
    double progress; ///< From 0 to 1.
    bool facing_left;
};

/// Walks on to the reachable cell that is nearest to `goal`: over passable blocks, and one step up or down at a time.
void iso_figure_walk(struct iso_figure *figure, const twotri_map *map, twotri_cell goal, double seconds);

#endif
