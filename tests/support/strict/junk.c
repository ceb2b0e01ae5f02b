// New storage holds whatever the memory held before. Most drivers happen to give zeros, which hides a read of it.
#include "parts.h"

enum { JUNK_BYTES = 1 << 20, JUNK_STARTS = 251, LARGEST_TEXEL = 16 };

/// JUNK_BYTES of it, none of them 0, and other ones each time: two scenes must not agree by reading the same junk.
static const uint8_t *next_junk(void) {
    static _Alignas(LARGEST_TEXEL) uint8_t junk[JUNK_BYTES + JUNK_STARTS * LARGEST_TEXEL];
    static size_t start;
    if (!junk[0]) {
        uint32_t state = 1;
        for (size_t i = 0; i < sizeof junk; i++) {
            state = state * 1664525U + 1013904223U;
            junk[i] = (uint8_t)(1 + (state >> 16) % UINT8_MAX);
        }
    }
    start = (start + 1) % JUNK_STARTS;
    return junk + start * LARGEST_TEXEL;
}

void fill_level_with_junk(GLenum target, GLint level, struct level storage) {
    static const GLenum layout[] = {GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS,
                                    GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_IMAGES};
    if (storage.width <= 0 || storage.width > JUNK_BYTES / LARGEST_TEXEL) {
        return;
    }
    GLint saved[COUNT_OF(layout)];
    for (size_t i = 0; i < COUNT_OF(layout); i++) {
        saved[i] = driver_integer(layout[i]);
        driver->PixelStorei(layout[i], 0);
    }
    GLsizei most_rows = JUNK_BYTES / LARGEST_TEXEL / storage.width;
    for (GLint z = 0; z < storage.depth; z++) {
        for (GLint y = 0; y < storage.height; y += most_rows) {
            GLsizei rows = storage.height - y < most_rows ? storage.height - y : most_rows;
            if (target == GL_TEXTURE_2D_ARRAY || target == GL_TEXTURE_3D) {
                driver->TexSubImage3D(target, level, 0, y, z, storage.width, rows, 1, storage.format, storage.type,
                                      next_junk());
            } else {
                driver->TexSubImage2D(target, level, 0, y, storage.width, rows, storage.format, storage.type,
                                      next_junk());
            }
        }
    }
    for (size_t i = 0; i < COUNT_OF(layout); i++) {
        driver->PixelStorei(layout[i], saved[i]);
    }
}

void fill_buffer_with_junk(GLenum target, size_t size) {
    for (size_t done = 0; done < size; done += JUNK_BYTES) {
        size_t count = size - done < JUNK_BYTES ? size - done : JUNK_BYTES;
        driver->BufferSubData(target, (GLintptr)done, (GLsizeiptr)count, next_junk());
    }
}

static void clear_to_junk(void) {
    const uint8_t *junk = next_junk();
    GLint kind = 0;
    driver->GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                                GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE, &kind);
    if (kind == GL_UNSIGNED_INT) {
        driver->ClearBufferuiv(GL_COLOR, 0, (GLuint[]){junk[0], junk[1], junk[2], junk[3]});
    } else if (kind == GL_INT) {
        driver->ClearBufferiv(GL_COLOR, 0, (GLint[]){junk[0], junk[1], junk[2], junk[3]});
    } else {
        GLfloat color[4];
        for (size_t i = 0; i < COUNT_OF(color); i++) {
            color[i] = (GLfloat)junk[i] / UINT8_MAX;
        }
        driver->ClearBufferfv(GL_COLOR, 0, color);
    }
}

/// Whatever of the present state would hold a clear back is put aside meanwhile.
static void clear_everywhere(void) {
    static const GLenum switches[] = {GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD};
    GLboolean was_on[COUNT_OF(switches)], mask[4];
    driver->GetBooleanv(GL_COLOR_WRITEMASK, mask);
    bool masked = !mask[0] || !mask[1] || !mask[2] || !mask[3];
    if (masked) {
        driver->ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        was_on[i] = driver->IsEnabled(switches[i]);
        if (was_on[i]) {
            driver->Disable(switches[i]);
        }
    }
    clear_to_junk();
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if (was_on[i]) {
            driver->Enable(switches[i]);
        }
    }
    if (masked) {
        driver->ColorMask(mask[0], mask[1], mask[2], mask[3]);
    }
}

void fill_renderbuffer_with_junk(void) {
    GLint bound = driver_integer(GL_DRAW_FRAMEBUFFER_BINDING);
    GLuint framebuffer = 0;
    driver->GenFramebuffers(1, &framebuffer);
    driver->BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    driver->FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                                    (GLuint)driver_integer(GL_RENDERBUFFER_BINDING));
    if (driver->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
        clear_everywhere();
    } else {
        gpu_report(strict_gpu, "the strict layer can fill only a colour renderbuffer with junk");
    }
    driver->BindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)bound);
    driver->DeleteFramebuffers(1, &framebuffer);
}
