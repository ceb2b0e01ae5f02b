// The text of a program's two shaders. It calls no GL, so a test can hand the same text to another compiler.
#ifndef TWOTRI_GL_SOURCE_H
#define TWOTRI_GL_SOURCE_H

#include "pack/draws/program_key.h"

enum { MOST_SOURCE_PARTS = 24 };

struct source {
    char numbers[256];
    const char *parts[MOST_SOURCE_PARTS];
    int count;
};

struct dialect {
    bool es;
    unsigned atlas_bits, table_bits; ///< See tt_fold() in common.glsl.
    bool constants_are_varyings;     ///< See constants.glsl.
};

/// `hook` is the host's GLSL for a program with TT_HOOKED, and else NULL.
void tti_shader_source(struct source *source, struct dialect dialect, struct program_key key, bool fragment,
                       const char *hook);

#endif
