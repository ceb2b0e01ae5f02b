// Moving a view, and taking points between the screen and the map.
#include "map/view/camera.h"

#include <cglm/affine.h>

#define FULL_TURN 6.283185307179586

/// The picture's top left, in framebuffer pixels from where screen points are measured.
static twotri_point picture_corner(const twotri_view *view) {
    if (!view->framebuffer_height) {
        return (twotri_point){0, 0};
    }
    return (twotri_point){view->x,
                          view->top_down ? view->y : (double)view->framebuffer_height - view->y - view->height};
}

twotri_point tti_camera_pixel(const twotri_view *view, twotri_point screen) {
    double ratio = or_one(view->pixel_ratio);
    twotri_point corner = picture_corner(view);
    return (twotri_point){screen.x * ratio - corner.x, screen.y * ratio - corner.y};
}

twotri_point tti_camera_span(const twotri_view *view) {
    struct affine turn = affine_turning(view->rotation);
    double scale = tti_view_scale(view);
    return (twotri_point){(fabs(turn.xu) * view->width + fabs(turn.xv) * view->height) / (2 * scale),
                          (fabs(turn.yu) * view->width + fabs(turn.yv) * view->height) / (2 * scale)};
}

twotri_point twotri_view_screen_to_map(const twotri_view *view, twotri_point screen) {
    view = view_or_default(view);
    twotri_point pixel = tti_camera_pixel(view, screen);
    double scale = tti_view_scale(view);
    twotri_point center = tti_view_center(view);
    twotri_point away =
        affine_apply(affine_turning(-view->rotation), pixel.x - view->width / 2.0, pixel.y - view->height / 2.0);
    return (twotri_point){center.x + away.x / scale, center.y + away.y / scale};
}

twotri_point twotri_view_map_to_screen(const twotri_view *view, twotri_point point) {
    view = view_or_default(view);
    double scale = tti_view_scale(view);
    double ratio = or_one(view->pixel_ratio);
    twotri_point center = tti_view_center(view);
    twotri_point corner = picture_corner(view);
    twotri_point away = affine_apply(affine_turning(view->rotation), point.x - center.x, point.y - center.y);
    return (twotri_point){(corner.x + view->width / 2.0 + away.x * scale) / ratio,
                          (corner.y + view->height / 2.0 + away.y * scale) / ratio};
}

bool twotri_view_contains(const twotri_view *view, twotri_point screen) {
    view = view_or_default(view);
    twotri_point pixel = tti_camera_pixel(view, screen);
    return pixel.x >= 0 && pixel.y >= 0 && pixel.x < view->width && pixel.y < view->height;
}

/// Dividing by the pixel ratio can round the product just out of its range, which a draw would refuse.
static void set_zoom(twotri_view *view, double zoom) {
    double ratio = or_one(view->pixel_ratio);
    view->zoom = fmin(fmax(zoom, TWOTRI_MIN_ZOOM / ratio), TWOTRI_MAX_ZOOM / ratio);
    double scale = tti_view_scale(view);
    if (scale < TWOTRI_MIN_ZOOM || scale > TWOTRI_MAX_ZOOM) {
        view->zoom = nextafter(view->zoom, 1 / ratio);
    }
}

static bool is_rect(twotri_rect rect) {
    return isfinite(rect.x + rect.width) && isfinite(rect.y + rect.height) && rect.width >= 0 && rect.height >= 0;
}

/// How far snapping moves the centre on after rounding it, in framebuffer pixels along the map's axes.
static twotri_point snap_nudge(const twotri_view *view) {
    return tti_view_center(&(twotri_view){.width = view->width, .height = view->height, .snap = view->snap});
}

/// The largest scale at which a point `away` from the centre stays within a side of the viewport.
static double fitting_scale(int32_t side, double nudge, double away) {
    return away == 0 ? INFINITY : (side / 2.0 + (away > 0 ? nudge : -nudge)) / fabs(away);
}

