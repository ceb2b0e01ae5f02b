// Finding the tiles of a layer that can cover some pixels. Pixels here are before the layer's offset.
#ifndef TWOTRI_MAP_WALK_H
#define TWOTRI_MAP_WALK_H

#include "base/sort.h"
#include "map/map.h"

struct placed_tile {
    struct xy anchor; ///< Already raised by z.
    twotri_block block;
    uint32_t tint; ///< See tint_to_word().
    bool loose;
    uint8_t phase;
};

/// Reusable memory for a walk, and its result: `tiles.items[order.items[i].index]` is drawn i-th.
struct walk {
    ARRAY(struct placed_tile) tiles;
    sort_list order;
};

/// Visits the parts of a box of cells that show stored cells: one, or one for each repeat of a layer that wraps.
struct repeat_cursor {
    struct box cells, range;
    struct xy period, at;
    struct box stored; ///< The present part, where the layer stores it,
    struct xy shift;   ///< and how many cells on from there it shows.
};

struct repeat_cursor tti_repeats_in(const struct layer *layer, struct box cells);
bool tti_repeats_next(struct repeat_cursor *cursor);

/// The pixels, from a cell's anchor, that anything in that cell can cover. Takes time for each tile id in use.
struct box tti_layer_reach(const twotri_map *map, const struct layer *layer);
/// The cells whose tiles can cover any of these pixels.
struct box tti_cells_reaching(const struct grid *grid, struct box reach, struct box pixels);
/// The pixels that the tiles of these cells can cover.
struct box tti_pixels_reached(const struct grid *grid, struct box reach, struct box cells);
/// Only with `in_order` is the walk's order filled in. False if out of memory.
bool tti_walk_layer(struct heap *heap, struct walk *walk, const twotri_map *map, const struct layer *layer,
                    struct box reach, struct box pixels, bool in_order);
void tti_walk_free(struct heap *heap, struct walk *walk);

#endif
