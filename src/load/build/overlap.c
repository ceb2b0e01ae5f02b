#include "load/build/overlap.h"

#include "base/flips.h"
#include "load/build/sweep.h"
#include "load/state/memory.h"

enum {
    ORDINARY_REACH = 64, ///< The cells that any tile may cover.
    EXTRA_REACH = 16384, ///< What all tiles may cover beyond that, for each unit of the overlap limit.
    MEASURED_TILES = 64,
    SUBPIXELS = 256,
    MAX_RECTANGLES = 500000, ///< What one sweep may hold.
};

struct measured_tile {
    twotri_tile tile;
    struct extent extent; ///< Where its pixels can lie, from the bottom left of its cell's box.
    double reach;
};

struct layer_overlap {
    int layer;
    twotri_point cell;
    struct extent all;
    double most_reach; ///< Tiles that reach no further are counted together, not one by one; 0 for none.
    struct extent small_tiles;
    struct box small_cells;
    struct measured_tile measured[MEASURED_TILES]; ///< Those that were met lately.
};

struct overlap {
    struct load *load;
    const twotri_map *map;
    const twotri_map_desc *desc;
    double tile_count, loose_count;
    bool collecting;
    struct sweep sweep;
};

static const struct extent nothing = {INFINITY, INFINITY, -INFINITY, -INFINITY};

static void extend(struct extent *extent, struct extent part) {
    *extent = (struct extent){fmin(extent->left, part.left), fmin(extent->top, part.top),
                              fmax(extent->right, part.right), fmax(extent->bottom, part.bottom)};
}

/// At most this many cells can have a tile of this extent over one point.
static double reach(const twotri_map_desc *map, twotri_point cell, struct extent extent) {
    double width = extent.right - extent.left;
    double height = extent.bottom - extent.top;
    if (!(width > 0)) {
        return 0;
    }
    if (map->orientation == TWOTRI_ORTHOGONAL) {
        return ceil(width / cell.x) * ceil(height / cell.y);
    }
    if (map->orientation == TWOTRI_OBLIQUE) {
        double area = fabs(cell.x * cell.y - (double)map->skew_x * map->skew_y);
        return ceil((width * cell.y + height * abs(map->skew_x)) / area) *
               ceil((height * cell.x + width * abs(map->skew_y)) / area);
    }
    // Two rectangular grids, one between the other; odd sizes are rounded down.
    return 2 * ceil((width + 1) / fmax(1, cell.x - 1)) * ceil((height + 1) / fmax(1, cell.y - 1));
}

static struct extent extent_of(const twotri_map_desc *map, twotri_point cell, const twotri_tileset *tileset,
                               uint32_t id, twotri_tile flips) {
    twotri_tile_desc tile;
    twotri_tileset_get_tile(tileset, id, &tile);
    struct affine placed =
        place_in_cell(twotri_tileset_describe(tileset), tile.source, cell, flips, map->orientation == TWOTRI_HEXAGONAL);
    struct extent extent = nothing;
    for (int corner = 0; corner < 4; corner++) {
        twotri_point at = affine_apply(placed, corner & 1 ? tile.source.width : 0, corner & 2 ? tile.source.height : 0);
        // Rounded, or stretched tiles that only touch would seem to overlap.
        at = (twotri_point){floor(at.x * SUBPIXELS + 0.5) / SUBPIXELS, floor(at.y * SUBPIXELS + 0.5) / SUBPIXELS};
        extend(&extent, (struct extent){at.x, at.y, at.x, at.y});
    }
    return extent;
}

static twotri_point cell_size(const struct overlap *overlap, int layer) {
    const twotri_layer_desc *desc = twotri_map_layer(overlap->map, layer);
    return (twotri_point){desc->cell_width ? desc->cell_width : overlap->desc->cell_width,
                          desc->cell_height ? desc->cell_height : overlap->desc->cell_height};
}

static bool is_tile_layer(const struct overlap *overlap, int layer) {
    return twotri_map_layer(overlap->map, layer)->kind == TWOTRI_TILE_LAYER;
}

