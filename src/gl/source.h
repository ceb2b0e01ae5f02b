// The text of a program's two shaders. It calls no GL, so a test can hand the same text to another compiler.
#ifndef TWOTRI_GL_SOURCE_H
#define TWOTRI_GL_SOURCE_H

#include "pack/frame.h"

enum { MOST_SOURCE_PARTS = 12 };

struct source {
    char switches[640];
    const char *parts[MOST_SOURCE_PARTS];
    int count;
};

struct dialect {
    bool es;
    unsigned store_bits;
};

/// `hook` is the host's GLSL, or NULL.
void tti_shader_source(struct source *source, struct dialect dialect, struct variant variant, bool fragment,
                       const char *hook);

#endif
