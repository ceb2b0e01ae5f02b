#include "selection.h"
#include "cells.h"
#include "cli/drawing.h"
#include "cli/objects.h"
#include "properties.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_ROWS = 64, NAME_SIZE = 32, VALUE_SIZE = 48 };

struct panel {
    struct {
        char name[NAME_SIZE], value[VALUE_SIZE];
        int depth;
        bool is_default;
    } rows[MOST_ROWS];
    size_t count; ///< May be more than are kept.
};

// A layer's shapes are drawn over its tiles.
static bool pick(const struct viewer *viewer, struct document *part, twotri_hit *hit) {
    twotri_view view = drawing_view(part, &viewer->view);
    bool picked = twotri_map_pick(part->map, &view, viewer->mouse, hit);
    for (size_t i = view.layer_count, index; viewer->current.options.objects && i-- > 0;) {
        if (objects_pick(part->map, view.layers[i], &view, viewer->mouse, &index)) {
            *hit = (twotri_hit){.layer = view.layers[i], .object = index};
            return true;
        }
        if (picked && view.layers[i] == hit->layer) {
            break;
        }
    }
    return picked;
}

static void print_row(void *user, const struct property_row *row) {
    (void)user;
    terminal_line(stdout, "%*s%s:%s%s%s", 2 * row->depth, "", row->name, *row->value ? " " : "", row->value,
                  row->is_default ? " (default)" : "");
}

void viewer_select(struct viewer *viewer) {
    struct open_map *opened = &viewer->current;
    opened->selected_map = NULL;
    viewer->panel_on_right = viewer->mouse.x < viewer->hud.width / 2;
    for (struct document *part = &opened->document; part; part = part->next) {
        twotri_hit hit;
        if (pick(viewer, part, &hit)) {
            opened->selected_map = part;
            opened->selection = hit;
        }
    }
    if (opened->selected_map) {
        properties_list(opened->selected_map->map, &opened->selection, print_row, NULL);
        fflush(stdout);
    }
}

static void keep_row(void *user, const struct property_row *row) {
    struct panel *panel = user;
    if (panel->count < MOST_ROWS) {
        terminal_escape(panel->rows[panel->count].name, NAME_SIZE, row->name);
        terminal_escape(panel->rows[panel->count].value, VALUE_SIZE, row->value);
        panel->rows[panel->count].depth = row->depth;
        panel->rows[panel->count].is_default = row->is_default;
    }
    panel->count++;
}

static void add_panel(struct hud *hud, const struct panel *panel, bool on_right) {
    static const char more[] = "the terminal has the rest";
    double row_height = hud->line_height + 2;
    size_t room = (size_t)fmin(fmax((hud->height - hud_bar_height(hud) - 4 * HUD_PADDING) / row_height, 2), MOST_ROWS);
    bool cut = panel->count > room;
    size_t count = cut ? room - 1 : panel->count;
    double names = 0;
    double values = 0;
    for (size_t i = 0; i < count; i++) {
        names = fmax(names, (panel->rows[i].depth + 2) * HUD_PADDING + hud_measure(hud, panel->rows[i].name).x);
        values = fmax(values, hud_measure(hud, panel->rows[i].value).x);
    }
    twotri_point content = {fmax(names + values, cut ? hud_measure(hud, more).x : 0),
                            (double)(count + cut) * row_height};
    twotri_rect rect = hud_place_panel(hud, (twotri_point){on_right, 1}, content);
    rect.y -= hud_bar_height(hud);
    hud_rect(hud, rect, HUD_PANEL);
    twotri_point at = {rect.x + HUD_PADDING, rect.y + HUD_PADDING};
    for (size_t i = 0; i < count; i++) {
        hud_text(hud, (twotri_point){at.x + panel->rows[i].depth * HUD_PADDING, at.y}, panel->rows[i].name,
                 panel->rows[i].depth == 0 ? HUD_ACCENT : HUD_DIM_TEXT);
        hud_text(hud, (twotri_point){at.x + names, at.y}, panel->rows[i].value,
                 panel->rows[i].is_default ? HUD_DIM_TEXT : HUD_TEXT);
        at.y += row_height;
    }
    hud_text(hud, at, cut ? more : "", HUD_DIM_TEXT);
}

static void outline_object(struct viewer *viewer, const twotri_map *map, const twotri_view *view, int layer,
                           const twotri_object *object) {
    size_t count = twotri_map_object_outline(map, layer, object, NULL, 0);
    twotri_point *points = calloc(count + 1, sizeof *points);
    if (points) {
        twotri_map_object_outline(map, layer, object, points, count);
        viewer_highlight(viewer, view, parallax_shift(map, layer, view), points, count,
                         object->shape != TWOTRI_SHAPE_POLYLINE);
    }
    free(points);
}

void viewer_add_selection(struct viewer *viewer) {
    struct document *part = viewer->current.selected_map;
    const twotri_hit *hit = &viewer->current.selection;
    if (!part) {
        return;
    }
    twotri_view view = drawing_view(part, &viewer->view);
    const twotri_object *object = twotri_map_object(part->map, hit->layer, hit->object);
    if (object) {
        outline_object(viewer, part->map, &view, hit->layer, object);
    } else if (hit->block.tile) {
        viewer_highlight_cell(viewer, part->map, &view, hit->layer, (twotri_cell){hit->block.x, hit->block.y});
    }
    struct panel panel = {.count = 0};
    properties_list(part->map, hit, keep_row, &panel);
    add_panel(&viewer->hud, &panel, viewer->panel_on_right);
}
