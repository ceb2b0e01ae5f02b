// The calls that make and delete storage.
#include "parts.h"

static void GLAD_API_PTR gen_textures(GLsizei count, GLuint *names) {
    driver->GenTextures(count, names);
    for (GLsizei i = 0; i < count; i++) {
        texture_add(names[i]);
    }
}

static void GLAD_API_PTR delete_textures(GLsizei count, const GLuint *names) {
    for (GLsizei i = 0; i < count; i++) {
        texture_remove(names[i]);
    }
    driver->DeleteTextures(count, names);
}

static bool level_fits(GLenum target, GLsizei width, GLsizei height, GLsizei depth) {
    GLenum limit = target == GL_TEXTURE_3D ? GL_MAX_3D_TEXTURE_SIZE : GL_MAX_TEXTURE_SIZE;
    return within_limit(limit, "the side of a texture", width > height ? width : height) &&
           within_limit(GL_MAX_ARRAY_TEXTURE_LAYERS, "the layers of a texture", depth);
}

static void level_was_made(GLenum target, GLint level, struct level storage, const void *pixels) {
    texture_define(target, level, storage);
    if (!pixels && !driver_integer(GL_PIXEL_UNPACK_BUFFER_BINDING)) {
        fill_level_with_junk(target, level, storage);
    }
}

static void GLAD_API_PTR tex_image_2d(GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height,
                                      GLint border, GLenum format, GLenum type, const void *pixels) {
    if (level_fits(target, width, height, 1)) {
        driver->TexImage2D(target, level, internal, width, height, border, format, type, pixels);
        level_was_made(target, level, (struct level){width, height, 1, internal, format, type}, pixels);
    }
}

static void GLAD_API_PTR tex_image_3d(GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height,
                                      GLsizei depth, GLint border, GLenum format, GLenum type, const void *pixels) {
    if (level_fits(target, width, height, depth)) {
        driver->TexImage3D(target, level, internal, width, height, depth, border, format, type, pixels);
        level_was_made(target, level, (struct level){width, height, depth, internal, format, type}, pixels);
    }
}

static bool renderbuffer_fits(GLsizei width, GLsizei height, GLsizei samples) {
    return within_limit(GL_MAX_RENDERBUFFER_SIZE, "the side of a renderbuffer", width > height ? width : height) &&
           within_limit(GL_MAX_SAMPLES, "the samples of a renderbuffer", samples);
}

static void GLAD_API_PTR renderbuffer_storage(GLenum target, GLenum format, GLsizei width, GLsizei height) {
    if (renderbuffer_fits(width, height, 0)) {
        driver->RenderbufferStorage(target, format, width, height);
        fill_renderbuffer_with_junk();
    }
}

static void GLAD_API_PTR renderbuffer_storage_multisample(GLenum target, GLsizei samples, GLenum format, GLsizei width,
                                                          GLsizei height) {
    if (renderbuffer_fits(width, height, samples)) {
        driver->RenderbufferStorageMultisample(target, samples, format, width, height);
        fill_renderbuffer_with_junk();
    }
}

static void GLAD_API_PTR buffer_data(GLenum target, GLsizeiptr size, const void *data, GLenum usage) {
    driver->BufferData(target, size, data, usage);
    if (!data && size > 0) {
        fill_buffer_with_junk(target, (size_t)size);
    }
}

const struct stand_in storage_stand_ins[] = {
    STAND_IN(GenTextures, gen_textures),
    STAND_IN(DeleteTextures, delete_textures),
    STAND_IN(TexImage2D, tex_image_2d),
    STAND_IN(TexImage3D, tex_image_3d),
    STAND_IN(RenderbufferStorage, renderbuffer_storage),
    STAND_IN(RenderbufferStorageMultisample, renderbuffer_storage_multisample),
    STAND_IN(BufferData, buffer_data),
    {0},
};