/// Without looking at a cell: true if any use of the map's tiles would keep within the limit.
static bool cannot_pass_limit(const struct overlap *overlap) {
    const twotri_tile turns[] = OUTLINE_FLIPS;
    struct extent all = nothing;
    twotri_point cell = {overlap->desc->cell_width, overlap->desc->cell_height};
    const twotri_tileset *tileset = NULL;
    for (size_t i = 0; (tileset = twotri_map_tileset(overlap->map, i, NULL)) != NULL; i++) {
        size_t count = twotri_tileset_tile_count(tileset);
        size_t sizes = count && twotri_tileset_describe(tileset)->columns ? 1 : count; // A sheet's tiles are alike.
        for (size_t j = 0; j < sizes; j++) {
            for (size_t turn = 0; turn < COUNT_OF(turns); turn++) {
                extend(&all, extent_of(overlap->desc, cell, tileset, twotri_tileset_tile_id(tileset, j), turns[turn]));
            }
        }
    }
    double depth = overlap->loose_count;
    for (int layer = 0; layer < (int)twotri_map_layer_count(overlap->map); layer++) {
        depth += is_tile_layer(overlap, layer) ? reach(overlap->desc, cell_size(overlap, layer), all) : 0;
    }
    return depth <= (double)overlap->load->options.limits.overlap;
}

static void add_rectangle(struct overlap *overlap, struct extent area, double weight) {
    struct load *load = overlap->load;
    if (overlap->sweep.edges.count >= 2 * (size_t)MAX_RECTANGLES) {
        (void)PAST_LIMIT(load, overlap, "too many tiles reach far past their cells");
    } else if (weight > 0) {
        tti_sweep_add(load, &overlap->sweep, area, (int32_t)weight);
    }
}

static struct extent tile_extent(const struct overlap *overlap, twotri_point cell, twotri_tile tile) {
    uint32_t id = 0;
    const twotri_tileset *tileset = twotri_map_find_tile(overlap->map, tile, &id);
    return extent_of(overlap->desc, cell, tileset, id, tile);
}

static struct extent moved(struct extent extent, double x, double y) {
    return (struct extent){extent.left + x, extent.top + y, extent.right + x, extent.bottom + y};
}

static const struct measured_tile *measure_tile(const struct overlap *overlap, struct layer_overlap *layer,
                                                twotri_tile tile) {
    struct measured_tile *measured = &layer->measured[(tile + (tile >> 24)) % MEASURED_TILES];
    if (measured->tile != tile) {
        struct extent extent = tile_extent(overlap, layer->cell, tile);
        *measured = (struct measured_tile){tile, extent, reach(overlap->desc, layer->cell, extent)};
        extend(&layer->all, extent);
        if (measured->reach <= layer->most_reach) {
            extend(&layer->small_tiles, extent);
        }
    }
    return measured;
}

static struct extent placed(const struct overlap *overlap, int layer, twotri_cell cell, struct extent extent) {
    twotri_rect box = twotri_map_cell_box(overlap->map, layer, cell);
    return moved(extent, box.x, box.y + box.height);
}

static void visit_chunk(struct overlap *overlap, struct layer_overlap *layer, twotri_area chunk,
                        const twotri_tile *tiles) {
    for (int32_t y = 0; y < chunk.height; y++) {
        for (int32_t x = 0; x < chunk.width; x++, tiles++) {
            const struct measured_tile *tile = *tiles ? measure_tile(overlap, layer, *tiles) : NULL;
            twotri_cell cell = {chunk.x + x, chunk.y + y};
            if (tile && !overlap->collecting) {
                overlap->tile_count++;
            } else if (tile && tile->reach <= layer->most_reach) {
                layer->small_cells = box_union(layer->small_cells, box_at(cell.x, cell.y));
            } else if (tile) {
                add_rectangle(overlap, placed(overlap, layer->layer, cell, tile->extent), 1);
            }
        }
    }
}

/// One rectangle round all the small tiles, as deep as they can be.
static void collect_small_tiles(struct overlap *overlap, const struct layer_overlap *layer) {
    struct box cells = layer->small_cells;
    if (box_is_empty(cells)) {
        return;
    }
    struct extent area = nothing;
    for (int corner = 0; corner < 4; corner++) {
        twotri_cell cell = {(int32_t)(corner & 1 ? cells.x1 - 1 : cells.x0),
                            (int32_t)(corner & 2 ? cells.y1 - 1 : cells.y0)};
        extend(&area, placed(overlap, layer->layer, cell, layer->small_tiles));
    }
    if (overlap->desc->orientation == TWOTRI_STAGGERED || overlap->desc->orientation == TWOTRI_HEXAGONAL) {
        extend(&area, moved(area, layer->cell.x / 2, layer->cell.y / 2));
        extend(&area, moved(area, -layer->cell.x / 2, -layer->cell.y / 2));
    }
    add_rectangle(overlap, area, fmin(reach(overlap->desc, layer->cell, layer->small_tiles), 1 << 16));
}

