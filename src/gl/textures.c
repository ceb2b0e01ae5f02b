// The device that packing writes to.
#include "gl/renderer.h"

static const struct {
    GLint internal_format;
    GLenum format, type;
} formats[] = {
    [TEXEL_COLOR] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
    [TEXEL_WORD] = {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT},
    [TEXEL_FOUR_WORDS] = {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT},
};

static twotri_renderer *renderer_of(struct device *device) {
    return (twotri_renderer *)(void *)((char *)device - offsetof(twotri_renderer, device));
}

static GLenum bind_for_upload(twotri_renderer *renderer, const struct texture *texture) {
    unsigned unit = texture->layers ? UNIT_ATLAS : UNIT_BINS;
    tti_guard_unpacking(&renderer->guard);
    tti_guard_bind(&renderer->guard, unit, texture->name);
    return unit_target(unit);
}

static void copy_into_bound(twotri_renderer *renderer, const struct texture *old) {
    const GladGLContext *gl = &renderer->api.gl;
    GLuint framebuffer = 0;
    GLint reading = get_integer(&renderer->api, GL_READ_FRAMEBUFFER_BINDING);
    gl->GenFramebuffers(1, &framebuffer);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    for (GLint layer = 0; layer < old->layers; layer++) {
        gl->FramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, old->name, 0, layer);
        gl->CopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, 0, 0, old->width, old->height);
    }
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)reading);
    gl->DeleteFramebuffers(1, &framebuffer);
}

static void destroy_texture(struct device *device, const struct texture *texture) {
    const twotri_renderer *renderer = renderer_of(device);
    if (!renderer->abandoned) {
        renderer->api.gl.DeleteTextures(1, &texture->name);
    }
}

static bool create_texture(struct device *device, struct texture *texture, const struct texture *old,
                           twotri_error *error) {
    twotri_renderer *renderer = renderer_of(device);
    const GladGLContext *gl = &renderer->api.gl;
    gl->GenTextures(1, &texture->name);
    GLenum target = bind_for_upload(renderer, texture);
    gl->TexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl->TexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    GLint internal_format = formats[texture->format].internal_format;
    GLenum format = formats[texture->format].format, type = formats[texture->format].type;
    if (texture->layers) {
        gl->TexImage3D(target, 0, internal_format, texture->width, texture->height, texture->layers, 0, format, type,
                       NULL);
    } else {
        gl->TexImage2D(target, 0, internal_format, texture->width, texture->height, 0, format, type, NULL);
    }
    bool ok = tti_api_check(&renderer->api, "making a texture", error);
    if (ok && old) {
        copy_into_bound(renderer, old);
        ok = tti_api_check(&renderer->api, "growing a texture", error);
    }
    if (!ok) {
        device_release(device, texture);
    }
    return ok;
}

static bool write_texture(struct device *device, const struct texture *texture, struct upload upload,
                          twotri_error *error) {
    twotri_renderer *renderer = renderer_of(device);
    const GladGLContext *gl = &renderer->api.gl;
    GLenum target = bind_for_upload(renderer, texture);
    GLenum format = formats[texture->format].format, type = formats[texture->format].type;
    GLint x = (GLint)upload.box.x0, y = (GLint)upload.box.y0;
    GLsizei width = (GLsizei)box_width(upload.box), height = (GLsizei)box_height(upload.box);
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, (GLint)upload.stride);
    if (texture->layers) {
        gl->TexSubImage3D(target, 0, x, y, upload.layer, width, height, 1, format, type, upload.texels);
    } else {
        gl->TexSubImage2D(target, 0, x, y, width, height, format, type, upload.texels);
    }
    return tti_api_check(&renderer->api, "uploading", error);
}

void tti_renderer_attach_textures(twotri_renderer *renderer) {
    renderer->device.create = create_texture;
    renderer->device.write = write_texture;
    renderer->device.destroy = destroy_texture;
}
