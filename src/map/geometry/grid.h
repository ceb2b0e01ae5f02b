// Where cells lie. A cell's anchor is the bottom left of its box, in pixels before the layer's offset.
#ifndef TWOTRI_MAP_GRID_H
#define TWOTRI_MAP_GRID_H

#include "base/numbers.h"

struct grid {
    twotri_orientation orientation;
    int64_t width, height; ///< Of a cell's box.
    /// Staggered and hexagonal: the distance between columns and between rows, and how far every other one is shifted.
    struct xy pitch, stagger;
    int64_t shifted_parity;
    struct xy skew;
    struct xy extent; ///< The map's size in cells.
    bool leftwards, upwards;
};

/// `cell_width` and `cell_height` are a layer's own, or 0.
struct grid tti_grid(const twotri_map_desc *map, int32_t cell_width, int32_t cell_height);
struct xy tti_grid_anchor(const struct grid *grid, int64_t x, int64_t y);
/// A box of pixels that holds the anchors of all these cells.
struct box tti_grid_anchors(const struct grid *grid, struct box cells);
/// A box of cells that holds all those whose anchor is among these pixels. It stops a little past TWOTRI_MAX_CELL.
struct box tti_grid_cells(const struct grid *grid, struct box anchors);
/// Cells are drawn in order of this y, then of this x.
struct xy tti_grid_order(const struct grid *grid, int64_t x, int64_t y);

static inline bool grid_is_staggered(const struct grid *grid) {
    return grid->orientation == TWOTRI_STAGGERED || grid->orientation == TWOTRI_HEXAGONAL;
}

#endif
