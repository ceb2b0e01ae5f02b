// Cheapest paths over the island's cells.
#include "island.h"

#include <stdlib.h>

struct node {
    int cost; ///< 0 until reached.
    bool queued;
    struct spot previous;
};

int find_route(const struct island *island, step_cost *cost, struct spot from, struct spot to,
               struct spot path[SIDE * SIDE]) {
    static const struct spot steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    struct node(*nodes)[SIDE] = allocate(SIDE * SIDE, sizeof **nodes);
    // The search spreads from the far end, and borrows `path` for its ring of spots to visit.
    int head = 0, tail = 0;
    path[tail++] = to;
    nodes[to.y][to.x].cost = 1;
    for (; head != tail; head = (head + 1) % (SIDE * SIDE)) {
        struct spot here = path[head];
        nodes[here.y][here.x].queued = false;
        for (int i = 0; i < 4; i++) {
            struct spot next = {here.x + steps[i].x, here.y + steps[i].y};
            int step = next.x > 0 && next.y > 0 && next.x < SIDE && next.y < SIDE ? cost(island, here, next) : 0;
            int total = nodes[here.y][here.x].cost + step;
            if (step && (!nodes[next.y][next.x].cost || total < nodes[next.y][next.x].cost)) {
                if (!nodes[next.y][next.x].queued) {
                    path[tail] = next;
                    tail = (tail + 1) % (SIDE * SIDE);
                }
                nodes[next.y][next.x] = (struct node){total, true, here};
            }
        }
    }
    int count = 0;
    for (struct spot here = from; nodes[here.y][here.x].cost; here = nodes[here.y][here.x].previous) {
        path[count++] = here;
        if (here.x == to.x && here.y == to.y) {
            break;
        }
    }
    free(nodes);
    return count;
}
