// The state of `twotri view`, which the other files of this folder work on.
#ifndef TWOTRI_APP_VIEWER_VIEWER_H
#define TWOTRI_APP_VIEWER_VIEWER_H

#include "common/hud.h"
#include "common/input.h"
#include "watch.h"

enum { VIEWER_TEXT_SIZE = 1400 };

/// A map that is ready to draw. It is replaced whole, or not at all.
struct open_map {
    struct options options; ///< What loads it again. Its path and level are the two below.
    char *path, *level;
    struct document document;
    struct document *selected_map; ///< The map in which `selection` was clicked, or NULL.
    twotri_hit selection;
};

struct viewer {
    twotri_renderer *renderer;
    struct open_map current;
    struct watch watch;
    struct hud hud;
    twotri_view view;   ///< The camera, as drawing.h has it.
    double next_change; ///< When what was last drawn changes, in the view's time.
    bool fitted;        ///< The camera is as the fit left it, so a resize fits again.
    bool paused, shows_grid, shows_help, shows_layers;
    size_t first_listed_layer; ///< How far the layer list is scrolled.
    bool panel_on_right;       ///< The properties keep away from what was clicked.
    bool has_mouse;
    twotri_point mouse;
    twotri_error load_error; ///< Why the last save is not what shows; TWOTRI_OK if it is.
    double next_retry;       ///< When to try that load again.
    char notice[VIEWER_TEXT_SIZE];
    bool notice_is_error;
    double notice_end;
};

/// In a world, each level or map has its own copy of a layer, and they switch together.
static inline bool is_world(const struct open_map *opened) {
    return opened->options.world || opened->document.place;
}

twotri_color viewer_background(const struct viewer *viewer);
/// Shows a message for a few seconds. An error also goes to stderr.
void viewer_notify(struct viewer *viewer, bool is_error, const char *text);

#endif
