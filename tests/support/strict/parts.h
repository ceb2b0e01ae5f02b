// What the strict layer's files share.
#ifndef TWOTRI_SUPPORT_STRICT_PARTS_H
#define TWOTRI_SUPPORT_STRICT_PARTS_H

#include "strict.h"

extern struct gpu *strict_gpu;
/// The driver's own functions.
extern const GladGLContext *driver;

/// Records a fault, given as for printf, and is false.
#define REFUSE(...) (gpu_report(strict_gpu, __VA_ARGS__), false)

/// The layer's stand-in for a GL function. A list of them ends with an empty one.
struct stand_in {
    const char *name;
    twotri_proc function;
};

#define STAND_IN(name, function)                                                                                       \
    { "gl" #name, (twotri_proc)(function) }

extern const struct stand_in limit_stand_ins[], storage_stand_ins[], draw_stand_ins[];

static inline GLint driver_integer(GLenum name) {
    GLint value = 0;
    driver->GetIntegerv(name, &value);
    return value;
}

// limits.c

void limits_choose(enum strict_sizes sizes);
/// Refuses a value above the limit that glGetIntegerv reports under that name.
bool within_limit(GLenum name, const char *what, int64_t value);

// textures.c

struct level {
    GLsizei width, height, depth; ///< All 0 while it has no storage.
    GLint internal_format;
    GLenum format, type;
};

void textures_forget_all(void);
void texture_add(GLuint name);
void texture_remove(GLuint name);
/// Notes the storage of one level of the texture that is bound to `target`.
void texture_define(GLenum target, GLint level, struct level storage);
GLuint bound_texture(GLenum target);
/// Refuses the current program if any of its samplers would give undefined values.
bool samplers_are_sound(GLuint program);

/// What a framebuffer has attached.
struct attachment {
    GLint type, name, level, layer;
};

/// `buffer` is GL_READ_BUFFER, or GL_DRAW_BUFFER0 or a later one. The type is GL_NONE for a window.
struct attachment attachment_of(GLenum buffer);

// junk.c

void fill_level_with_junk(GLenum target, GLint level, struct level storage);
void fill_buffer_with_junk(GLenum target, size_t size);
void fill_renderbuffer_with_junk(void);

#endif
