#include "cells.h"
#include "cli/drawing.h"
#include "common/rect.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_GRID_CELLS = 60000 };

static const double SMALLEST_GRID_CELL = 8; // window units
static const twotri_color GRID_COLOR = {255, 255, 255, 88};

static bool is_in_map(const twotri_map *map, twotri_cell cell) {
    const twotri_map_desc *desc = twotri_map_describe(map);
    return desc->infinite || (cell.x >= 0 && cell.y >= 0 && cell.x < desc->width && cell.y < desc->height);
}

static void add_edge(struct viewer *viewer, const twotri_view *view, twotri_point from, twotri_point to, int pixels,
                     twotri_color color) {
    from = twotri_view_map_to_screen(view, from);
    to = twotri_view_map_to_screen(view, to);
    if (fmax(from.x, to.x) >= -1 && fmin(from.x, to.x) <= viewer->hud.width + 1 && fmax(from.y, to.y) >= -1 &&
        fmin(from.y, to.y) <= viewer->hud.height + 1) {
        hud_line(&viewer->hud, from, to, pixels, color);
    }
}

// A cell draws half of its edges and leaves the others to its neighbours, where it has them.
static void add_cell_edges(struct viewer *viewer, const twotri_map *map, const twotri_view *view, twotri_cell cell) {
    twotri_point corners[6];
    size_t count = twotri_map_cell_outline(map, TWOTRI_NO_LAYER, cell, corners);
    twotri_point center = twotri_map_cell_center(map, TWOTRI_NO_LAYER, cell);
    for (size_t i = 0; i < count; i++) {
        twotri_point from = corners[i];
        twotri_point to = corners[(i + 1) % count];
        twotri_point across = {from.x + to.x - center.x, from.y + to.y - center.y};
        if (i < count / 2 || !is_in_map(map, twotri_map_cell_at(map, TWOTRI_NO_LAYER, across))) {
            add_edge(viewer, view, from, to, 1, GRID_COLOR);
        }
    }
}

static bool add_grid(struct viewer *viewer, const twotri_map *map, const twotri_view *view, twotri_rect visible) {
    const twotri_map_desc *desc = twotri_map_describe(map);
    if (fmin(desc->cell_width, desc->cell_height) * viewer->view.zoom < SMALLEST_GRID_CELL) {
        return false;
    }
    twotri_cell *cells = calloc(MOST_GRID_CELLS, sizeof *cells);
    size_t count = cells ? twotri_map_cells_touching(map, TWOTRI_NO_LAYER, visible, cells, MOST_GRID_CELLS) : 0;
    bool whole = cells && count <= MOST_GRID_CELLS;
    for (size_t i = 0; whole && i < count; i++) {
        if (is_in_map(map, cells[i])) {
            add_cell_edges(viewer, map, view, cells[i]);
        }
    }
    free(cells);
    return whole;
}

bool viewer_add_grid(struct viewer *viewer) {
    bool whole = true;
    for (struct document *part = &viewer->current.document; part; part = part->next) {
        twotri_view view = drawing_view(part, &viewer->view);
        twotri_rect visible =
            rect_through((twotri_rect){0, 0, viewer->hud.width, viewer->hud.height}, &view, twotri_view_screen_to_map);
        whole = (!rects_meet(visible, part->reach) || add_grid(viewer, part->map, &view, visible)) && whole;
    }
    return whole;
}

static void outline_cell(struct viewer *viewer, const twotri_map *map, const twotri_view *view, int layer,
                         twotri_cell cell) {
    twotri_view still = *view;
    still.no_parallax = true;
    twotri_point shift = twotri_map_layer_shift(map, layer, view);
    twotri_point offset = twotri_map_layer_shift(map, layer, &still);
    twotri_point corners[6];
    size_t count = twotri_map_cell_outline(map, layer, cell, corners);
    for (size_t i = 0; i < count; i++) { // The outline has the layer's offset, but not its parallax.
        corners[i].x += shift.x - offset.x;
        corners[i].y += shift.y - offset.y;
    }
    for (size_t i = 0; i < count; i++) {
        add_edge(viewer, view, corners[i], corners[(i + 1) % count], 2, HUD_ACCENT);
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

struct document *viewer_map_at_pointer(struct viewer *viewer) {
    struct document *drawn = NULL;
    struct document *under = &viewer->current.document;
    for (struct document *part = under; part && viewer->current.document.next; part = part->next) {
        twotri_view view = drawing_view(part, &viewer->view);
        twotri_rect point = rect_around(twotri_view_screen_to_map(&view, viewer->mouse), 0);
        twotri_hit hit;
        under = rects_meet(point, twotri_map_canvas(part->map)) ? part : under;
        drawn = twotri_map_pick(part->map, &view, viewer->mouse, &hit) ? part : drawn;
    }
    return drawn ? drawn : under;
}

void viewer_mark_cell(struct viewer *viewer, char *text, size_t size) {
    text[0] = '\0';
    if (!viewer->has_mouse || !twotri_view_contains(&viewer->view, viewer->mouse)) {
        return;
    }
    struct document *part = viewer_map_at_pointer(viewer);
    const twotri_map *map = part->map;
    twotri_view view = drawing_view(part, &viewer->view);
    twotri_hit hit = {0};
    bool picked = twotri_map_pick(map, &view, viewer->mouse, &hit);
    bool in_cell = picked && twotri_map_layer(map, hit.layer)->kind == TWOTRI_TILE_LAYER;
    twotri_point point = twotri_view_screen_to_map(&view, viewer->mouse);
    twotri_cell cell =
        in_cell ? (twotri_cell){hit.block.x, hit.block.y} : twotri_map_cell_at(map, TWOTRI_NO_LAYER, point);
    if (!picked && !is_in_map(map, cell)) {
        return;
    }
    outline_cell(viewer, map, &view, in_cell ? hit.layer : TWOTRI_NO_LAYER, cell);
    size_t length = (size_t)snprintf(text, size, "%.64s%scell %d, %d%s", part->place ? part->place->name : "",
                                     part->place ? "  " : "", cell.x, cell.y, picked ? "" : "  empty");
    if (picked) {
        describe_hit(map, &hit, text + length, size - length);
    }
}
