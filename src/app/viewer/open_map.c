#include "open_map.h"
#include "cli/drawing.h"
#include "cli/layer_choice.h"
#include "cli/loading.h"
#include "common/text.h"
#include "fit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// So that the viewer answers at once on any map. A view that takes longer fills in over the next frames.
#define BUILD_SECONDS 0.025

static const double SOONEST_RETRY = 1;
static const double RETRY_CPU_SHARE = 0.01;

static void release_map(struct open_map *opened) {
    drawing_release(&opened->document);
    document_close(&opened->document);
    free(opened->path);
    free(opened->level);
}

// A map may load and still be one that cannot be drawn. One pixel finds most of those.
static bool try_drawing(struct open_map *opened, const twotri_view *camera, twotri_error *error) {
    twotri_view view = {.width = 1, .height = 1, .center_x = camera->center_x, .center_y = camera->center_y};
    uint8_t pixel[4];
    return twotri_scene_capture(opened->document.scene, &view, NULL, pixel, error);
}

static bool prepare_map(struct open_map *opened, const struct viewer *viewer, twotri_error *error) {
    if (!opened->path || (opened->options.level && !opened->level)) {
        return error_out_of_memory(error);
    }
    opened->options.operands[0] = opened->path;
    opened->options.level = opened->level;
    if (!document_find_levels(&opened->document, &opened->options, error) ||
        !drawing_prepare(&opened->document, &opened->options, viewer->renderer, error)) {
        return false;
    }
    for (struct document *part = &opened->document; part; part = part->next) {
        twotri_scene_set_options(
            part->scene, &(twotri_scene_options){.method = opened->options.method, .max_build_seconds = BUILD_SECONDS});
    }
    return try_drawing(opened, &viewer->view, error);
}

// Layers that the user has switched stay so across a reload and from level to level. Namesakes pair up in order,
// except in a world, where they are one layer of many levels.
static void keep_switched_layers(struct open_map *fresh, const struct open_map *old) {
    for (const struct document *part = &old->document; part; part = part->next) {
        for (size_t i = 0; i < part->layer_count; i++) {
            if (part->shown[i] == layer_choice_shows(part->map, twotri_map_layer_at(part->map, i), &old->options)) {
                continue;
            }
            const char *name = document_layer(part, i)->name;
            size_t namesakes_before = 0;
            for (size_t j = 0; j < i && !is_world(old); j++) {
                namesakes_before += strcmp(document_layer(part, j)->name, name) == 0;
            }
            document_switch_layers(&fresh->document, name, is_world(fresh) ? SIZE_MAX : namesakes_before,
                                   part->shown[i]);
        }
    }
}

bool viewer_show(struct viewer *viewer, struct document *document, const struct options *options, twotri_error *error) {
    struct open_map fresh = {.options = *options,
                             .path = text_copy(options->operands[0]),
                             .level = text_copy(options->level),
                             .document = *document};
    *document = (struct document){0};
    if (!prepare_map(&fresh, viewer, error) || !watch_follow(&viewer->watch, &fresh.document, error)) {
        release_map(&fresh);
        return false;
    }
    if (viewer->current.path && strcmp(viewer->current.path, fresh.path) == 0) {
        keep_switched_layers(&fresh, &viewer->current);
    }
    release_map(&viewer->current);
    viewer->current = fresh;
    viewer->load_error = (twotri_error){0};
    document_print_warnings(&fresh.document, NULL);
    return true;
}

void viewer_release(struct viewer *viewer) {
    release_map(&viewer->current);
    watch_release(&viewer->watch);
    hud_close(&viewer->hud);
}

static bool load(struct viewer *viewer, const struct options *options, twotri_error *error) {
    struct document document;
    bool shown = document_load(&document, options, error) && viewer_show(viewer, &document, options, error);
    twotri_assets_drop_unused(viewer->watch.assets); // Only the open map's files are watched.
    return shown;
}

void viewer_switch(struct viewer *viewer, const struct options *options) {
    twotri_error error;
    if (load(viewer, options, &error)) {
        viewer->notice[0] = '\0';
        viewer_fit(viewer);
    } else {
        viewer_notify(viewer, true, error.message);
    }
}

// The loader decides whether entities are tile objects, and whether to warn of text.
void viewer_switch_objects(struct viewer *viewer) {
    twotri_error error;
    viewer->current.options.objects = !viewer->current.options.objects;
    if (!load(viewer, &viewer->current.options, &error)) {
        viewer_notify(viewer, true, error.message);
    }
}

// A broken map may be waiting for a file that the last good one did not use, and that is therefore not watched.
// So a failed load is tried again, seldom enough to cost nothing.
bool viewer_follow_saves(struct viewer *viewer, double now) {
    bool retry = viewer->load_error.code != TWOTRI_OK && now >= viewer->next_retry;
    if (!watch_saw_save(&viewer->watch, now) && !retry) {
        return false;
    }
    twotri_error error;
    if (load(viewer, &viewer->current.options, &error)) {
        viewer_notify(viewer, false, "reloaded");
        return true;
    }
    viewer->next_retry = now + fmax(SOONEST_RETRY, (system_seconds() - now) / RETRY_CPU_SHARE);
    if (strcmp(error.message, viewer->load_error.message) == 0) {
        return false;
    }
    viewer->load_error = error;
    terminal_fail(&error);
    return true;
}
