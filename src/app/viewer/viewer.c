#include "viewer.h"

static const double NOTICE_TIME = 3; // seconds
static const double ERROR_NOTICE_TIME = 8;

static uint8_t mix(uint8_t back, uint8_t front, uint8_t alpha) {
    return (uint8_t)((front * alpha + back * (255 - alpha) + 127) / 255);
}

twotri_color viewer_background(const struct viewer *viewer) {
    static const twotri_color plain = {44, 47, 54, 255};
    twotri_color color = viewer->current.options.background;
    if (color.a == 0) {
        color = twotri_map_describe(viewer->current.document.map)->background;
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
