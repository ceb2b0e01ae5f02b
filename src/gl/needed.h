// The GL functions that twotri cannot do without. glad leaves NULL whatever get_proc does not give it.
#ifndef TWOTRI_GL_NEEDED_H
#define TWOTRI_GL_NEEDED_H

#include <glad/gl.h>
#include <stdbool.h>

/// The name of the first that `gl` lacks, or NULL.
const char *tti_missing_function(const GladGLContext *gl, bool es);

#endif
