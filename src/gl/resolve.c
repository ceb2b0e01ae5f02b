#include "gl/resolve.h"

void tti_resolver_reserve(const struct api *api, struct resolver *resolver, GLenum format, struct xy size) {
    const GladGLContext *gl = &api->gl;
    if (resolver->format == format && resolver->size.x >= size.x && resolver->size.y >= size.y) {
        return;
    }
    if (!resolver->framebuffer) {
        gl->GenRenderbuffers(1, &resolver->storage);
        gl->GenFramebuffers(1, &resolver->framebuffer);
    }
    resolver->format = format;
    resolver->size = (struct xy){max64(resolver->size.x, size.x), max64(resolver->size.y, size.y)};
    GLint bound = get_integer(api, GL_RENDERBUFFER_BINDING);
    gl->BindRenderbuffer(GL_RENDERBUFFER, resolver->storage);
    gl->RenderbufferStorage(GL_RENDERBUFFER, format, (GLsizei)resolver->size.x, (GLsizei)resolver->size.y);
    gl->BindRenderbuffer(GL_RENDERBUFFER, (GLuint)bound);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, resolver->framebuffer);
    gl->FramebufferRenderbuffer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, resolver->storage);
}

void tti_resolve(const struct api *api, const struct resolver *resolver, struct box box) {
    GLint x0 = (GLint)box.x0, y0 = (GLint)box.y0, x1 = (GLint)box.x1, y1 = (GLint)box.y1;
    api->gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, resolver->framebuffer);
    api->gl.BlitFramebuffer(x0, y0, x1, y1, x0, y0, x1, y1, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    api->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, resolver->framebuffer);
}

void tti_resolver_free(const struct api *api, struct resolver *resolver) {
    if (resolver->framebuffer) {
        api->gl.DeleteFramebuffers(1, &resolver->framebuffer);
        api->gl.DeleteRenderbuffers(1, &resolver->storage);
    }
    *resolver = (struct resolver){0};
}
