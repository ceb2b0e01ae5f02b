// Reading the host's framebuffer.
#include "gl/color_buffer.h"
#include "gl/renderer.h"
#include "gl/resolve.h"
#include "map/view/view.h"

static void read_resolved(twotri_renderer *renderer, GLenum format, struct box box, uint8_t *pixels) {
    const struct api *api = &renderer->api;
    struct resolver resolver = {0};
    tti_guard_own_target(&renderer->guard);
    tti_guard_drawing(&renderer->guard);
    tti_resolver_reserve(api, &resolver, format, (struct xy){box.x1, box.y1});
    api->gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, resolver.framebuffer);
    api->gl.ClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0}); // The blit writes nothing where the source has ended.
    api->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)renderer->guard.host_draw_framebuffer);
    tti_resolve(api, &resolver, box);
    api->gl.ReadPixels((GLint)box.x0, (GLint)box.y0, (GLsizei)box_width(box), (GLsizei)box_height(box), GL_RGBA,
                       GL_UNSIGNED_BYTE, pixels);
    tti_resolver_free(api, &resolver);
}

static bool read_viewport(twotri_renderer *renderer, const twotri_view *view, uint8_t *pixels, twotri_error *error) {
    const struct api *api = &renderer->api;
    if (api->gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return FAIL(error, TWOTRI_ERROR_GL, "no complete framebuffer is bound for drawing");
    }
    struct color_buffer buffer = tti_color_buffer(api);
    bool is_color = buffer.component_type == GL_UNSIGNED_NORMALIZED || (!api->es && buffer.component_type == GL_FLOAT);
    if (buffer.draw_buffer == GL_NONE || (!buffer.is_window && buffer.type == GL_NONE) || !is_color) {
        return FAIL(error, TWOTRI_ERROR_UNSUPPORTED, "the framebuffer has no colour buffer that can be read as bytes");
    }
    bool resolves = !buffer.is_window && get_integer(api, GL_SAMPLE_BUFFERS);
    GLenum format = resolves ? tti_color_buffer_format(api, buffer).internal_format : GL_NONE;
    if (resolves && format == GL_NONE) {
        return FAIL(error, TWOTRI_ERROR_UNSUPPORTED,
                    "the multisampled texture has an unusual format; resolve it first, and read the result");
    }
    // What lies outside the framebuffer reads as nothing.
    memset(pixels, 0, (size_t)view->width * (size_t)view->height * 4);
    int64_t side = resolves ? get_integer(api, GL_MAX_RENDERBUFFER_SIZE) : INT32_MAX;
    struct box box = box_intersection(box_of_area((twotri_area){view->x, view->y, view->width, view->height}),
                                      (struct box){0, 0, side, side});
    if (box_is_empty(box)) {
        return true;
    }
    pixels += 4 * ((box.y0 - view->y) * view->width + (box.x0 - view->x));
    tti_guard_framebuffers(&renderer->guard);
    tti_guard_packing(&renderer->guard);
    api->gl.PixelStorei(GL_PACK_ROW_LENGTH, view->width);
    GLuint source = (GLuint)renderer->guard.host_draw_framebuffer;
    api->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, source);
    GLenum read_buffer = (GLenum)get_integer(api, GL_READ_BUFFER);
    api->gl.ReadBuffer(color_buffer_for_reading(buffer));
    if (resolves) {
        read_resolved(renderer, format, box, pixels);
        api->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, source);
    } else {
        api->gl.ReadPixels((GLint)box.x0, (GLint)box.y0, (GLsizei)box_width(box), (GLsizei)box_height(box), GL_RGBA,
                           GL_UNSIGNED_BYTE, pixels);
    }
    api->gl.ReadBuffer(read_buffer);
    return tti_api_check(api, "reading pixels", error);
}

static void turn_upside_down(uint8_t *pixels, size_t row_bytes, size_t rows) {
    for (size_t y = 0; y < rows / 2; y++) {
        uint8_t *top = pixels + y * row_bytes, *bottom = pixels + (rows - 1 - y) * row_bytes;
        for (size_t i = 0; i < row_bytes; i++) {
            uint8_t byte = top[i];
            top[i] = bottom[i];
            bottom[i] = byte;
        }
    }
}

bool twotri_renderer_read_pixels(twotri_renderer *renderer, const twotri_view *view, uint8_t *pixels,
                                 twotri_error *error) {
    view = view_or_default(view);
    if (!tti_view_check(view, error)) {
        return false;
    }
    if (!view->width || !view->height) {
        return true;
    }
    if (!pixels) {
        return FAIL_ARGUMENT(error, "there is nowhere to put the pixels");
    }
    if (!tti_renderer_enter(renderer, error)) {
        return false;
    }
    bool ok = read_viewport(renderer, view, pixels, error);
    tti_guard_end(&renderer->guard);
    if (ok && !view->top_down) {
        turn_upside_down(pixels, (size_t)view->width * 4, (size_t)view->height);
    }
    return ok;
}
