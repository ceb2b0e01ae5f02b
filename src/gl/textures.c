#include "gl/textures.h"

#include "gl/color_buffer.h"

static const struct texture_format texel_formats[] = {
    [TEXEL_COLOR] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
    [TEXEL_WORD] = {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT},
    [TEXEL_TWO_WORDS] = {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT},
    [TEXEL_FOUR_WORDS] = {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT},
};

static struct guard *guard_of(struct device *base) {
    return ((struct gl_device *)base)->guard;
}

static GLenum bind_for_upload(struct guard *guard, const struct texture *texture) {
    unsigned unit = texture->layers ? UNIT_ATLAS : UNIT_WINDOW;
    tti_guard_bind(guard, unit, texture->name);
    return unit_target(unit);
}

static void destroy_texture(struct device *base, const struct texture *texture) {
    struct guard *guard = guard_of(base);
    if (((struct gl_device *)base)->abandoned) {
        return;
    }
    guard->api->gl.DeleteTextures(1, &texture->name);
    // GL has unbound it, and may give its name to the next texture.
    for (unsigned unit = 0; unit < MOST_UNITS; unit++) {
        guard->units[unit].ours = guard->units[unit].ours == texture->name ? 0 : guard->units[unit].ours;
    }
}

static bool create_texture(struct device *base, struct texture *texture, twotri_error *error) {
    struct guard *guard = guard_of(base);
    const GladGLContext *gl = &guard->api->gl;
    gl->GenTextures(1, &texture->name);
    tti_guard_unpacking(guard, 0, false);
    GLenum target = bind_for_upload(guard, texture);
    gl->TexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl->TexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);
    GLint internal_format = (GLint)texel_formats[texture->format].internal_format;
    GLenum format = texel_formats[texture->format].format, type = texel_formats[texture->format].type;
    if (texture->layers) {
        gl->TexImage3D(target, 0, internal_format, texture->width, texture->height, texture->layers, 0, format, type,
                       NULL);
    } else {
        gl->TexImage2D(target, 0, internal_format, texture->width, texture->height, 0, format, type, NULL);
    }
    bool ok = tti_api_check(guard->api, "making a texture", error);
    if (!ok) {
        destroy_texture(base, texture);
        texture->name = 0;
    }
    return ok;
}

static bool write_texture(struct device *base, const struct texture *texture, struct upload upload,
                          twotri_error *error) {
    struct guard *guard = guard_of(base);
    const GladGLContext *gl = &guard->api->gl;
    GLenum format = texel_formats[texture->format].format, type = texel_formats[texture->format].type;
    GLint x = (GLint)upload.box.x0, y = (GLint)upload.box.y0;
    GLsizei width = (GLsizei)box_width(upload.box), height = (GLsizei)box_height(upload.box);
    tti_guard_unpacking(guard, upload.stride == (size_t)width ? 0 : (GLint)upload.stride,
                        texture->format == TEXEL_COLOR);
    GLenum target = bind_for_upload(guard, texture);
    if (texture->layers) {
        gl->TexSubImage3D(target, 0, x, y, upload.layer, width, height, 1, format, type, upload.texels);
    } else {
        gl->TexSubImage2D(target, 0, x, y, width, height, format, type, upload.texels);
    }
    return tti_api_check(guard->api, "uploading", error);
}

static bool copy_texture(struct device *base, struct copy copy, twotri_error *error) {
    struct guard *guard = guard_of(base);
    const GladGLContext *gl = &guard->api->gl;
    GLint x = (GLint)copy.box.x0, y = (GLint)copy.box.y0, to_x = (GLint)copy.corner.x, to_y = (GLint)copy.corner.y;
    GLsizei width = (GLsizei)box_width(copy.box), height = (GLsizei)box_height(copy.box);
    tti_guard_framebuffers(guard);
    tti_guard_unpacking(guard, 0, true);
    GLenum target = bind_for_upload(guard, copy.to);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, ((struct gl_device *)base)->framebuffer);
    if (copy.from->layers) {
        gl->FramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, copy.from->name, 0, copy.layer);
        gl->CopyTexSubImage3D(target, 0, to_x, to_y, copy.layer, x, y, width, height);
    } else {
        gl->FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, copy.from->name, 0);
        gl->CopyTexSubImage2D(target, 0, to_x, to_y, x, y, width, height);
    }
    // A texture that is deleted lives on while a framebuffer has it.
    gl->FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
    return tti_api_check(guard->api, "growing a texture", error);
}

void tti_gl_device_init(struct gl_device *device, struct guard *guard) {
    device->base.create = create_texture;
    device->base.write = write_texture;
    device->base.copy = copy_texture;
    device->base.destroy = destroy_texture;
    device->guard = guard;
    guard->api->gl.GenFramebuffers(1, &device->framebuffer);
}
