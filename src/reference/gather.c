#include "gather.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct lattice tti_ref_lattice(const struct plane *plane, int density) {
    const struct lattice *pixels = &plane->pixels;
    double inset = 0.5 / density - 0.5;
    return (struct lattice){pixels->x + inset * (pixels->cosine + pixels->sine),
                            pixels->y + inset * (pixels->cosine - pixels->sine), pixels->cosine / density,
                            pixels->sine / density};
}

struct box tti_ref_region(const struct plane *plane, struct window window, double margin) {
    struct lattice lattice = tti_ref_lattice(plane, window.density);
    struct box box = tti_ref_empty_box();
    for (int corner = 0; corner < 4; corner++) {
        twotri_point point = tti_ref_sample_point(&lattice, (corner & 1) ? window.right - 1 : window.left,
                                                  (corner & 2) ? window.bottom - 1 : window.top);
        tti_ref_extend(&box, point.x, point.y);
    }
    double spare = margin * (fabs(plane->pixels.cosine) + fabs(plane->pixels.sine));
    return (struct box){box.left - spare, box.top - spare, box.right + spare, box.bottom + spare};
}

static bool touches(struct box a, struct box b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static bool is_repeated(const struct plane *plane, const struct quad *quad) {
    return quad->order.band == BAND_LOOSE_TILES && (plane->desc->wrap_x || plane->desc->wrap_y);
}

struct window tti_ref_map_pixels(const struct painter *painter, struct window block) {
    struct box box = tti_ref_region(&painter->picture, block, 1);
    return (struct window){(int64_t)floor(box.left), (int64_t)floor(box.top), (int64_t)floor(box.right) + 1,
                           (int64_t)floor(box.bottom) + 1, 1};
}

bool tti_ref_is_cut(const struct plane *plane, const struct quad *quad, twotri_point point, double margin) {
    const struct box *clip = &plane->clip;
    return plane->clipped && !quad->order.queued &&
           (point.x < clip->left - margin || point.x >= clip->right + margin || point.y < clip->top - margin ||
            point.y >= clip->bottom + margin);
}

void tti_ref_enter_block(struct painter *painter, struct window block) {
    for (size_t index = 0; index < painter->planes.count; index++) {
        struct plane *plane = (struct plane *)painter->planes.items + index;
        struct box region =
            tti_ref_region(plane, index < painter->magnified ? tti_ref_map_pixels(painter, block) : block, 1);
        plane->nearby.count = 0;
        for (size_t i = 0; i < plane->quads.count; i++) {
            const struct quad *quad = (const struct quad *)plane->quads.items + i;
            if (touches(quad->bounds, region) || is_repeated(plane, quad)) {
                tti_ref_append(&painter->memory, &plane->nearby, quad, sizeof *quad);
            }
        }
        if (plane->nearby.count > 1) {
            qsort(plane->nearby.items, plane->nearby.count, sizeof(struct quad), tti_ref_compare_order);
        }
    }
}

/// The first and last column and row whose block at height `z` may touch the region, before they wrap.
static struct box cells_near(const struct plane *plane, struct box region, int32_t z) {
    twotri_point origin = {plane->origin.x, plane->origin.y + (double)z * plane->grid.map->elevation_step};
    struct box anchors = {origin.x + region.left - plane->reach.right, origin.y + region.top - plane->reach.bottom,
                          origin.x + region.right - plane->reach.left, origin.y + region.bottom - plane->reach.top};
    struct box cells = tti_ref_cells_anchored_in(&plane->grid, anchors);
    if (!plane->desc->wrap_x) {
        cells.left = fmax(cells.left, plane->used.left);
        cells.right = fmin(cells.right, plane->used.right);
    }
    if (!plane->desc->wrap_y) {
        cells.top = fmax(cells.top, plane->used.top);
        cells.bottom = fmin(cells.bottom, plane->used.bottom);
    }
    return cells;
}

static double cell_count(struct box cells) {
    bool empty = cells.left > cells.right || cells.top > cells.bottom;
    return empty ? 0 : (cells.right - cells.left + 1) * (cells.bottom - cells.top + 1);
}

double tti_ref_cells_to_visit(const struct plane *plane, struct box region) {
    double count = 0;
    for (size_t i = 0; i < plane->heights.count; i++) {
        count += cell_count(cells_near(plane, region, ((const int32_t *)plane->heights.items)[i]));
    }
    return count;
}

static struct order order_of_block(const struct grid *grid, int64_t x, int64_t y, int32_t z) {
    const twotri_map_desc *map = grid->map;
    bool in_rows = map->orientation == TWOTRI_ORTHOGONAL || map->orientation == TWOTRI_OBLIQUE;
    twotri_render_order order = in_rows ? map->render_order : TWOTRI_RIGHT_DOWN;
    double foot = in_rows ? (double)(y + 1) * grid->cell.y : tti_ref_anchor(grid, x, y).y;
    return (struct order){
        .foot = order == TWOTRI_RIGHT_UP || order == TWOTRI_LEFT_UP ? -foot : foot,
        .z = z,
        .sequence = (double)(order == TWOTRI_LEFT_DOWN || order == TWOTRI_LEFT_UP ? -x : x),
    };
}

static int32_t stored_at(int64_t cell, bool wraps, double extent) {
    int64_t period = (int64_t)extent;
    return (int32_t)(wraps ? (cell % period + period) % period : cell);
}

static void gather_block(struct painter *painter, const struct plane *plane, struct box region, int64_t x, int64_t y,
                         int32_t z) {
    const twotri_map *map = painter->snapshot.map;
    int32_t column = stored_at(x, plane->desc->wrap_x, plane->grid.extent.x);
    int32_t row = stored_at(y, plane->desc->wrap_y, plane->grid.extent.y);
    twotri_tile tile = twotri_map_block(map, plane->layer, column, row, z);
    if (tile == 0) {
        return;
    }
    struct snapshot snapshot = painter->snapshot;
    snapshot.phase = twotri_map_phase(map, plane->layer, column, row);
    struct quad quad;
    if (!tti_ref_cell_quad(snapshot, &plane->grid, tile, &quad)) {
        return;
    }
    twotri_point anchor = tti_ref_anchor(&plane->grid, x, y);
    tti_ref_move(&quad, anchor.x - plane->origin.x,
                 anchor.y - (double)z * plane->grid.map->elevation_step - plane->origin.y);
    if (touches(quad.bounds, region)) {
        memcpy(quad.tint, plane->tint, sizeof quad.tint);
        tti_ref_tint(quad.tint, twotri_map_tint(map, plane->layer, column, row));
        quad.blend = plane->desc->blend;
        quad.order = order_of_block(&plane->grid, x, y, z);
        tti_ref_append(&painter->memory, &painter->quads, &quad, sizeof quad);
    }
}

static void gather_height(struct painter *painter, const struct plane *plane, struct box region, int32_t z) {
    struct box cells = cells_near(plane, region, z);
    if (cell_count(cells) == 0) {
        return;
    }
    for (int64_t y = (int64_t)cells.top; y <= (int64_t)cells.bottom; y++) {
        for (int64_t x = (int64_t)cells.left; x <= (int64_t)cells.right; x++) {
            gather_block(painter, plane, region, x, y, z);
        }
    }
}

/// A loose tile on a layer that wraps has a copy in every period.
static void gather_copies(struct painter *painter, const struct plane *plane, struct box region,
                          const struct quad *quad) {
    twotri_point period = {plane->grid.extent.x * plane->grid.cell.x, plane->grid.extent.y * plane->grid.cell.y};
    struct box copies = {0};
    if (plane->desc->wrap_x) {
        copies.left = ceil((region.left - quad->bounds.right) / period.x);
        copies.right = floor((region.right - quad->bounds.left) / period.x);
    }
    if (plane->desc->wrap_y) {
        copies.top = ceil((region.top - quad->bounds.bottom) / period.y);
        copies.bottom = floor((region.bottom - quad->bounds.top) / period.y);
    }
    for (int64_t y = (int64_t)copies.top; y <= (int64_t)copies.bottom; y++) {
        for (int64_t x = (int64_t)copies.left; x <= (int64_t)copies.right; x++) {
            struct quad copy = *quad;
            tti_ref_move(&copy, (double)x * period.x, (double)y * period.y);
            copy.order.z = (double)y;
            copy.order.sequence = (double)x;
            if (touches(copy.bounds, region)) {
                tti_ref_append(&painter->memory, &painter->quads, &copy, sizeof copy);
            }
        }
    }
}

void tti_ref_gather(struct painter *painter, const struct plane *plane, struct box region) {
    painter->quads.count = 0;
    for (size_t i = 0; i < plane->heights.count; i++) {
        gather_height(painter, plane, region, ((const int32_t *)plane->heights.items)[i]);
    }
    for (size_t i = 0; i < plane->nearby.count; i++) {
        const struct quad *quad = (const struct quad *)plane->nearby.items + i;
        if (is_repeated(plane, quad)) {
            gather_copies(painter, plane, region, quad);
        } else if (touches(quad->bounds, region)) {
            tti_ref_append(&painter->memory, &painter->quads, quad, sizeof *quad);
        }
    }
    if (painter->quads.count > 1) {
        qsort(painter->quads.items, painter->quads.count, sizeof(struct quad), tti_ref_compare_order);
    }
}
