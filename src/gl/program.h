// Programs are specialised to what a pass uses, and compiled when first needed.
#ifndef TWOTRI_GL_PROGRAM_H
#define TWOTRI_GL_PROGRAM_H

#include "gl/renderer.h"

/// The pointer lives until another program is added to the list. `hook` is the host's GLSL, or NULL.
const struct program *tti_program(twotri_renderer *renderer, program_list *list, struct variant variant,
                                  const char *hook, twotri_error *error);
void tti_programs_free(twotri_renderer *renderer, program_list *list);

#endif
