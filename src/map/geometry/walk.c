#include "map/geometry/walk.h"

#include "map/geometry/placement.h"

struct repeat_cursor tti_repeats_in(const struct layer *layer, struct box cells) {
    struct xy period = {layer->desc.wrap_x ? layer->grid.extent.x : 0, layer->desc.wrap_y ? layer->grid.extent.y : 0};
    struct box range = {period.x ? floor_div(cells.x0, period.x) : 0, period.y ? floor_div(cells.y0, period.y) : 0,
                        period.x ? ceil_div(cells.x1, period.x) : 1, period.y ? ceil_div(cells.y1, period.y) : 1};
    range = box_is_empty(cells) ? (struct box){0} : range;
    return (struct repeat_cursor){.cells = cells, .range = range, .period = period, .at = {range.x0, range.y0}};
}

bool tti_repeats_next(struct repeat_cursor *cursor) {
    if (cursor->at.y >= cursor->range.y1) {
        return false;
    }
    struct xy period = cursor->period;
    cursor->shift = (struct xy){cursor->at.x * period.x, cursor->at.y * period.y};
    struct box moved = box_moved(cursor->cells, -cursor->shift.x, -cursor->shift.y);
    struct box once = {period.x ? 0 : moved.x0, period.y ? 0 : moved.y0, period.x ? period.x : moved.x1,
                       period.y ? period.y : moved.y1};
    cursor->stored = box_intersection(moved, once);
    if (++cursor->at.x == cursor->range.x1) {
        cursor->at = (struct xy){cursor->range.x0, cursor->at.y + 1};
    }
    return true;
}

struct box tti_layer_reach(const twotri_map *map, const struct layer *layer) {
    const struct usage *usage = &layer->usage;
    struct box reach = {0};
    for (uint32_t slot = 0; slot < usage->ids.capacity; slot++) {
        uint32_t id = 0;
        const twotri_tileset *tileset =
            usage->ids.slots[slot] ? twotri_map_find_tile(map, usage->ids.slots[slot], &id) : NULL;
        if (tileset) {
            twotri_area size = tti_tile_subimage(tileset, id).source;
            reach = box_union(reach, tti_tile_reach(&layer->grid, tileset, size, usage->flips));
        }
    }
    return box_is_empty(reach) ? reach : layer_widen_reach(layer, map->desc.elevation_step, reach);
}

struct box tti_cells_reaching(const struct grid *grid, struct box reach, struct box pixels) {
    if (box_is_empty(reach) || box_is_empty(pixels)) {
        return (struct box){0};
    }
    return tti_grid_cells(grid, (struct box){pixels.x0 - reach.x1 + 1, pixels.y0 - reach.y1 + 1, pixels.x1 - reach.x0,
                                             pixels.y1 - reach.y0});
}

struct box tti_pixels_reached(const struct grid *grid, struct box reach, struct box cells) {
    if (box_is_empty(reach) || box_is_empty(cells)) {
        return (struct box){0};
    }
    struct box anchors = tti_grid_anchors(grid, cells);
    return (struct box){anchors.x0 + reach.x0, anchors.y0 + reach.y0, anchors.x1 - 1 + reach.x1,
                        anchors.y1 - 1 + reach.y1};
}

struct walker {
    struct heap *heap;
    struct walk *walk;
    const struct layer *layer;
    int64_t elevation_step;
    struct box reach, pixels;
    struct repeat_cursor repeat;
    bool in_order;
};

static bool keep(const struct walker *walker, struct placed_tile tile, struct sort_item order) {
    order.index = walker->walk->tiles.count;
    return ARRAY_PUSH(walker->heap, walker->walk->tiles, tile) &&
           (!walker->in_order || ARRAY_PUSH(walker->heap, walker->walk->order, order));
}

static bool add_block(const struct walker *walker, const struct chunk *chunk, twotri_block block) {
    const struct grid *grid = &walker->layer->grid;
    struct xy shown = {block.x + walker->repeat.shift.x, block.y + walker->repeat.shift.y};
    struct xy anchor = tti_grid_anchor(grid, shown.x, shown.y);
    if (box_is_empty(box_intersection(box_moved(walker->reach, anchor.x, anchor.y), walker->pixels))) {
        return true;
    }
    anchor.y -= block.z * walker->elevation_step;
    struct xy order = tti_grid_order(grid, shown.x, shown.y);
    struct placed_tile tile = {anchor, block, chunk_word(chunk, PLANE_TINT, block.x, block.y), false,
                               (uint8_t)chunk_word(chunk, PLANE_PHASE, block.x, block.y)};
    return keep(walker, tile, (struct sort_item){.keys = {order.y, block.z, order.x}});
}

static bool add_loose(const struct walker *walker, const twotri_loose_tile *loose) {
    const struct grid *grid = &walker->layer->grid;
    struct xy cell = loose_cell(walker->layer, loose);
    if (!box_contains(walker->repeat.stored, box_at(cell.x, cell.y))) {
        return true;
    }
    struct xy shift = walker->repeat.shift;
    struct placed_tile tile = {.anchor = {loose->x + shift.x * grid->width, loose->y + (shift.y + 1) * grid->height},
                               .block = {(int32_t)cell.x, (int32_t)cell.y, 0, loose->tile},
                               .tint = tint_to_word((twotri_color){255, 255, 255, (uint8_t)~loose->transparency}),
                               .loose = true};
    return keep(walker, tile, (struct sort_item){.keys = {INT64_MAX, (int64_t)loose->order}});
}

static bool add_chunk(const struct walker *walker, const struct chunk *chunk) {
    struct box part = box_intersection(chunk_box(chunk), walker->repeat.stored);
    bool ok = true;
    for (int64_t y = part.y0; chunk->filled && y < part.y1; y++) {
        for (int64_t x = part.x0; ok && x < part.x1; x++) {
            twotri_tile tile = chunk->tiles[chunk_index(chunk, x, y)];
            ok = !tile || add_block(walker, chunk, (twotri_block){(int32_t)x, (int32_t)y, 0, tile});
        }
    }
    for (size_t i = 0; ok && i < chunk->blocks.count; i++) {
        twotri_block block = chunk->blocks.items[i];
        ok = !box_contains(part, box_at(block.x, block.y)) || add_block(walker, chunk, block);
    }
    for (size_t i = 0; ok && i < chunk->loose.count; i++) {
        ok = add_loose(walker, &chunk->loose.items[i]);
    }
    return ok;
}

bool tti_walk_layer(struct heap *heap, struct walk *walk, const twotri_map *map, const struct layer *layer,
                    struct box reach, struct box pixels, bool in_order) {
    struct box cells = tti_cells_reaching(&layer->grid, reach, pixels);
    struct walker walker = {heap,    walk, layer, map->desc.elevation_step, reach, pixels, tti_repeats_in(layer, cells),
                            in_order};
    walk->tiles.count = walk->order.count = 0;
    while (tti_repeats_next(&walker.repeat)) {
        struct chunk_cursor cursor = tti_chunks_in(&layer->chunks, walker.repeat.stored);
        for (const struct chunk *chunk = tti_chunks_next(&cursor); chunk; chunk = tti_chunks_next(&cursor)) {
            if (!add_chunk(&walker, chunk)) {
                return false;
            }
        }
    }
    return tti_sort(heap, &walk->order);
}

void tti_walk_free(struct heap *heap, struct walk *walk) {
    heap_free(heap, walk->tiles.items);
    heap_free(heap, walk->order.items);
}
