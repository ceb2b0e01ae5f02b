// What `twotri demo` asks of a demo. A demo knows no window and no GL: it keeps a map, moves its world on, and says
// what to show. The command owns the loop, and takes Space (pause), F (filter) and Esc (quit) for itself.
#ifndef TWOTRI_APP_DEMO_H
#define TWOTRI_APP_DEMO_H

#include "common/hud.h"
#include "common/input.h"

struct demo {
    const char *name;
    const char *summary;     ///< One line for --help: what it shows, and its keys.
    twotri_color background; ///< Behind the map.
    twotri_filter filter;    ///< To start with.

    /// Returns the demo's state. `view` has its viewport, and lasts for the whole run: set its first centre and zoom.
    void *(*create)(twotri_view *view, twotri_error *error);
    void (*destroy)(void *state);
    /// The same map for as long as the state lives.
    const twotri_map *(*map)(const void *state);
    /// The logic: moves the world on by `seconds`, which is at most 0.25, and moves the camera in `view`. The command
    /// has set the viewport, `pixel_ratio`, `filter` and `time` (the sum of all `seconds`, these included); the rest is
    /// as the demo left it. During a pause it is called only when there is input, with `seconds` 0.
    bool (*update)(void *state, const struct input *input, double seconds, twotri_view *view, twotri_error *error);
    /// The drawing: fills the empty queue for this frame, and writes on `hud`, which has begun. May be NULL.
    /// With --stats the command writes in the bottom right corner.
    bool (*add_sprites)(const void *state, twotri_sprites *sprites, struct hud *hud, twotri_error *error);
};

extern const struct demo demo_zoom, demo_iso, demo_sprites, demo_life;

#endif
