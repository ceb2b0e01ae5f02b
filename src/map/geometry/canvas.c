// The rectangle in which Tiled's rasterizer frames a map.
#include "map/geometry/geometry.h"
#include "map/geometry/placement.h"

/// Tiled keeps an infinite layer in blocks of this many cells a side, and frames whole blocks.
enum { TILED_CHUNK_SIDE = 16 };

static bool holds_a_tile(const struct chunk *chunk, struct box cells) {
    for (int64_t y = cells.y0; chunk->filled && y < cells.y1; y++) {
        for (int64_t x = cells.x0; x < cells.x1; x++) {
            if (chunk->tiles[chunk_index(chunk, x, y)]) {
                return true;
            }
        }
    }
    return false;
}

static struct box tiled_chunk_of(struct xy cell) {
    return box_scaled(box_divided(box_at(cell.x, cell.y), TILED_CHUNK_SIDE, TILED_CHUNK_SIDE), TILED_CHUNK_SIDE,
                      TILED_CHUNK_SIDE);
}

static struct box add_tiled_chunks_in_use(struct box cells, const struct layer *layer, const struct chunk *chunk) {
    for (int64_t y = 0; y < CHUNK_SIDE; y += TILED_CHUNK_SIDE) {
        for (int64_t x = 0; x < CHUNK_SIDE; x += TILED_CHUNK_SIDE) {
            struct box block = tiled_chunk_of((struct xy){chunk->corner.x + x, chunk->corner.y + y});
            if (!box_contains(cells, block) && holds_a_tile(chunk, block)) {
                cells = box_union(cells, block);
            }
        }
    }
    for (size_t i = 0; i < chunk->blocks.count; i++) {
        cells = box_union(cells, tiled_chunk_of((struct xy){chunk->blocks.items[i].x, chunk->blocks.items[i].y}));
    }
    for (size_t i = 0; i < chunk->loose.count; i++) {
        cells = box_union(cells, tiled_chunk_of(loose_cell(layer, &chunk->loose.items[i])));
    }
    return cells;
}

/// In cells of the map's grid, which a layer's own may differ from.
static struct box cells_in_use(const twotri_map *map) {
    struct box all = {0};
    for (size_t i = 0; i < map->layers.count; i++) {
        const struct layer *layer = map->layers.items[i];
        struct box cells = {0};
        for (const struct chunk *chunk = layer->chunks.newest; chunk; chunk = chunk->older) {
            cells = add_tiled_chunks_in_use(cells, layer, chunk);
        }
        cells = box_scaled(cells, layer->grid.width, layer->grid.height);
        all = box_union(all, box_divided(cells, map->grid.width, map->grid.height));
    }
    return box_is_empty(all) ? box_at(0, 0) : all;
}

static struct box pixels_round(const struct grid *grid, struct box cells) {
    if (grid->orientation == TWOTRI_OBLIQUE) {
        struct affine from_corner = affine_moved(affine_scaling(1, 1), (double)cells.x0, (double)cells.y0);
        return affine_bounds(affine_then(from_corner, tti_grid_lattice(grid)), (double)box_width(cells),
                             (double)box_height(cells));
    }
    struct box anchors = tti_grid_anchors(grid, cells);
    return (struct box){anchors.x0, anchors.y0 - grid->height, anchors.x1 - 1 + grid->width, anchors.y1 - 1};
}

static struct box grown_by_image(struct box canvas, const struct layer *layer) {
    struct subimage subimage = tti_layer_subimage(layer);
    if (!subimage.image) {
        return canvas;
    }
    struct box image =
        affine_bounds(affine_moved(place_image(layer), layer->style.total.offset.x, layer->style.total.offset.y),
                      subimage.source.width, subimage.source.height);
    bool wrap_x = layer->desc.wrap_x, wrap_y = layer->desc.wrap_y;
    return box_union(canvas, (struct box){wrap_x ? canvas.x0 : image.x0, wrap_y ? canvas.y0 : image.y0,
                                          wrap_x ? canvas.x1 : image.x1, wrap_y ? canvas.y1 : image.y1});
}

twotri_rect twotri_map_canvas(const twotri_map *map) {
    if (map->desc.canvas.width > 0 && map->desc.canvas.height > 0) {
        return map->desc.canvas;
    }
    struct box cells = map->desc.infinite ? cells_in_use(map) : (struct box){0, 0, map->desc.width, map->desc.height};
    struct box canvas = pixels_round(&map->grid, cells);
    struct box margins = {0};
    for (size_t i = 0; i < map->layers.count; i++) {
        const struct layer *layer = map->layers.items[i];
        twotri_point offset = layer->style.total.offset;
        canvas = grown_by_image(canvas, layer);
        if (layer->desc.kind == TWOTRI_TILE_LAYER) {
            margins = (struct box){min64(margins.x0, floor64(offset.x)), min64(margins.y0, floor64(offset.y)),
                                   max64(margins.x1, ceil64(offset.x)), max64(margins.y1, ceil64(offset.y))};
        }
    }
    return (twotri_rect){(double)(canvas.x0 + margins.x0), (double)(canvas.y0 + margins.y0),
                         (double)(box_width(canvas) + box_width(margins)),
                         (double)(box_height(canvas) + box_height(margins))};
}
