// The shapes of cells. Points here are before the layer's offset.
#ifndef TWOTRI_MAP_GEOMETRY_H
#define TWOTRI_MAP_GEOMETRY_H

#include "base/affine.h"
#include "map/map.h"

/// A layer's grid and offset, or the map's own if there is no such layer.
struct layout {
    const struct grid *grid;
    twotri_point offset;
};

struct outline {
    twotri_point corners[6]; ///< Clockwise.
    size_t count;
};

struct layout tti_layout(const twotri_map *map, int layer);
/// From cells to pixels, on a grid that is not staggered.
struct affine tti_grid_lattice(const struct grid *grid);
/// Outlines tile the plane exactly, even where an odd cell size makes the tiles' boxes round down.
struct outline tti_grid_outline(const struct grid *grid, struct xy cell);
/// Stops a little past TWOTRI_MAX_CELL, like tti_grid_cells().
struct xy tti_grid_cell_at(const struct grid *grid, twotri_point point);

/// Whether it is the columns of a staggered or hexagonal grid that are shifted.
static inline bool grid_staggers_x(const struct grid *grid) {
    return grid->stagger.y != 0;
}

#endif
