// Drawing into memory, one square of the picture at a time.
#include "gl/scene.h"
#include "map/view/view.h"

enum { LARGEST_SQUARE = 2048 };

struct capture {
    twotri_scene *scene;
    twotri_view view;
    struct box part;
    GLfloat background[4];
    uint8_t *pixels;
    GLuint framebuffer;
};

static bool capture_square(const struct capture *capture, struct box square, twotri_error *error) {
    twotri_renderer *renderer = capture->scene->renderer;
    const GladGLContext *gl = &renderer->api.gl;
    gl->ClearBufferfv(GL_COLOR, 0, capture->background);
    struct screen screen = {.corner = {-square.x0, -square.y0}, .top_down = true, .framebuffer = capture->framebuffer};
    if (!tti_scene_draw_part(capture->scene, &capture->view, square, screen, error)) {
        return false;
    }
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, capture->framebuffer);
    struct box part = capture->part;
    gl->ReadPixels(0, 0, (GLsizei)box_width(square), (GLsizei)box_height(square), GL_RGBA, GL_UNSIGNED_BYTE,
                   capture->pixels + 4 * ((square.y0 - part.y0) * box_width(part) + (square.x0 - part.x0)));
    return tti_api_check(&renderer->api, "reading pixels", error);
}

static bool capture_squares(struct capture *capture, twotri_error *error) {
    twotri_renderer *renderer = capture->scene->renderer;
    const GladGLContext *gl = &renderer->api.gl;
    struct box part = capture->part;
    int64_t side = min64(LARGEST_SQUARE, renderer->device.base.max_side);
    struct texture target = {.width = (int32_t)min64(box_width(part), side),
                             .height = (int32_t)min64(box_height(part), side)};
    if (!renderer->device.base.create(&renderer->device.base, &target, error)) {
        return false;
    }
    tti_guard_own_target(&renderer->guard);
    tti_guard_drawing(&renderer->guard);
    tti_guard_packing(&renderer->guard);
    gl->PixelStorei(GL_PACK_ROW_LENGTH, (GLint)box_width(part));
    gl->GenFramebuffers(1, &capture->framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, capture->framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.name, 0);
    bool ok = gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
              FAIL(error, TWOTRI_ERROR_GL, "GL could not make a framebuffer to draw into");
    for (int64_t y = part.y0; y < part.y1; y += side) {
        for (int64_t x = part.x0; ok && x < part.x1; x += side) {
            ok = capture_square(capture, box_intersection((struct box){x, y, x + side, y + side}, part), error);
        }
    }
    gl->DeleteFramebuffers(1, &capture->framebuffer);
    device_release(&renderer->device.base, &target);
    return ok;
}

static void unpremultiply(uint8_t *pixels, size_t count) {
    for (uint8_t *pixel = pixels; pixel < pixels + 4 * count; pixel += 4) {
        unsigned alpha = pixel[3];
        for (int c = 0; alpha && alpha < UINT8_MAX && c < 3; c++) {
            pixel[c] = (uint8_t)min64((pixel[c] * 255U + alpha / 2) / alpha, UINT8_MAX);
        }
    }
}

bool twotri_scene_capture(twotri_scene *scene, const twotri_view *view, const twotri_capture_options *options,
                          uint8_t *pixels, twotri_error *error) {
    twotri_capture_options chosen = options ? *options : (twotri_capture_options){0};
    struct capture capture = {.scene = scene, .view = *view_or_default(view), .pixels = pixels};
    capture.view.x = capture.view.y = 0;
    capture.view.top_down = true;
    if (!tti_scene_begin(scene, &capture.view, error)) {
        return false;
    }
    struct box whole = {0, 0, capture.view.width, capture.view.height};
    capture.part = chosen.part.width && chosen.part.height ? box_of_area(chosen.part) : whole;
    if (box_is_empty(whole)) {
        return true;
    }
    if (!pixels || box_is_empty(capture.part) || !box_contains(whole, capture.part)) {
        return FAIL_ARGUMENT(error,
                             "a capture needs somewhere to put its pixels, and a part that lies inside the picture");
    }
    twotri_color color = chosen.background;
    const uint8_t channels[] = {color.r, color.g, color.b, UINT8_MAX};
    for (int c = 0; c < 4; c++) {
        capture.background[c] = (GLfloat)(channels[c] * color.a) / (255.0F * 255.0F);
    }
    if (!tti_renderer_enter(scene->renderer, error)) {
        return false;
    }
    bool ok = capture_squares(&capture, error);
    tti_guard_end(&scene->renderer->guard);
    if (ok && !chosen.premultiplied) {
        unpremultiply(pixels, (size_t)box_area(capture.part));
    }
    return ok;
}
