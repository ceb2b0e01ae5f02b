#ifndef TWOTRI_GL_HOOK_H
#define TWOTRI_GL_HOOK_H

#include "gl/renderer.h"

/// The hook keeps its uniforms' values, because it has a program of each kind.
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
    twotri_hook *next; ///< Of the renderer's hooks.
    struct program_set programs;
    ARRAY(struct uniform) uniforms;
};

/// Finds the hook's uniforms in one of its programs, if that has not been done.
bool tti_hook_locate(const twotri_hook *hook, struct program *program, twotri_error *error);
/// Sets the uniforms of one of the hook's programs, which is in use, and binds the hook's textures.
void tti_hook_apply(const twotri_hook *hook, const struct program *program);

#endif