void twotri_view_fit(twotri_view *view, twotri_rect rect) {
    if (!view || !is_rect(rect)) {
        return;
    }
    view->center_x = rect.x + rect.width / 2;
    view->center_y = rect.y + rect.height / 2;
    twotri_point center =
        tti_view_center(&(twotri_view){.center_x = view->center_x, .center_y = view->center_y, .snap = view->snap});
    struct affine turn = affine_turning(view->rotation);
    twotri_point nudge = affine_apply(turn, snap_nudge(view).x, snap_nudge(view).y);
    double scale = INFINITY;
    for (int corner = 0; corner < 4; corner++) {
        twotri_point away = affine_apply(turn, rect.x + (corner & 1 ? rect.width : 0) - center.x,
                                         rect.y + (corner & 2 ? rect.height : 0) - center.y);
        scale = fmin(scale, fitting_scale(view->width, nudge.x, away.x));
        scale = fmin(scale, fitting_scale(view->height, nudge.y, away.y));
    }
    // A minimised window or a mere point leaves the zoom as it is.
    if (isfinite(scale) && view->width > 0 && view->height > 0) {
        set_zoom(view, scale / or_one(view->pixel_ratio));
    }
}

void twotri_view_pan(twotri_view *view, twotri_point screen) {
    if (view && isfinite(screen.x) && isfinite(screen.y)) {
        twotri_point along = affine_apply(affine_turning(-view->rotation), screen.x, screen.y);
        view->center_x -= along.x / or_one(view->zoom);
        view->center_y -= along.y / or_one(view->zoom);
    }
}

void twotri_view_zoom_about(twotri_view *view, twotri_point screen, double factor) {
    if (!view || !(factor >= 0) || !isfinite(screen.x) || !isfinite(screen.y)) {
        return;
    }
    // Snapping is left to the draw, so that zooming in and out again does not drift.
    twotri_view free_view = *view;
    free_view.snap = false;
    free_view.center_x = free_view.center_y = 0;
    twotri_point before = twotri_view_screen_to_map(&free_view, screen);
    set_zoom(&free_view, or_one(view->zoom) * factor);
    twotri_point after = twotri_view_screen_to_map(&free_view, screen);
    view->zoom = free_view.zoom;
    view->center_x += before.x - after.x;
    view->center_y += before.y - after.y;
}

static double clamp_center(const twotri_view *view, double center, double start, double size, double span,
                           double nudge) {
    double least = start + span;
    double most = start + size - span;
    if (view->snap) {
        const double rounding = 1e-9;
        least = ceil(least - nudge / tti_view_scale(view) - rounding);
        most = floor(most - nudge / tti_view_scale(view) + rounding);
    }
    return least > most ? start + size / 2 : fmin(fmax(center, least), most);
}

void twotri_view_clamp(twotri_view *view, twotri_rect rect) {
    if (view && is_rect(rect)) {
        twotri_point span = tti_camera_span(view);
        twotri_point nudge = snap_nudge(view);
        view->center_x = clamp_center(view, view->center_x, rect.x, rect.width, span.x, nudge.x);
        view->center_y = clamp_center(view, view->center_y, rect.y, rect.height, span.y, nudge.y);
    }
}

void twotri_view_letterbox(twotri_view *view, int32_t framebuffer_width, int32_t framebuffer_height, int32_t width,
                           int32_t height) {
    if (!view || width <= 0 || height <= 0 || framebuffer_width < 0 || framebuffer_height < 0) {
        return;
    }
    int64_t fitting = min64(framebuffer_width / width, framebuffer_height / height);
    int32_t scale = (int32_t)max64(1, min64(fitting, (int64_t)TWOTRI_MAX_ZOOM));
    view->width = width * scale;
    view->height = height * scale;
    view->x = (framebuffer_width - view->width) / 2;
    view->y = (framebuffer_height - view->height) / 2;
    view->framebuffer_height = framebuffer_height;
    set_zoom(view, scale / or_one(view->pixel_ratio));
}

void twotri_view_matrix(const twotri_view *view, twotri_point origin, float matrix[16]) {
    view = view_or_default(view);
    double span = 2 * tti_view_scale(view);
    twotri_point center = tti_view_center(view);
    mat4 to_clip;
    glm_scale_make(to_clip, (vec3){(float)(span / or_one(view->width)),
                                   (float)((view->top_down ? span : -span) / or_one(view->height)), 1});
    // A float cannot hold the fraction of an angle that has grown for hours.
    glm_rotate_z(to_clip, (float)remainder(view->rotation, FULL_TURN), to_clip);
    glm_translate(to_clip, (vec3){(float)(origin.x - center.x), (float)(origin.y - center.y), 0});
    memcpy(matrix, to_clip, sizeof to_clip);
}
