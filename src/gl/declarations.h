// Finding a uniform in a hook's text. GL knows only those that its compiler has kept, and compilers differ.
#ifndef TWOTRI_GL_DECLARATIONS_H
#define TWOTRI_GL_DECLARATIONS_H

#include <glad/gl.h>
#include <stdbool.h>

struct declaration {
    GLenum type; ///< GL_NONE unless it is one that the host can set, and is written out.
    bool is_array;
};

/// False if the source declares no such uniform. `name` may lead on to a member of a struct. Macros are not expanded.
bool tti_find_declaration(const char *source, const char *name, struct declaration *declaration);

#endif
