// The map on show: replacing it, and following its files.
#include "cli/layer_choice.h"
#include "common/text.h"
#include "viewer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double NOTICE_TIME = 3; // seconds
static const double ERROR_NOTICE_TIME = 8;
static const double SOONEST_RETRY = 1;
static const double RETRY_CPU_SHARE = 0.01;

static void release_exhibit(struct exhibit *exhibit) {
    twotri_scene_destroy(exhibit->scene);
    twotri_sprites_destroy(exhibit->sprites);
    document_close(&exhibit->document);
    free(exhibit->path);
    free(exhibit->level);
}

// A map may load and still be one that cannot be drawn. One pixel finds most of those.
static bool try_drawing(struct exhibit *exhibit, const twotri_view *camera, twotri_error *error) {
    twotri_view view = {.width = 1, .height = 1, .center_x = camera->center_x, .center_y = camera->center_y};
    uint8_t pixel[4];
    return twotri_scene_capture(exhibit->scene, &view, NULL, pixel, error);
}

static bool complete_exhibit(struct exhibit *exhibit, const struct viewer *viewer, twotri_error *error) {
    if (!exhibit->path || (exhibit->options.level && !exhibit->level)) {
        return error_out_of_memory(error);
    }
    exhibit->options.operands[0] = exhibit->path;
    exhibit->options.level = exhibit->level;
    if (!document_find_levels(&exhibit->document, &exhibit->options, error)) {
        return false;
    }
    exhibit->sprites = twotri_sprites_create(exhibit->document.map, error);
    exhibit->scene = exhibit->sprites
                         ? options_create_scene(&exhibit->options, viewer->renderer, exhibit->document.map, error)
                         : NULL;
    return exhibit->scene && try_drawing(exhibit, &viewer->view, error);
}

// Layers that the user has switched stay so across a reload and from level to level. Namesakes pair up in order,
// except in a world, where they are one layer of many levels.
static void keep_switched_layers(struct exhibit *fresh, const struct exhibit *old) {
    for (size_t i = 0; i < old->document.layer_count; i++) {
        int layer = twotri_map_layer_at(old->document.map, i);
        if (old->document.shown[i] == layer_choice_shows(old->document.map, layer, &old->options)) {
            continue;
        }
        const char *name = document_layer(&old->document, i)->name;
        size_t namesakes_before = 0;
        for (size_t j = 0; j < i && !old->options.world; j++) {
            namesakes_before += strcmp(document_layer(&old->document, j)->name, name) == 0;
        }
        for (size_t j = 0; j < fresh->document.layer_count; j++) {
            if (strcmp(document_layer(&fresh->document, j)->name, name) == 0 &&
                (namesakes_before-- == 0 || fresh->options.world)) {
                fresh->document.shown[j] = old->document.shown[i];
            }
        }
    }
}

bool viewer_show(struct viewer *viewer, struct document *document, const struct options *options, twotri_error *error) {
    struct exhibit fresh = {.options = *options,
                            .path = text_copy(options->operands[0]),
                            .level = text_copy(options->level),
                            .document = *document};
    *document = (struct document){0};
    if (!complete_exhibit(&fresh, viewer, error) || !watch_follow(&viewer->watch, &fresh.document, error)) {
        release_exhibit(&fresh);
        return false;
    }
    if (viewer->exhibit.path && strcmp(viewer->exhibit.path, fresh.path) == 0) {
        keep_switched_layers(&fresh, &viewer->exhibit);
    }
    release_exhibit(&viewer->exhibit);
    viewer->exhibit = fresh;
    viewer->load_error = (twotri_error){0};
    viewer->view.sprites = fresh.sprites;
    document_name_layers(&viewer->exhibit.document, &viewer->view);
    document_print_warnings(&fresh.document);
    return true;
}

void viewer_release(struct viewer *viewer) {
    release_exhibit(&viewer->exhibit);
    watch_release(&viewer->watch);
    hud_close(&viewer->hud);
}

static bool load(struct viewer *viewer, const struct options *options, twotri_error *error) {
    struct document document;
    return document_load(&document, options, error) && viewer_show(viewer, &document, options, error);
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

// A broken map may be waiting for a file that the last good one did not use, and that is therefore not watched.
// So a failed load is tried again, seldom enough to cost nothing.
bool viewer_follow_saves(struct viewer *viewer, double now) {
    bool retry = viewer->load_error.code != TWOTRI_OK && now >= viewer->next_retry;
    if (!watch_saw_save(&viewer->watch, now) && !retry) {
        return false;
    }
    twotri_error error;
    if (load(viewer, &viewer->exhibit.options, &error)) {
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

static uint8_t mix(uint8_t back, uint8_t front, uint8_t alpha) {
    return (uint8_t)((front * alpha + back * (255 - alpha) + 127) / 255);
}

twotri_color viewer_background(const struct viewer *viewer) {
    static const twotri_color plain = {44, 47, 54, 255};
    twotri_color color = viewer->exhibit.options.background;
    if (color.a == 0) {
        color = twotri_map_describe(viewer->exhibit.document.map)->background;
    }
    return (twotri_color){mix(plain.r, color.r, color.a), mix(plain.g, color.g, color.a),
                          mix(plain.b, color.b, color.a), 255};
}

void viewer_notify(struct viewer *viewer, bool is_error, const char *text) {
    terminal_escape(viewer->notice, sizeof viewer->notice, text);
    viewer->notice_is_error = is_error;
    viewer->notice_end = system_seconds() + (is_error ? ERROR_NOTICE_TIME : NOTICE_TIME);
    if (is_error) {
        terminal_line(stderr, "twotri: %s", text);
    }
}
