#include "gl/backdrop.h"

#define BYTES ((struct texture_format){GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE})

static bool reserve(struct guard *guard, struct backdrop *backdrop, struct texture_format format, struct xy size,
                    twotri_error *error) {
    const GladGLContext *gl = &guard->api->gl;
    if (backdrop->format != format.internal_format || backdrop->size.x < size.x || backdrop->size.y < size.y) {
        if (!backdrop->texture) {
            gl->GenTextures(1, &backdrop->texture);
        }
        backdrop->format = format.internal_format;
        backdrop->size = (struct xy){max64(backdrop->size.x, size.x), max64(backdrop->size.y, size.y)};
        tti_guard_unpacking(guard, 0, false);
        tti_guard_bind(guard, UNIT_BACKDROP, backdrop->texture);
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
        gl->TexImage2D(GL_TEXTURE_2D, 0, (GLint)format.internal_format, (GLsizei)backdrop->size.x,
                       (GLsizei)backdrop->size.y, 0, format.format, format.type, NULL);
    }
    if (!tti_api_check(guard->api, "making room for a copy of the framebuffer", error)) {
        backdrop->format = backdrop->resolver.format = GL_NONE;
        backdrop->size = backdrop->resolver.size = (struct xy){0, 0};
        return false;
    }
    return true;
}

bool tti_backdrop_open_host(struct guard *guard, struct backdrop *backdrop, struct xy size, struct xy extent,
                            twotri_error *error) {
    const struct api *api = guard->api;
    tti_guard_framebuffers(guard);
    bool is_complete = api->gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    struct color_buffer buffer = is_complete ? tti_color_buffer(api) : (struct color_buffer){0};
    // A draw that only marks the stencil has nothing behind it.
    backdrop->is_readable = buffer.draw_buffer != GL_NONE && (buffer.is_window || buffer.type != GL_NONE);
    backdrop->is_multisampled = backdrop->is_readable && !buffer.is_window && get_integer(api, GL_SAMPLE_BUFFERS);
    backdrop->is_srgb = api->es && buffer.srgb;
    if (!backdrop->is_readable) {
        return reserve(guard, backdrop, BYTES, size, error);
    }
    struct color_format own =
        api->es || backdrop->is_multisampled ? tti_color_buffer_format(api, buffer) : (struct color_format){0};
    struct texture_format format = api->es ? own.channels : BYTES;
    GLenum resolved = backdrop->is_multisampled ? own.internal_format : format.internal_format;
    if (format.internal_format == GL_NONE || resolved == GL_NONE ||
        (buffer.component_type != GL_UNSIGNED_NORMALIZED && buffer.component_type != GL_FLOAT)) {
        return FAIL(error, TWOTRI_ERROR_UNSUPPORTED,
                    "a blend mode needs a copy of the framebuffer, whose format is too unusual for that");
    }
    if (backdrop->is_multisampled) {
        int64_t side = get_integer(api, GL_MAX_RENDERBUFFER_SIZE);
        tti_resolver_reserve(api, &backdrop->resolver, resolved,
                             (struct xy){max64(1, min64(extent.x, side)), max64(1, min64(extent.y, side))});
    }
    api->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)guard->host_draw_framebuffer);
    backdrop->draw_buffer = color_buffer_for_reading(buffer);
    backdrop->read_buffer = (GLenum)get_integer(api, GL_READ_BUFFER);
    return reserve(guard, backdrop, format, size, error);
}

bool tti_backdrop_open_own(struct guard *guard, struct backdrop *backdrop, struct xy size, twotri_error *error) {
    tti_guard_framebuffers(guard);
    backdrop->is_readable = true;
    return reserve(guard, backdrop, BYTES, size, error);
}

void tti_backdrop_copy(struct guard *guard, const struct backdrop *backdrop, GLuint framebuffer, struct box box,
                       struct xy to) {
    const GladGLContext *gl = &guard->api->gl;
    struct xy end = backdrop->is_multisampled ? backdrop->resolver.size : (struct xy){INT32_MAX, INT32_MAX};
    struct box part = box_intersection(box, (struct box){0, 0, end.x, end.y});
    tti_guard_bind(guard, UNIT_BACKDROP, backdrop->texture);
    if (!backdrop->is_readable || box_is_empty(part)) {
        return;
    }
    tti_guard_unpacking(guard, 0, true);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    if (backdrop->read_buffer != backdrop->draw_buffer) {
        gl->ReadBuffer(backdrop->draw_buffer);
    }
    if (backdrop->is_multisampled) {
        // The host's scissor test may stay, since what it keeps out of the copy is not drawn either.
        tti_resolve(guard->api, &backdrop->resolver, part);
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    }
    gl->CopyTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)(to.x + part.x0 - box.x0), (GLint)(to.y + part.y0 - box.y0),
                          (GLint)part.x0, (GLint)part.y0, (GLsizei)box_width(part), (GLsizei)box_height(part));
    if (backdrop->read_buffer != backdrop->draw_buffer) {
        gl->BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        gl->ReadBuffer(backdrop->read_buffer);
    }
}

void tti_backdrop_free(const struct api *api, struct backdrop *backdrop) {
    if (backdrop->texture) {
        api->gl.DeleteTextures(1, &backdrop->texture);
    }
    tti_resolver_free(api, &backdrop->resolver);
}
