#include "gl/color_buffer.h"

#include <string.h>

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
    }
    return buffer;
}

enum { FIXED = GL_UNSIGNED_NORMALIZED };

static const struct {
    struct texture_format format;
    GLint component_type, bits[4];
} formats[] = {
    {{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}, FIXED, {8, 8, 8, 8}},
    {{GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE}, FIXED, {8, 8, 8, 0}},
    {{GL_RG8, GL_RG, GL_UNSIGNED_BYTE}, FIXED, {8, 8, 0, 0}},
    {{GL_R8, GL_RED, GL_UNSIGNED_BYTE}, FIXED, {8, 0, 0, 0}},
    {{GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV}, FIXED, {10, 10, 10, 2}},
    {{GL_RGB565, GL_RGB, GL_UNSIGNED_SHORT_5_6_5}, FIXED, {5, 6, 5, 0}},
    {{GL_RGB5_A1, GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1}, FIXED, {5, 5, 5, 1}},
    {{GL_RGBA4, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4}, FIXED, {4, 4, 4, 4}},
    {{GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT}, FIXED, {16, 16, 16, 16}},
    {{GL_RGB16, GL_RGB, GL_UNSIGNED_SHORT}, FIXED, {16, 16, 16, 0}},
    {{GL_RG16, GL_RG, GL_UNSIGNED_SHORT}, FIXED, {16, 16, 0, 0}},
    {{GL_R16, GL_RED, GL_UNSIGNED_SHORT}, FIXED, {16, 0, 0, 0}},
    {{GL_RGBA16F, GL_RGBA, GL_FLOAT}, GL_FLOAT, {16, 16, 16, 16}},
    {{GL_RGB16F, GL_RGB, GL_FLOAT}, GL_FLOAT, {16, 16, 16, 0}},
    {{GL_RG16F, GL_RG, GL_FLOAT}, GL_FLOAT, {16, 16, 0, 0}},
    {{GL_R16F, GL_RED, GL_FLOAT}, GL_FLOAT, {16, 0, 0, 0}},
    {{GL_RGBA32F, GL_RGBA, GL_FLOAT}, GL_FLOAT, {32, 32, 32, 32}},
    {{GL_RGB32F, GL_RGB, GL_FLOAT}, GL_FLOAT, {32, 32, 32, 0}},
    {{GL_RG32F, GL_RG, GL_FLOAT}, GL_FLOAT, {32, 32, 0, 0}},
    {{GL_R32F, GL_RED, GL_FLOAT}, GL_FLOAT, {32, 0, 0, 0}},
    {{GL_R11F_G11F_B10F, GL_RGB, GL_FLOAT}, GL_FLOAT, {11, 11, 10, 0}},
};

static GLenum renderbuffer_format(const struct api *api, struct color_buffer buffer) {
    GLint bound = get_integer(api, GL_RENDERBUFFER_BINDING), format = GL_NONE;
    GLint name = attachment_value(api, buffer.draw_buffer, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
    api->gl.BindRenderbuffer(GL_RENDERBUFFER, (GLuint)name);
    api->gl.GetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_INTERNAL_FORMAT, &format);
    api->gl.BindRenderbuffer(GL_RENDERBUFFER, (GLuint)bound);
    return (GLenum)format;
}

static struct texture_format find_channels(const struct api *api, struct color_buffer buffer, GLenum named) {
    GLint bits[4];
    for (GLenum channel = 0; channel < 4; channel++) {
        bits[channel] = attachment_value(api, buffer.draw_buffer, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE + channel);
    }
    if (buffer.srgb) {
        return (struct texture_format){bits[3] ? GL_SRGB8_ALPHA8 : GL_SRGB8, bits[3] ? GL_RGBA : GL_RGB,
                                       GL_UNSIGNED_BYTE};
    }
    // NVIDIA reports 8 bits for RGBA4, yet copies it only to RGBA4. So a format's name counts before its bits.
    struct texture_format by_channels = {GL_NONE, GL_NONE, GL_NONE};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (formats[i].format.internal_format == named) {
            return formats[i].format;
        }
        if (formats[i].component_type == buffer.component_type && memcmp(formats[i].bits, bits, sizeof bits) == 0) {
            by_channels = formats[i].format;
        }
    }
    return by_channels;
}

struct color_format tti_color_buffer_format(const struct api *api, struct color_buffer buffer) {
    // A texture can be asked for its format only through its target, which no query gives.
    GLenum named = buffer.type == GL_RENDERBUFFER ? renderbuffer_format(api, buffer) : GL_NONE;
    struct texture_format channels = find_channels(api, buffer, named);
    return (struct color_format){named ? named : channels.internal_format, channels};
}
