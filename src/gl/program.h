// Programs are specialised to what a draw needs, and linked when first needed.
#ifndef TWOTRI_GL_PROGRAM_H
#define TWOTRI_GL_PROGRAM_H

#include "base/heap.h"
#include "gl/guard.h"
#include "gl/source.h"

/// Drivers compile a program again for each of these.
enum program_use { USE_TO_SCREEN = 1, USE_TO_PAGES = 2 };

struct program {
    struct program_key key;
    GLuint name;
    GLint constants, rectangles;
    unsigned uses;         ///< Those that it has drawn for.
    GLint *hook_locations; ///< Of each of its hook's uniforms, once it has drawn.
};

/// A renderer's own programs, or a hook's.
struct program_set {
    struct heap *heap;
    struct guard *guard;
    struct dialect dialect;
    const char *hook; ///< The host's GLSL, or NULL.
    ARRAY(struct program) programs;
};

/// With `may_stand_in`, a linked program with more features serves in place of a new one, and one that has been used
/// this way comes first. The pointer lives until another program is added to the set.
struct program *tti_program(struct program_set *set, struct program_key key, enum program_use use, bool may_stand_in,
                            twotri_error *error);
/// `api` is NULL if the context is lost.
void tti_program_set_free(struct program_set *set, const struct api *api);

#endif
