// The state of `twotri view`, and the parts that work on it.
#ifndef TWOTRI_APP_VIEWER_VIEWER_H
#define TWOTRI_APP_VIEWER_VIEWER_H

#include "common/hud.h"
#include "common/input.h"
#include "watch.h"

enum { VIEWER_TEXT_SIZE = 1400 };

/// A map that is ready to draw. It is replaced whole, or not at all.
struct exhibit {
    struct options options; ///< What loads it again. Its path and level are the two below.
    char *path, *level;
    struct document document;
    twotri_scene *scene;
    twotri_sprites *sprites;
};

struct viewer {
    twotri_renderer *renderer;
    struct exhibit exhibit;
    struct watch watch;
    struct hud hud;
    twotri_view view;
    bool fitted; ///< The camera is as the fit left it, so a resize fits again.
    bool paused, shows_grid, shows_help, shows_layers;
    size_t first_listed_layer; ///< How far the layer list is scrolled.
    bool has_mouse;
    twotri_point mouse;
    twotri_error load_error; ///< Why the last save is not what shows; TWOTRI_OK if it is.
    double next_retry;       ///< When to try that load again.
    char notice[VIEWER_TEXT_SIZE];
    bool notice_is_error;
    double notice_end;
};

// exhibit.c: what is on show.

/// Takes over the document, whether or not it succeeds.
bool viewer_show(struct viewer *viewer, struct document *document, const struct options *options, twotri_error *error);
void viewer_release(struct viewer *viewer);
/// Shows another file or level, fitted to the window. If that fails, the present one stays and a notice says why.
void viewer_switch(struct viewer *viewer, const struct options *options);
/// Loads the map again if it was saved. Returns whether the picture has changed.
bool viewer_follow_saves(struct viewer *viewer, double now);
twotri_color viewer_background(const struct viewer *viewer);
/// Shows a message for a few seconds. An error also goes to stderr.
void viewer_notify(struct viewer *viewer, bool is_error, const char *text);

// fit.c: the camera that shows it all.

void viewer_fit(struct viewer *viewer);

// controls.c: what the keys and the mouse do.

struct key_help {
    const char *keys, *action;
};

/// Ends with a row of NULL.
extern const struct key_help viewer_keys[];
void viewer_take_input(struct viewer *viewer, const struct input *input);
void viewer_open_file(struct viewer *viewer, const char *path);

// cells.c: the grid, and the cell under the pointer.

/// Returns false, and adds nothing, if the cells are too small on screen for a grid.
bool viewer_add_grid(struct viewer *viewer);
/// Outlines the cell under the pointer and describes it and its tile; `text` is empty if there is no pointer.
void viewer_mark_cell(struct viewer *viewer, char *text, size_t size);

// layer_list.c: the panel that lists the layers.

void viewer_add_layer_list(struct viewer *viewer);
/// Returns whether the pointer is over the list, which has then used its click and its wheel.
bool viewer_point_at_layer_list(struct viewer *viewer, const struct input *input);
/// The list runs from the front layer to the back one, as in the editors.
void viewer_toggle_layer(struct viewer *viewer, size_t row);

// overlay.c: all that is drawn over the map.

/// Queues the overlay, and words the window's title. `draw_error`, if not NULL, is why the map is missing.
bool viewer_build_overlay(struct viewer *viewer, const char *draw_error, char title[VIEWER_TEXT_SIZE],
                          twotri_error *error);

#endif
