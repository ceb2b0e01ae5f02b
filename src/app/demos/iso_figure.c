#include "iso_figure.h"

#include <stdlib.h>

static const double cells_per_second = 2.5;

static int squared_distance(twotri_block block, twotri_cell cell) {
    return (block.x - cell.x) * (block.x - cell.x) + (block.y - cell.y) * (block.y - cell.y);
}

/// Searches breadth first. Returns `start` if no block that can be reached is nearer to the goal.
static twotri_block first_step(const twotri_map *map, twotri_block start, twotri_cell goal) {
    struct visit {
        twotri_block block, first_step;
    } queue[ISO_SIDE * ISO_SIDE] = {{start, start}};
    bool seen[ISO_SIDE][ISO_SIDE] = {{false}};
    seen[start.y][start.x] = true;
    size_t count = 1, best = 0;
    for (size_t i = 0; i < count && squared_distance(queue[best].block, goal) > 0; i++) {
        twotri_block here = queue[i].block;
        if (squared_distance(here, goal) < squared_distance(queue[best].block, goal)) {
            best = i;
        }
        twotri_cell neighbors[8];
        size_t sides = twotri_map_neighbors(map, (twotri_cell){here.x, here.y}, false, neighbors);
        for (size_t side = 0; side < sides; side++) {
            // Off the map there is no block, so nothing passable.
            twotri_block next = iso_land_top(map, neighbors[side]);
            if (iso_land_is_passable(map, next) && abs(next.z - here.z) <= 1 && !seen[next.y][next.x]) {
                seen[next.y][next.x] = true;
                queue[count++] = (struct visit){next, i ? queue[i].first_step : next};
            }
        }
    }
    return queue[best].first_step;
}

static bool at_rest(const struct iso_figure *figure) {
    return figure->from.x == figure->to.x && figure->from.y == figure->to.y;
}

static void choose_step(struct iso_figure *figure, const twotri_map *map, twotri_cell goal) {
    figure->from = figure->to;
    figure->to = first_step(map, figure->from, goal);
    if (!at_rest(figure)) {
        figure->facing_left = figure->to.x - figure->to.y < figure->from.x - figure->from.y;
    }
}

void iso_figure_walk(struct iso_figure *figure, const twotri_map *map, twotri_cell goal, double seconds) {
    if (at_rest(figure)) {
        choose_step(figure, map, goal);
    }
    figure->progress += seconds * cells_per_second;
    while (figure->progress >= 1 && !at_rest(figure)) {
        figure->progress -= 1;
        choose_step(figure, map, goal);
    }
    if (at_rest(figure)) {
        figure->progress = 0;
    }
}
