// What kind of colour buffer the host has bound.
#include "gl/renderer.h"

static GLint attachment_value(const struct api *api, GLenum attachment, GLenum name) {
    GLint value = 0;
    api->gl.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, name, &value);
    return value;
}

struct color_buffer tti_color_buffer(const struct api *api) {
    struct color_buffer buffer = {.draw_buffer = (GLenum)get_integer(api, GL_DRAW_BUFFER0),
                                  .is_window = !get_integer(api, GL_DRAW_FRAMEBUFFER_BINDING),
                                  .component_type = GL_UNSIGNED_NORMALIZED};
    // Only OpenGL ES has a window that may encode sRGB unasked.
    if (buffer.draw_buffer == GL_NONE || (buffer.is_window && (!api->es || api->web))) {
        return buffer;
    }
    buffer.type = attachment_value(api, buffer.draw_buffer, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
    if (buffer.type != GL_NONE) {
        buffer.srgb = attachment_value(api, buffer.draw_buffer, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
        buffer.component_type = attachment_value(api, buffer.draw_buffer, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE);
        buffer.alpha_bits = attachment_value(api, buffer.draw_buffer, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE);
    }
    if (buffer.type == GL_RENDERBUFFER) {
        buffer.name = attachment_value(api, buffer.draw_buffer, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
    }
    return buffer;
}
