#include "cells.h"
#include "cli/drawing.h"
#include "cli/pen.h"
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

// A cell draws half of its edges and leaves the others to its neighbours, where it has them.
static void add_cell_edges(struct hud *hud, const twotri_map *map, const twotri_view *view, twotri_cell cell) {
    twotri_point corners[7];
    twotri_point on_screen[7];
    size_t count = twotri_map_cell_outline(map, TWOTRI_NO_LAYER, cell, corners);
    twotri_point center = twotri_map_cell_center(map, TWOTRI_NO_LAYER, cell);
    corners[count] = corners[0];
    twotri_rect box = {0};
    for (size_t i = 0; i <= count; i++) {
        on_screen[i] = twotri_view_map_to_screen(view, corners[i]);
        box = rect_union(box, rect_around(on_screen[i], 2));
    }
    if (!rects_meet(box, (twotri_rect){0, 0, hud->width, hud->height})) {
        return;
    }
    hud_line(hud, on_screen, count / 2 + 1, false, 1, GRID_COLOR);
    for (size_t i = count / 2; i < count; i++) {
        twotri_point across = {corners[i].x + corners[i + 1].x - center.x, corners[i].y + corners[i + 1].y - center.y};
        if (!is_in_map(map, twotri_map_cell_at(map, TWOTRI_NO_LAYER, across))) {
            hud_line(hud, on_screen + i, 2, false, 1, GRID_COLOR);
        }
    }
}

static void add_line(struct hud *hud, const twotri_map *map, const twotri_view *view, twotri_cell from,
                     twotri_cell to) {
    twotri_point corners[2][6];
    twotri_map_cell_outline(map, TWOTRI_NO_LAYER, from, corners[0]);
    twotri_map_cell_outline(map, TWOTRI_NO_LAYER, to, corners[1]);
    twotri_point ends[] = {twotri_view_map_to_screen(view, corners[0][0]),
                           twotri_view_map_to_screen(view, corners[1][0])};
    hud_line(hud, ends, 2, false, 1, GRID_COLOR);
}

// Where rows and columns are straight, one line does for each.
static bool add_straight_grid(struct hud *hud, const twotri_map *map, const twotri_view *view, twotri_rect visible) {
    const twotri_map_desc *desc = twotri_map_describe(map);
    twotri_rect cells = {0};
    for (int i = 0; i < 4; i++) {
        twotri_point corner = {visible.x + (i & 1 ? visible.width : 0), visible.y + (i & 2 ? visible.height : 0)};
        twotri_cell cell = twotri_map_cell_at(map, TWOTRI_NO_LAYER, corner);
        cells = rect_union(cells, (twotri_rect){cell.x, cell.y, 1, 1});
    }
    double least = desc->infinite ? -TWOTRI_MAX_CELL : 0;
    twotri_cell first = {(int32_t)fmax(cells.x, least), (int32_t)fmax(cells.y, least)};
    twotri_cell end = {(int32_t)fmin(cells.x + cells.width, desc->infinite ? TWOTRI_MAX_CELL : desc->width),
                       (int32_t)fmin(cells.y + cells.height, desc->infinite ? TWOTRI_MAX_CELL : desc->height)};
    if (first.x >= end.x || first.y >= end.y) {
        return true;
    }
    if ((double)end.x - first.x + end.y - first.y > MOST_GRID_CELLS) {
        return false;
    }
    for (int32_t x = first.x; x <= end.x; x++) {
        add_line(hud, map, view, (twotri_cell){x, first.y}, (twotri_cell){x, end.y});
    }
    for (int32_t y = first.y; y <= end.y; y++) {
        add_line(hud, map, view, (twotri_cell){first.x, y}, (twotri_cell){end.x, y});
    }
    return true;
}

static bool add_grid(struct viewer *viewer, const twotri_map *map, const twotri_view *view, twotri_rect visible) {
    const twotri_map_desc *desc = twotri_map_describe(map);
    if (fmin(desc->cell_width, desc->cell_height) * viewer->view.zoom < SMALLEST_GRID_CELL) {
        return false;
    }
    if (desc->orientation != TWOTRI_STAGGERED && desc->orientation != TWOTRI_HEXAGONAL) {
        return add_straight_grid(&viewer->hud, map, view, visible);
    }
    twotri_cell *cells = calloc(MOST_GRID_CELLS, sizeof *cells);
    size_t count = cells ? twotri_map_cells_touching(map, TWOTRI_NO_LAYER, visible, cells, MOST_GRID_CELLS) : 0;
    bool whole = cells && count <= MOST_GRID_CELLS;
    for (size_t i = 0; whole && i < count; i++) {
        if (is_in_map(map, cells[i])) {
            add_cell_edges(&viewer->hud, map, view, cells[i]);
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

void viewer_highlight(struct viewer *viewer, const twotri_view *view, twotri_point shift, twotri_point *points,
                      size_t count, bool closed) {
    for (size_t i = 0; i < count; i++) {
        points[i] = twotri_view_map_to_screen(view, (twotri_point){points[i].x + shift.x, points[i].y + shift.y});
    }
    hud_line(&viewer->hud, points, count, closed, count == 1 ? 6 : 2, HUD_ACCENT);
}

void viewer_highlight_cell(struct viewer *viewer, const twotri_map *map, const twotri_view *view, int layer,
                           twotri_cell cell) {
    twotri_point corners[6];
    size_t count = twotri_map_cell_outline(map, layer, cell, corners);
    viewer_highlight(viewer, view, parallax_shift(map, layer, view), corners, count, true);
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

// In a world, the frontmost map that is drawn or lies at the pointer, or else the first.
static struct document *map_at_pointer(struct viewer *viewer) {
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
    struct document *part = map_at_pointer(viewer);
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
    viewer_highlight_cell(viewer, map, &view, in_cell ? hit.layer : TWOTRI_NO_LAYER, cell);
    size_t length = (size_t)snprintf(text, size, "%.64s%scell %d, %d%s", part->place ? part->place->name : "",
                                     part->place ? "  " : "", cell.x, cell.y, picked ? "" : "  empty");
    if (picked) {
        describe_hit(map, &hit, text + length, size - length);
    }
}
