#include "overlay.h"
#include "cells.h"
#include "cli/drawing.h"
#include "common/text.h"
#include "controls.h"
#include "layer_list.h"
#include "selection.h"

#include <math.h>
#include <string.h>

enum { PHRASE_SIZE = 256 };

static const twotri_color ERROR_PANEL = {150, 32, 40, 240};

PRINTF_LIKE(3, 4) static void append(char *text, size_t size, const char *format, ...) {
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, size - length, format, arguments);
    va_end(arguments);
}

static void describe_view(const struct viewer *viewer, char text[PHRASE_SIZE]) {
    const struct document *document = &viewer->current.document;
    const twotri_view *view = &viewer->view;
    text[0] = '\0';
    if (is_world(&viewer->current)) {
        append(text, PHRASE_SIZE, "world  ");
    } else if (document->level_count > 0) {
        append(text, PHRASE_SIZE, "%.64s (%zu/%zu)  ", twotri_project_level(document->project, document->level)->name,
               document->level + 1, document->level_count);
    }
    append(text, PHRASE_SIZE, view->zoom >= 0.1 ? "%.0f%%" : "%.2g%%", view->zoom * 100);
    if (view->rotation != 0) {
        append(text, PHRASE_SIZE, "  turned %g", view->rotation / DEGREE);
    }
    append(text, PHRASE_SIZE, "  %s%s%s", filter_name(view->filter), view->no_parallax ? "  no parallax" : "",
           viewer->paused ? "  paused" : "");
    const struct options *options = &viewer->current.options;
    append(text, PHRASE_SIZE, "%s", options->objects ? "  objects" : "");
    if (options->collisions) {
        append(text, PHRASE_SIZE, "  %scollisions",
               drawing_fits_collisions(document, view->zoom) ? "" : "zoom in for ");
    }
    size_t warnings = document_count_notes(document, TWOTRI_NOTE_WARNING);
    if (warnings > 0) {
        append(text, PHRASE_SIZE, "  %zu warning%s", warnings, plural(warnings));
    }
}

// In a narrow window the cell matters more than the view, and that more than the hint.
static void add_status_bar(struct hud *hud, const char *cell, const char *view) {
    char left[2 * PHRASE_SIZE];
    char right[2 * PHRASE_SIZE];
    terminal_escape(left, sizeof left, *cell ? cell : "H lists the keys");
    terminal_escape(right, sizeof right, view);
    double top = hud->height - hud_bar_height(hud);
    double right_start = hud->width - HUD_PADDING - hud_measure(hud, right).x;
    bool both_fit = hud_measure(hud, left).x + 3 * HUD_PADDING <= right_start;
    hud_rect(hud, (twotri_rect){0, top, hud->width, hud->height}, HUD_PANEL);
    if (both_fit || *cell) {
        hud_text(hud, (twotri_point){HUD_PADDING, top + HUD_PADDING / 2}, left, *cell ? HUD_TEXT : HUD_DIM_TEXT);
    }
    if (both_fit || !*cell) {
        hud_text(hud, (twotri_point){right_start, top + HUD_PADDING / 2}, right, HUD_DIM_TEXT);
    }
}

static void add_help(struct hud *hud) {
    twotri_point content = {0, 0};
    double keys_width = 0;
    for (const struct key_help *row = viewer_keys; row->keys; row++) {
        keys_width = fmax(keys_width, hud_measure(hud, row->keys).x + 2 * HUD_PADDING);
        content.x = fmax(content.x, hud_measure(hud, row->action).x);
        content.y += hud->line_height + 2;
    }
    content.x += keys_width;
    twotri_rect panel = hud_place_panel(hud, (twotri_point){0.5, 0.5}, content);
    hud_rect(hud, panel, HUD_PANEL);
    twotri_point at = {panel.x + HUD_PADDING, panel.y + HUD_PADDING};
    for (const struct key_help *row = viewer_keys; row->keys; row++) {
        hud_text(hud, at, row->keys, HUD_ACCENT);
        hud_text(hud, (twotri_point){at.x + keys_width, at.y}, row->action, HUD_TEXT);
        at.y += hud->line_height + 2;
    }
}

static void add_message(struct hud *hud, const char *text, twotri_color panel) {
    char safe[VIEWER_TEXT_SIZE];
    terminal_escape(safe, sizeof safe, text);
    hud_label(hud, (twotri_point){0, 0}, safe, panel);
}

static const char *current_error(const struct viewer *viewer, const char *draw_error) {
    if (viewer->notice[0] && viewer->notice_is_error) {
        return viewer->notice;
    }
    return viewer->load_error.code != TWOTRI_OK ? viewer->load_error.message : draw_error;
}

bool viewer_build_overlay(struct viewer *viewer, const char *draw_error, char title[VIEWER_TEXT_SIZE],
                          twotri_error *error) {
    struct hud *hud = &viewer->hud;
    const struct document *front = &viewer->current.document;
    for (; front->next; front = front->next) {
        twotri_sprites_clear(front->sprites);
    }
    twotri_sprites_clear(front->sprites);
    hud_begin(hud, &viewer->view, front->sprites);
    char view[PHRASE_SIZE];
    char cell[PHRASE_SIZE];
    describe_view(viewer, view);
    if (viewer->shows_grid) {
        append(view, sizeof view, viewer_add_grid(viewer) ? "  grid" : "  zoom in for the grid");
    }
    viewer_mark_cell(viewer, cell, sizeof cell);
    viewer_add_selection(viewer);
    add_status_bar(hud, cell, view);
    if (viewer->shows_layers) {
        viewer_add_layer_list(viewer);
    }
    if (viewer->shows_help) {
        add_help(hud);
    }
    const char *trouble = current_error(viewer, draw_error);
    if (trouble || viewer->notice[0]) {
        add_message(hud, trouble ? trouble : viewer->notice, trouble ? ERROR_PANEL : HUD_PANEL);
    }
    snprintf(title, VIEWER_TEXT_SIZE, "%.100s - %s%.160s%s%s%s%s - twotri", text_file_name(viewer->current.path),
             trouble ? "error: " : "", trouble ? trouble : "", trouble ? " - " : "", view, *cell ? " - " : "", cell);
    return hud_end(hud, error);
}
