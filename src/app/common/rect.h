// Arithmetic on rectangles.
#ifndef TWOTRI_APP_RECT_H
#define TWOTRI_APP_RECT_H

#include <math.h>
#include <twotri.h>

/// A rectangle of all zeros adds nothing.
static inline twotri_rect rect_union(twotri_rect a, twotri_rect b) {
    if ((a.width == 0 && a.height == 0) || (b.width == 0 && b.height == 0)) {
        return a.width == 0 && a.height == 0 ? b : a;
    }
    double x = fmin(a.x, b.x);
    double y = fmin(a.y, b.y);
    return (twotri_rect){x, y, fmax(a.x + a.width, b.x + b.width) - x, fmax(a.y + a.height, b.y + b.height) - y};
}

static inline twotri_rect rect_moved(twotri_rect rect, twotri_point by) {
    return (twotri_rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

static inline twotri_rect rect_grown(twotri_rect rect, double margin) {
    return (twotri_rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

static inline twotri_rect rect_around(twotri_point point, double margin) {
    return rect_grown((twotri_rect){point.x, point.y, 0, 0}, margin);
}

static inline bool rects_meet(twotri_rect a, twotri_rect b) {
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

/// The box round `rect` once a view has taken it from the screen to the map, or back; and a unit more.
static inline twotri_rect rect_through(twotri_rect rect, const twotri_view *view,
                                       twotri_point (*convert)(const twotri_view *, twotri_point)) {
    twotri_rect box = {0};
    for (int i = 0; i < 4; i++) {
        twotri_point corner = {rect.x + (i & 1 ? rect.width : 0), rect.y + (i & 2 ? rect.height : 0)};
        box = rect_union(box, rect_around(convert(view, corner), 1));
    }
    return box;
}

#endif
