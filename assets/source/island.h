// The plan of the zoom demo's island, which land.c and settlement.c fill in and island.c paints.
#ifndef TWOTRI_ART_ISLAND_H
#define TWOTRI_ART_ISLAND_H

#include "ground.h"
#include "nature.h"

enum { SIDE = 256 };

enum wood { OPEN, HEATH, OAKS, PINES };

enum site {
    UNUSED,
    TAKEN,
    COTTAGE,
    TOWN_HOUSE,
    CHURCH,
    WINDMILL,
    LIGHTHOUSE,
    CASTLE,
    PIER,
    BOAT,
    PASTURE,
    FIELD, ///< Plus its crop.
};

struct corner {
    enum level level;
    enum relief relief;
    enum wood wood;
};

struct cell {
    int roads;         ///< The edges by which a road leaves.
    enum site site;    ///< Of a site's top left cell; its other cells are TAKEN.
    int width, height; ///< Of the site.
};

/// Both are indexed [y][x]. A cell's top left corner has the same index as the cell.
struct island {
    struct corner corners[SIDE + 1][SIDE + 1];
    struct cell cells[SIDE][SIDE];
};

struct spot {
    int x, y;
};

/// The cost of a step between neighbouring cells, or 0 if it cannot be taken.
typedef int step_cost(const struct island *island, struct spot from, struct spot to);

/// Fills `path` with the cheapest way, ends included, and returns its length: 0 if there is none.
int find_route(const struct island *island, step_cost *cost, struct spot from, struct spot to,
               struct spot path[SIDE * SIDE]);
/// The cell's corners that are at `level` or above.
int corners_at(const struct island *island, int x, int y, enum level level);
/// Whether the cell is all grass, with nothing on it.
bool is_free(const struct island *island, int x, int y);
/// The edge of a straight river bank that is under water, or 0 if the cell is no such bank.
int bank_edge(const struct island *island, int x, int y);

void shape_land(struct island *island);
void settle(struct island *island);
void plant_woods(struct island *island);

#endif
