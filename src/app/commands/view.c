// twotri view: the viewer's loop. It draws only when something has changed, and sleeps otherwise.
#include "cli/drawing.h"
#include "cli/framing.h"
#include "commands.h"
#include "platform/window.h"
#include "viewer/controls.h"
#include "viewer/fit.h"
#include "viewer/open_map.h"
#include "viewer/overlay.h"

#include <math.h>
#include <stdlib.h>

// The last map's queue holds the overlay, so that map is drawn even when it is out of sight.
static bool draw_maps(struct viewer *viewer, const char *draw_error, struct window *window, twotri_error *error) {
    char title[VIEWER_TEXT_SIZE];
    gpu_clear(window_gpu(window), viewer_background(viewer));
    if (!viewer_build_overlay(viewer, draw_error, title, error)) {
        return false;
    }
    viewer->next_change = INFINITY;
    for (struct document *part = &viewer->current.document; part; part = part->next) {
        twotri_view view = drawing_view(part, &viewer->view);
        if (draw_error) {
            view.layer_count = 0;
            view.center_x = view.center_y = 0;
            view.zoom = 1;
        }
        twotri_area area = drawing_area(part, &view, (twotri_area){0, 0, view.width, view.height});
        if (part->next && (draw_error || area.width == 0)) {
            continue;
        }
        if (!drawing_add_shapes(part, &viewer->current.options, &view, area, error) ||
            !twotri_scene_draw(part->scene, &view, error)) {
            return false;
        }
        viewer->next_change = fmin(viewer->next_change, twotri_scene_next_change(part->scene, &view));
    }
    window_present(window);
    window_set_title(window, title);
    return true;
}

// If this view of the map cannot be drawn, the overlay alone says why, and the user can move on to one that can.
static bool draw(struct viewer *viewer, struct window *window, twotri_error *error) {
    twotri_error cause;
    return draw_maps(viewer, NULL, window, &cause) || draw_maps(viewer, cause.message, window, error);
}

// Returns whether the picture has to be drawn again.
static bool follow_events(struct viewer *viewer, struct window *window, double now) {
    struct input input;
    bool changed = window_take_input(window, &input);
    if (changed && !window_is_hidden(window) && window_fill_view(window, &viewer->view) && viewer->fitted) {
        viewer_fit(viewer);
    }
    char *dropped = window_take_dropped_file(window);
    if (dropped) {
        viewer_open_file(viewer, dropped);
        free(dropped);
    }
    viewer_take_input(viewer, &input);
    if (viewer->notice[0] && now >= viewer->notice_end) {
        viewer->notice[0] = '\0';
        changed = true;
    }
    return viewer_follow_saves(viewer, now) || changed;
}

static bool loop(struct viewer *viewer, struct window *window, twotri_error *error) {
    double before = system_seconds();
    double next_change = INFINITY; // in the view's time
    bool stale = true;
    while (!window_should_close(window)) {
        double now = system_seconds();
        viewer->view.time += viewer->paused ? 0 : now - before;
        before = now;
        stale = follow_events(viewer, window, now) || stale || viewer->view.time >= next_change;
        if (stale && !window_is_hidden(window)) {
            if (!draw(viewer, window, error)) {
                return false;
            }
            // A pause stops animations, but not a scene that asks to be drawn again now.
            next_change = viewer->paused && viewer->next_change > viewer->view.time ? INFINITY : viewer->next_change;
            stale = false;
        } else {
            double until_change = stale ? INFINITY : next_change - viewer->view.time;
            window_sleep(window, fmin(until_change, viewer->watch.next_check - now));
        }
    }
    return true;
}

static void aim_camera(struct viewer *viewer, const struct options *options) {
    twotri_view *view = &viewer->view;
    view->rotation = remainder(options->degrees, 360) * DEGREE;
    view->time = options->time;
    view->filter = options->has_filter ? options->filter : TWOTRI_FILTER_SMOOTH;
    viewer_fit(viewer);
    if (options->zoom > 0 || options->has_center) {
        twotri_point center = framing_center(&viewer->current.document, options);
        view->center_x = center.x;
        view->center_y = center.y;
        view->zoom = options->zoom > 0 ? options->zoom : view->zoom;
        viewer->fitted = false;
    }
}

static enum exit_code view(struct document *document, const struct options *options) {
    if (!window_has_display()) {
        terminal_line(stderr, "twotri: there is no display to open a window on; `twotri render %s out.png` needs none",
                      options->operands[0]);
        return EXIT_FAILED;
    }
    struct viewer viewer = {.watch.assets = options->assets};
    twotri_error error;
    struct window_options wanted = options_window(options);
    struct window *window = watch_follow(&viewer.watch, document, &error) ? window_open(&wanted, &error) : NULL;
    viewer.renderer = window ? window_gpu(window)->renderer : NULL;
    bool going = window && hud_open(&viewer.hud, &error) && viewer_show(&viewer, document, options, &error);
    if (going) {
        window_fill_view(window, &viewer.view);
        aim_camera(&viewer, options);
        going = loop(&viewer, window, &error);
    }
    viewer_release(&viewer);
    window_close(window);
    return going ? EXIT_DONE : terminal_fail(&error);
}

static enum exit_code run(const struct options *options) {
    twotri_error error;
    struct options cached = *options;
    cached.assets = twotri_assets_create(NULL, &error);
    enum exit_code code = cached.assets ? document_run(&cached, view) : terminal_fail(&error);
    twotri_assets_destroy(cached.assets);
    return code;
}

static void print_keys(void) {
    puts("Keys:");
    for (const struct key_help *row = viewer_keys; row->keys; row++) {
        printf("  %-28s%s\n", row->keys, row->action);
    }
}

const struct command command_view = {
    .id = COMMAND_VIEW,
    .name = "view",
    .operands = "MAP",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "look at a map, and follow its saves",
    .details = "Shows a map in a window, and loads it again whenever one of its files is saved.\n"
               "Drop another map on the window to open that.",
    .print_more_help = print_keys,
    .run = run,
};
