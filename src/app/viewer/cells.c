#include "cells.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_GRID_CELLS = 60000 };

static const double SMALLEST_GRID_CELL = 8; // window units
static const twotri_color GRID_COLOR = {255, 255, 255, 88};

static bool is_in_map(const twotri_map *map, twotri_cell cell) {
    const twotri_map_desc *desc = twotri_map_describe(map);
    return desc->infinite || (cell.x >= 0 && cell.y >= 0 && cell.x < desc->width && cell.y < desc->height);
}

static twotri_rect visible_rect(const struct viewer *viewer) {
    const twotri_view *view = &viewer->view;
    twotri_point reach = {0, 0};
    for (int side = 0; side < 2; side++) {
        twotri_point corner = twotri_view_screen_to_map(view, (twotri_point){side * viewer->hud.width, 0});
        reach.x = fmax(reach.x, fabs(corner.x - view->center_x));
        reach.y = fmax(reach.y, fabs(corner.y - view->center_y));
    }
    return (twotri_rect){view->center_x - reach.x, view->center_y - reach.y, 2 * reach.x, 2 * reach.y};
}

static void add_edge(struct viewer *viewer, twotri_point from, twotri_point to, int pixels, twotri_color color) {
    from = twotri_view_map_to_screen(&viewer->view, from);
    to = twotri_view_map_to_screen(&viewer->view, to);
    if (fmax(from.x, to.x) >= -1 && fmin(from.x, to.x) <= viewer->hud.width + 1 && fmax(from.y, to.y) >= -1 &&
        fmin(from.y, to.y) <= viewer->hud.height + 1) {
        hud_line(&viewer->hud, from, to, pixels, color);
    }
}

// A cell draws half of its edges and leaves the others to its neighbours, where it has them.
static void add_cell_edges(struct viewer *viewer, twotri_cell cell) {
    const twotri_map *map = viewer->current.document.map;
    twotri_point corners[6];
    size_t count = twotri_map_cell_outline(map, TWOTRI_NO_LAYER, cell, corners);
    twotri_point center = twotri_map_cell_center(map, TWOTRI_NO_LAYER, cell);
    for (size_t i = 0; i < count; i++) {
        twotri_point from = corners[i];
        twotri_point to = corners[(i + 1) % count];
        twotri_point across = {from.x + to.x - center.x, from.y + to.y - center.y};
        if (i < count / 2 || !is_in_map(map, twotri_map_cell_at(map, TWOTRI_NO_LAYER, across))) {
            add_edge(viewer, from, to, 1, GRID_COLOR);
        }
    }
}

bool viewer_add_grid(struct viewer *viewer) {
    const twotri_map *map = viewer->current.document.map;
    const twotri_map_desc *desc = twotri_map_describe(map);
    if (fmin(desc->cell_width, desc->cell_height) * viewer->view.zoom < SMALLEST_GRID_CELL) {
        return false;
    }
    twotri_cell *cells = calloc(MOST_GRID_CELLS, sizeof *cells);
    size_t count =
        cells ? twotri_map_cells_touching(map, TWOTRI_NO_LAYER, visible_rect(viewer), cells, MOST_GRID_CELLS) : 0;
    bool whole = cells && count <= MOST_GRID_CELLS;
    for (size_t i = 0; whole && i < count; i++) {
        if (is_in_map(map, cells[i])) {
            add_cell_edges(viewer, cells[i]);
        }
    }
    free(cells);
    return whole;
}

static void outline_cell(struct viewer *viewer, int layer, twotri_cell cell) {
    const twotri_map *map = viewer->current.document.map;
    twotri_view still = viewer->view;
    still.no_parallax = true;
    twotri_point shift = twotri_map_layer_shift(map, layer, &viewer->view);
    twotri_point offset = twotri_map_layer_shift(map, layer, &still);
    twotri_point corners[6];
    size_t count = twotri_map_cell_outline(map, layer, cell, corners);
    for (size_t i = 0; i < count; i++) { // The outline has the layer's offset, but not its parallax.
        corners[i].x += shift.x - offset.x;
        corners[i].y += shift.y - offset.y;
    }
    for (size_t i = 0; i < count; i++) {
        add_edge(viewer, corners[i], corners[(i + 1) % count], 2, HUD_ACCENT);
    }
}

static void describe_hit(const twotri_map *map, const twotri_hit *hit, char *text, size_t size) {
    const char *layer = twotri_map_layer(map, hit->layer)->name;
    twotri_tile tile = hit->block.tile;
    uint32_t id = 0;
    const twotri_tileset *tileset = twotri_map_find_tile(map, tile, &id);
    if (!tileset) {
        snprintf(text, size, "  image in %s", layer);
        return;
    }
    char object[32] = "";
    if (twotri_map_object(map, hit->layer, hit->object)) {
        snprintf(object, sizeof object, "  object %d", twotri_map_object(map, hit->layer, hit->object)->id);
    }
    snprintf(text, size, "%s  tile %u (%s %u%s%s%s%s) in %s", object, tile & TWOTRI_TILE_ID_MASK,
             twotri_tileset_describe(tileset)->name, id, tile & ~TWOTRI_TILE_ID_MASK ? ", flipped" : "",
             tile & TWOTRI_FLIP_X ? " x" : "", tile & TWOTRI_FLIP_Y ? " y" : "",
             tile & TWOTRI_FLIP_DIAGONAL ? " d" : "", layer);
}

void viewer_mark_cell(struct viewer *viewer, char *text, size_t size) {
    const twotri_map *map = viewer->current.document.map;
    text[0] = '\0';
    if (!viewer->has_mouse || !twotri_view_contains(&viewer->view, viewer->mouse)) {
        return;
    }
    twotri_hit hit = {0};
    bool picked = twotri_map_pick(map, &viewer->view, viewer->mouse, &hit);
    bool in_cell = picked && twotri_map_layer(map, hit.layer)->kind == TWOTRI_TILE_LAYER;
    twotri_point point = twotri_view_screen_to_map(&viewer->view, viewer->mouse);
    twotri_cell cell =
        in_cell ? (twotri_cell){hit.block.x, hit.block.y} : twotri_map_cell_at(map, TWOTRI_NO_LAYER, point);
    if (!picked && !is_in_map(map, cell)) {
        return;
    }
    outline_cell(viewer, in_cell ? hit.layer : TWOTRI_NO_LAYER, cell);
    size_t length = (size_t)snprintf(text, size, "cell %d, %d%s", cell.x, cell.y, picked ? "" : "  empty");
    if (picked) {
        describe_hit(map, &hit, text + length, size - length);
    }
}
