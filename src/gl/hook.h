#ifndef TWOTRI_GL_HOOK_H
#define TWOTRI_GL_HOOK_H

#include "gl/renderer.h"

/// The hook keeps its uniforms' values, because it has a program for each variant.
struct uniform {
    char *name;
    GLenum type;
    size_t components, length; ///< 0 components for a sampler.
    GLfloat *values;           ///< NULL until set; whole numbers are stored as GLint.
    bool is_array;
    GLuint texture;
};

struct twotri_hook {
    twotri_renderer *renderer;
    char *source;
    program_list programs;
    ARRAY(struct uniform) uniforms;
};

/// Sets the uniforms of one of the hook's programs, which is in use, and binds the hook's textures.
void tti_hook_apply(const twotri_hook *hook, GLuint program);

#endif
