#include "life_board.h"

#include "helpers.h"

#include <math.h>

void life_board_sow(struct life_board *board, double density, uint32_t *seed) {
    for (int y = 0; y < LIFE_SIDE; y++) {
        for (int x = 0; x < LIFE_SIDE; x++) {
            board->cells[y][x] = demo_random(seed) < density ? LIFE_ALIVE : 0;
        }
    }
    board->generation = 0;
}

/// Works in place: a row that has been stepped still has its old state in LIFE_WAS_ALIVE. The inner loops have no
/// branches, so that compilers vectorize them.
void life_board_step(struct life_board *board) {
    for (int y = 0; y < LIFE_SIDE; y++) {
        for (int x = 0; x < LIFE_SIDE; x++) {
            board->cells[y][x] = (uint8_t)((board->cells[y][x] & LIFE_ALIVE) * LIFE_WAS_ALIVE);
        }
    }
    for (int y = 0; y < LIFE_SIDE; y++) {
        const uint8_t *above = board->cells[(y + LIFE_SIDE - 1) % LIFE_SIDE];
        const uint8_t *below = board->cells[(y + 1) % LIFE_SIDE];
        uint8_t *row = board->cells[y], columns[LIFE_SIDE + 2];
        for (int x = 0; x < LIFE_SIDE; x++) {
            columns[x + 1] = (uint8_t)(above[x] / LIFE_WAS_ALIVE + row[x] / LIFE_WAS_ALIVE + below[x] / LIFE_WAS_ALIVE);
        }
        columns[0] = columns[LIFE_SIDE];
        columns[LIFE_SIDE + 1] = columns[1];
        for (int x = 0; x < LIFE_SIDE; x++) {
            uint8_t of_nine = (uint8_t)(columns[x] + columns[x + 1] + columns[x + 2]);
            row[x] |= (uint8_t)((of_nine == 3) | ((of_nine == 4) & (row[x] == LIFE_WAS_ALIVE)));
        }
    }
    board->generation++;
}

void life_board_draw_line(struct life_board *board, twotri_cell from, twotri_cell to) {
    double dx = (double)to.x - from.x, dy = (double)to.y - from.y;
    int steps = (int)fmax(1, fmax(fabs(dx), fabs(dy)));
    for (int i = 0; i <= steps; i++) {
        double x = round(from.x + dx * i / steps), y = round(from.y + dy * i / steps);
        if (x >= 0 && y >= 0 && x < LIFE_SIDE && y < LIFE_SIDE) {
            board->cells[(int)y][(int)x] |= LIFE_ALIVE;
        }
    }
}
