#include "gpu.h"

void gpu_open(struct gpu *gpu, enum context_api api) {
    *gpu = (struct gpu){.api = api};
    assert_succeeds(gpu->context = context_create(api, &error));
    int version = api == CONTEXT_GLES ? gladLoadGLES2Context(&gpu->gl, context_get_proc)
                                      : gladLoadGLContext(&gpu->gl, context_get_proc);
    assert_true(version >= GLAD_MAKE_VERSION(3, 0));
}

void gpu_close(struct gpu *gpu) {
    context_destroy(gpu->context);
    gpu->context = NULL;
}

struct framebuffer framebuffer_create(const struct gpu *gpu, int32_t width, int32_t height, twotri_color color) {
    const GladGLContext *gl = &gpu->gl;
    struct framebuffer framebuffer = {.width = width, .height = height};
    gl->GenTextures(1, &framebuffer.texture);
    gl->BindTexture(GL_TEXTURE_2D, framebuffer.texture);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    gl->BindTexture(GL_TEXTURE_2D, 0);
    gl->GenFramebuffers(1, &framebuffer.name);
    gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer.name);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, framebuffer.texture, 0);
    assert_int_equal(gl->CheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
    framebuffer_clear(gpu, color);
    return framebuffer;
}

void framebuffer_destroy(const struct gpu *gpu, struct framebuffer *framebuffer) {
    gpu->gl.DeleteFramebuffers(1, &framebuffer->name);
    gpu->gl.DeleteTextures(1, &framebuffer->texture);
    *framebuffer = (struct framebuffer){0};
}

void framebuffer_clear(const struct gpu *gpu, twotri_color color) {
    gpu->gl.ClearColor((float)color.r / 255, (float)color.g / 255, (float)color.b / 255, (float)color.a / 255);
    gpu->gl.Clear(GL_COLOR_BUFFER_BIT);
}

struct picture framebuffer_read(const struct gpu *gpu, const struct framebuffer *framebuffer) {
    struct picture picture = picture_create(framebuffer->width, framebuffer->height, (twotri_color){0});
    gpu->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer->name);
    gpu->gl.ReadPixels(0, 0, picture.width, picture.height, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels);
    for (int32_t top = 0, bottom = picture.height - 1; top < bottom; top++, bottom--) {
        for (int32_t x = 0; x < picture.width; x++) {
            twotri_color upper = picture_get(&picture, x, top);
            picture_set(&picture, x, top, picture_get(&picture, x, bottom));
            picture_set(&picture, x, bottom, upper);
        }
    }
    return picture;
}
