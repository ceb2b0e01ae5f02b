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

static void level_was_made(GLenum target, GLint level, struct level storage, const void *pixels) {
    GLsizei side = storage.width > storage.height ? storage.width : storage.height;
    within_limit(target == GL_TEXTURE_3D ? GL_MAX_3D_TEXTURE_SIZE : GL_MAX_TEXTURE_SIZE, "the side of a texture", side);
    within_limit(GL_MAX_ARRAY_TEXTURE_LAYERS, "the layers of a texture", storage.depth);
    texture_define(target, level, storage);
    if (!pixels && !driver_integer(GL_PIXEL_UNPACK_BUFFER_BINDING) && !strict_gpu->fault[0]) {
        fill_level_with_junk(target, level, storage);
    }
}

static void GLAD_API_PTR tex_image_2d(GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height,
                                      GLint border, GLenum format, GLenum type, const void *pixels) {
    driver->TexImage2D(target, level, internal, width, height, border, format, type, pixels);
    level_was_made(target, level, (struct level){width, height, 1, internal, format, type}, pixels);
}

static void GLAD_API_PTR tex_image_3d(GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height,
                                      GLsizei depth, GLint border, GLenum format, GLenum type, const void *pixels) {
    driver->TexImage3D(target, level, internal, width, height, depth, border, format, type, pixels);
    level_was_made(target, level, (struct level){width, height, depth, internal, format, type}, pixels);
}

static void renderbuffer_was_made(GLsizei width, GLsizei height) {
    if (within_limit(GL_MAX_RENDERBUFFER_SIZE, "the side of a renderbuffer", width > height ? width : height) &&
        width && height) {
        fill_renderbuffer_with_junk();
    }
}

static void GLAD_API_PTR renderbuffer_storage(GLenum target, GLenum format, GLsizei width, GLsizei height) {
    driver->RenderbufferStorage(target, format, width, height);
    renderbuffer_was_made(width, height);
}

static void GLAD_API_PTR renderbuffer_storage_multisample(GLenum target, GLsizei samples, GLenum format, GLsizei width,
                                                          GLsizei height) {
    within_limit(GL_MAX_SAMPLES, "the samples of a renderbuffer", samples);
    driver->RenderbufferStorageMultisample(target, samples, format, width, height);
    renderbuffer_was_made(width, height);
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
