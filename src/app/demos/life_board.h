// Conway's Life on a board whose edges join.
#ifndef TWOTRI_APP_DEMOS_LIFE_BOARD_H
#define TWOTRI_APP_DEMOS_LIFE_BOARD_H

#include <twotri.h>

enum { LIFE_SIDE = 1000 };

/// A cell's bits.
enum { LIFE_ALIVE = 1, LIFE_WAS_ALIVE = 2 };

/// All zero is an empty board.
struct life_board {
    uint8_t cells[LIFE_SIDE][LIFE_SIDE];
    uint64_t generation;
};

/// Starts afresh, with about `density` of the cells alive.
void life_board_sow(struct life_board *board, double density, uint32_t *seed);
void life_board_step(struct life_board *board);
/// Brings to life the cells of a line that lie on the board.
void life_board_draw_line(struct life_board *board, twotri_cell from, twotri_cell to);

#endif