static void visit_cells(struct overlap *overlap, struct layer_overlap *layer) {
    struct load *load = overlap->load;
    size_t count = twotri_map_chunks(overlap->map, layer->layer, NULL, 0);
    twotri_area *chunks = count ? tti_allocate(load, count, sizeof *chunks) : NULL;
    if (!chunks) {
        return;
    }
    twotri_map_chunks(overlap->map, layer->layer, chunks, count);
    twotri_tile *tiles = tti_allocate(load, (uint64_t)chunks->width * (uint64_t)chunks->height, sizeof *tiles);
    for (size_t i = 0; tiles && i < count && !load->failed; i++) {
        twotri_map_get_tiles(overlap->map, layer->layer, chunks[i], tiles, NULL);
        visit_chunk(overlap, layer, chunks[i], tiles);
    }
    heap_free(&load->heap, tiles);
    heap_free(&load->heap, chunks);
}

static void collect_loose_tiles(struct overlap *overlap, const struct layer_overlap *layer) {
    size_t count = twotri_map_loose_tiles(overlap->map, layer->layer, NULL, 0);
    twotri_loose_tile *tiles = count ? tti_allocate(overlap->load, count, sizeof *tiles) : NULL;
    if (!tiles) {
        return;
    }
    twotri_map_loose_tiles(overlap->map, layer->layer, tiles, count);
    twotri_rect origin = twotri_map_cell_box(overlap->map, layer->layer, (twotri_cell){0, 0});
    for (size_t i = 0; i < count; i++) {
        struct extent extent = tile_extent(overlap, layer->cell, tiles[i].tile);
        add_rectangle(overlap, moved(extent, origin.x + tiles[i].x, origin.y + origin.height + tiles[i].y), 1);
    }
    heap_free(&overlap->load->heap, tiles);
}

/// Returns a bound on the overlap of the tiles in cells.
static double visit_layers(struct overlap *overlap, double most_reach) {
    double bound = 0;
    for (int number = 0; number < (int)twotri_map_layer_count(overlap->map) && !overlap->load->failed; number++) {
        struct layer_overlap layer = {.layer = number,
                                      .cell = cell_size(overlap, number),
                                      .all = nothing,
                                      .most_reach = most_reach,
                                      .small_tiles = nothing};
        visit_cells(overlap, &layer);
        bound += reach(overlap->desc, layer.cell, layer.all);
        if (overlap->collecting) {
            collect_loose_tiles(overlap, &layer);
            collect_small_tiles(overlap, &layer);
        }
    }
    return bound;
}

double tti_overlap_excess(const twotri_map *map, int layer, twotri_tile tile) {
    struct overlap overlap = {.map = map, .desc = twotri_map_describe(map)};
    twotri_point cell = cell_size(&overlap, layer);
    return fmax(0, reach(overlap.desc, cell, tile_extent(&overlap, cell, tile)) - ORDINARY_REACH);
}

bool tti_overlap_check_excess(struct load *load, double excess) {
    return excess <= EXTRA_REACH * (double)load->options.limits.overlap ||
           PAST_LIMIT(load, overlap, "the tiles are far too large for their grid");
}

bool tti_overlap_is_possible(struct load *load, const twotri_map *map) {
    return !cannot_pass_limit(&(struct overlap){.load = load, .map = map, .desc = twotri_map_describe(map)});
}

bool tti_overlap_check_tiles(struct load *load, const twotri_map *map) {
    struct overlap overlap = {.load = load, .map = map, .desc = twotri_map_describe(map)};
    for (int layer = 0; layer < (int)twotri_map_layer_count(map); layer++) {
        overlap.loose_count += (double)twotri_map_loose_tiles(map, layer, NULL, 0);
    }
    if (cannot_pass_limit(&overlap)) {
        return true;
    }
    double limit = (double)load->options.limits.overlap;
    double bound = visit_layers(&overlap, 0);
    double count = overlap.tile_count + overlap.loose_count;
    if (bound + overlap.loose_count > limit) {
        overlap.collecting = true;
        visit_layers(&overlap, count > MAX_RECTANGLES ? fmax(1, limit / (2 * (double)twotri_map_layer_count(map))) : 0);
        tti_sweep_finish(load, &overlap.sweep, "too many tiles cover one point");
    }
    return !load->failed;
}
