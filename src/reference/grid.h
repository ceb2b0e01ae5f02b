// Where cells and objects lie, by Tiled's rules. Whole numbers are held in doubles, which are exact up to 2^53.
#ifndef TWOTRI_REFERENCE_GRID_H
#define TWOTRI_REFERENCE_GRID_H

#include <twotri.h>

struct box {
    double left, top, right, bottom;
};

struct grid {
    const twotri_map_desc *map;
    twotri_point cell; ///< The size of a cell's box.
    /// From one column to the next, and one row to the next. Staggering and rounding add up to `slack` pixels.
    twotri_point column_step, row_step, slack;
    twotri_point extent; ///< The map's columns and rows in this grid.
};

struct grid tti_ref_grid(const twotri_map_desc *map, const twotri_layer_desc *layer);
/// The bottom left of the cell's box.
twotri_point tti_ref_anchor(const struct grid *grid, int64_t x, int64_t y);
/// The first and last column and row that can have their anchor in `anchors`.
struct box tti_ref_cells_anchored_in(const struct grid *grid, struct box anchors);
/// Grows down the map and is the same along a row of cells.
double tti_ref_foot(const struct grid *grid, twotri_point point);
twotri_point tti_ref_object_position(const twotri_map_desc *map, const twotri_object *object);

/// Holds no point, until it is extended.
struct box tti_ref_empty_box(void);
void tti_ref_extend(struct box *box, double x, double y);

#endif
