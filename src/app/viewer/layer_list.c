#include "layer_list.h"

#include <math.h>

enum { LONGEST_NAME = 48, LONGEST_ROW = 64, ROWS_A_NOTCH = 3 };

struct list_layout {
    twotri_rect panel;
    size_t first, rows;
    double row_height;
    bool scrolls; ///< Then a last row says so.
};

// The list is front first.
static struct document *find_row(const struct document *document, size_t row, size_t *position) {
    *position = document_count_layers(document) - 1 - row;
    return document_find_layer(document, position);
}

static void name_row(const struct document *document, size_t row, char text[LONGEST_NAME]) {
    size_t position;
    const struct document *part = find_row(document, row, &position);
    const char *name = document_layer(part, position)->name;
    terminal_escape(text, LONGEST_NAME, *name ? name : "(no name)");
}

static double name_indent(const struct hud *hud) {
    return hud_measure(hud, "0").x + hud->line_height + HUD_PADDING;
}

static struct list_layout lay_out(const struct viewer *viewer) {
    const struct hud *hud = &viewer->hud;
    const struct document *document = &viewer->current.document;
    struct list_layout layout = {.rows = document_count_layers(document), .row_height = hud->line_height + 2};
    size_t room = (size_t)fmax((hud->height - 8 * HUD_PADDING) / layout.row_height - 2, 1);
    layout.scrolls = layout.rows > room;
    if (layout.scrolls) {
        layout.rows = room;
    }
    size_t last_first = document_count_layers(document) - layout.rows;
    layout.first = viewer->first_listed_layer < last_first ? viewer->first_listed_layer : last_first;
    double width = layout.scrolls ? hud_measure(hud, "scroll for more").x : 0;
    for (size_t row = layout.first; row < layout.first + layout.rows; row++) {
        char name[LONGEST_NAME];
        name_row(document, row, name);
        width = fmax(width, hud_measure(hud, name).x);
    }
    twotri_point content = {name_indent(hud) + width, (double)(layout.rows + layout.scrolls) * layout.row_height};
    layout.panel = hud_place_panel(hud, (twotri_point){1, 0}, content);
    return layout;
}

static void add_row(struct viewer *viewer, size_t row, twotri_point at) {
    struct hud *hud = &viewer->hud;
    const struct document *document = &viewer->current.document;
    size_t position;
    const struct document *part = find_row(document, row, &position);
    bool shown = part->shown[position];
    if (row < 10) {
        hud_text(hud, at, (char[]){(char)('0' + (row + 1) % 10), '\0'}, HUD_DIM_TEXT);
    }
    double side = hud->line_height / 2;
    twotri_rect checkbox = {at.x + name_indent(hud) - side - HUD_PADDING, at.y + side / 2, side, side};
    hud_rect(hud, checkbox, shown ? HUD_ACCENT : (twotri_color){70, 75, 86, 255});
    char name[LONGEST_NAME];
    name_row(document, row, name);
    hud_text(hud, (twotri_point){at.x + name_indent(hud), at.y}, name, shown ? HUD_TEXT : HUD_DIM_TEXT);
}

void viewer_add_layer_list(struct viewer *viewer) {
    struct list_layout layout = lay_out(viewer);
    hud_rect(&viewer->hud, layout.panel, HUD_PANEL);
    twotri_point at = {layout.panel.x + HUD_PADDING, layout.panel.y + HUD_PADDING};
    for (size_t i = 0; i < layout.rows; i++) {
        add_row(viewer, layout.first + i, at);
        at.y += layout.row_height;
    }
    if (layout.scrolls) {
        hud_text(&viewer->hud, (twotri_point){at.x + name_indent(&viewer->hud), at.y}, "scroll for more", HUD_DIM_TEXT);
    }
}

bool viewer_point_at_layer_list(struct viewer *viewer, const struct input *input) {
    if (!viewer->shows_layers || !input->has_mouse) {
        return false;
    }
    struct list_layout layout = lay_out(viewer);
    twotri_point inside = {input->mouse.x - layout.panel.x, input->mouse.y - layout.panel.y};
    if (inside.x < 0 || inside.y < 0 || inside.x >= layout.panel.width || inside.y >= layout.panel.height) {
        return false;
    }
    double row = floor((inside.y - HUD_PADDING) / layout.row_height);
    if (input->clicked && row >= 0 && row < (double)layout.rows) {
        viewer_toggle_layer(viewer, layout.first + (size_t)row);
    }
    viewer->first_listed_layer = (size_t)fmax(round((double)layout.first - input->wheel * ROWS_A_NOTCH), 0);
    return true;
}

void viewer_toggle_layer(struct viewer *viewer, size_t row) {
    struct document *document = &viewer->current.document;
    if (row >= document_count_layers(document)) {
        return;
    }
    size_t position;
    struct document *part = find_row(document, row, &position);
    bool shown = part->shown[position] = !part->shown[position];
    if (is_world(&viewer->current)) {
        document_switch_layers(document, document_layer(part, position)->name, SIZE_MAX, shown);
    }
    if (!viewer->shows_layers) {
        char name[LONGEST_NAME];
        char text[LONGEST_ROW];
        name_row(document, row, name);
        snprintf(text, sizeof text, "%s: %s", name, shown ? "shown" : "hidden");
        viewer_notify(viewer, false, text);
    }
}
