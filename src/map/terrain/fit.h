// Colouring the edges and corners of some cells, so that a tile exists for each cell and few colours change.
#ifndef TWOTRI_MAP_FIT_H
#define TWOTRI_MAP_FIT_H

#include "base/heap.h"
#include "base/numbers.h"

/// A cell's edges and corners, in the order of twotri_wang_tile: the odd ones are corners.
enum { CELL_PARTS = 8 };

/// A tile of a Wang set in one of the ways that it may be flipped.
struct variant {
    uint8_t colors[CELL_PARTS];
    twotri_tile tile;
    double weight;
};

struct color_set {
    uint64_t bits[4];
};

/// An edge or a corner, which the cells that meet there share.
struct joint {
    struct xy at; ///< In half cells.
    uint8_t old_color;
    bool fixed;    ///< It must keep `old_color`.
    uint8_t color; ///< The result.
    struct color_set possible;
    size_t narrowed_at;
};

struct fit_cell {
    twotri_cell cell;
    size_t joints[CELL_PARTS];
    bool may_stay; ///< `present` counts as a variant here, though the set might never choose it.
    struct variant present;
    size_t checked_at;
};

struct narrowing {
    size_t joint;
    struct color_set before;
};

/// Fill in the first four members. The owner frees the arrays.
struct fit {
    struct heap heap;
    ARRAY(struct variant) variants;
    ARRAY(struct joint) joints;
    ARRAY(struct fit_cell) cells;
    ARRAY(struct narrowing) undo;
    size_t clock; ///< Counts narrowings.
    size_t work;  ///< Counts variants tried.
    bool out_of_memory;
};

/// Sets each joint's `color`. False if nothing fits, the search has gone on too long, or memory ran out.
bool tti_fit_colors(struct fit *fit);

#endif
