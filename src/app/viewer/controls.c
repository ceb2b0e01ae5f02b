#include "controls.h"
#include "cli/drawing.h"
#include "common/camera.h"
#include "common/text.h"
#include "fit.h"
#include "layer_list.h"
#include "open_map.h"
#include "selection.h"

#include <math.h>
#include <string.h>

enum { TURN_DEGREES = 15, LONGEST_STEM = 160 };

const struct key_help viewer_keys[] = {
    {"drag, arrows", "pan"},
    {"wheel, + -", "zoom"},
    {"Z", "zoom to 100%"},
    {"Q E", "turn left, right"},
    {"R, Home", "reset the camera"},
    {"click", "properties of an object or tile"},
    {"L", "list the layers; click one to switch it"},
    {"1 to 9, 0", "show or hide a layer"},
    {"F", "switch the filter"},
    {"G", "cell grid"},
    {"O", "shapes, text and entities"},
    {"C", "collision shapes"},
    {"P", "parallax on or off"},
    {"Space", "pause animations"},
    {"PgUp PgDn, [ ]", "previous, next LDtk level"},
    {"W", "the whole LDtk world"},
    {"S", "save a screenshot"},
    {"H", "this list"},
    {"Esc", "quit"},
    {NULL, NULL},
};

static void zoom_about_middle(twotri_view *view, double factor) {
    if (factor != 1) {
        twotri_point middle = twotri_view_map_to_screen(view, (twotri_point){view->center_x, view->center_y});
        twotri_view_zoom_about(view, middle, factor);
    }
}

// Counted in degrees, so that turning back leaves the map exactly upright.
static void turn(twotri_view *view, int steps) {
    if (steps != 0) {
        double degrees = round(view->rotation / DEGREE * 1e6) / 1e6;
        view->rotation = remainder(degrees + steps * TURN_DEGREES, 360) * DEGREE;
    }
}

static void move_camera(struct viewer *viewer, const struct input *input) {
    const int *pressed = input->pressed;
    twotri_view *view = &viewer->view;
    twotri_view before = *view;
    camera_steer(view, input);
    zoom_about_middle(view, exp2((pressed['+'] + pressed['='] - pressed['-']) / 2.0));
    turn(view, pressed['E'] - pressed['Q']);
    if (pressed['Z']) {
        view->zoom = 1;
        view->center_x = round(view->center_x);
        view->center_y = round(view->center_y);
    }
    if (view->center_x != before.center_x || view->center_y != before.center_y || view->zoom != before.zoom ||
        view->rotation != before.rotation) {
        viewer->fitted = false;
    }
    if (pressed['R'] || pressed[KEY_HOME]) {
        view->rotation = 0;
        viewer_fit(viewer);
    }
}

static void change_level(struct viewer *viewer, const struct input *input) {
    const int *pressed = input->pressed;
    int steps = pressed[KEY_PAGE_DOWN] + pressed[']'] - pressed[KEY_PAGE_UP] - pressed['['];
    if (steps == 0 && pressed['W'] % 2 == 0) {
        return;
    }
    const struct document *document = &viewer->current.document;
    if (document->level_count == 0 || document->place) {
        viewer_notify(viewer, false, "only LDtk projects have levels");
        return;
    }
    long long count = (long long)document->level_count;
    size_t index = (size_t)(((long long)document->level + steps % count + count) % count);
    const twotri_level *level = twotri_project_level(document->project, index);
    struct options options = viewer->current.options;
    options.level = *level->iid ? level->iid : level->name;
    options.world = steps == 0 && !options.world;
    viewer_switch(viewer, &options);
}

// Numbered, so that it never replaces a file.
static void name_screenshot(const char *map_path, char *path, size_t size) {
    const char *name = text_file_name(map_path);
    size_t length = (size_t)(text_file_ending(name) - name);
    bool usable = length > 0 && length <= LONGEST_STEM;
    int number = 0;
    do {
        snprintf(path, size, "%.*s-%03d.png", usable ? (int)length : LONGEST_STEM, usable ? name : "map", ++number);
    } while (system_file_stamp(path).exists);
}

static void save_screenshot(struct viewer *viewer) {
    char path[LONGEST_STEM + 32];
    name_screenshot(viewer->current.path, path, sizeof path);
    struct shot shot = {&viewer->current.document, &viewer->current.options, viewer->view, viewer_background(viewer)};
    struct picture picture = drawing_picture(&shot);
    twotri_error error;
    if (!picture_write(path, PICTURE_PNG, &picture, &error)) {
        viewer_notify(viewer, true, error.message);
        return;
    }
    char text[sizeof path + 8];
    snprintf(text, sizeof text, "saved %s", path);
    viewer_notify(viewer, false, text);
    terminal_line(stdout, "%s", text);
}

static void flip_switches(struct viewer *viewer, const int *pressed) {
    viewer->shows_grid ^= pressed['G'] % 2;
    viewer->shows_help ^= (pressed['H'] + pressed['?']) % 2;
    viewer->shows_layers ^= pressed['L'] % 2;
    viewer->paused ^= pressed[' '] % 2;
    viewer->view.no_parallax ^= pressed['P'] % 2;
    viewer->current.options.collisions ^= pressed['C'] % 2;
    if (pressed['O'] % 2) {
        viewer_switch_objects(viewer);
    }
    if (pressed['F'] % 2) {
        viewer->view.filter = other_filter(viewer->view.filter);
    }
    for (size_t row = 0; row < 10; row++) {
        if (pressed['0' + (row + 1) % 10] % 2) {
            viewer_toggle_layer(viewer, row);
        }
    }
}

void viewer_take_input(struct viewer *viewer, const struct input *input) {
    struct input for_camera = *input;
    bool over_list = viewer_point_at_layer_list(viewer, input);
    if (over_list) {
        for_camera.wheel = 0;
    }
    viewer->has_mouse = input->has_mouse && !over_list;
    viewer->mouse = input->mouse;
    change_level(viewer, input);
    move_camera(viewer, &for_camera);
    flip_switches(viewer, input->pressed);
    if (input->clicked && viewer->has_mouse) {
        viewer_select(viewer);
    }
    if (input->pressed['S']) {
        save_screenshot(viewer);
    }
}

// The flags that named parts of the last map are dropped. --root and the sheet for index images stay.
void viewer_open_file(struct viewer *viewer, const char *path) {
    struct options options = viewer->current.options;
    options.operands[0] = path;
    options.level = NULL;
    options.world = false;
    options.hidden.count = options.shown.count = 0;
    viewer_switch(viewer, &options);
}
