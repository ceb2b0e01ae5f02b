// The state that a draw sets. Where GL keeps a value for each attachment or viewport, only the first is touched:
// the plain calls would give them all the same one.
#ifndef TWOTRI_GL_DRAW_STATE_H
#define TWOTRI_GL_DRAW_STATE_H

#include "gl/api.h"

struct draw_state {
    GLint vertex_array;
    GLfloat viewport[4];
    GLint blend_factors[4], blend_equations[2];
    GLboolean blending, color_mask[4];
    GLint polygon_mode[2], clip_control[2], provoking_vertex;
};

void tti_draw_state_save(const struct api *api, struct draw_state *state);
/// Sets what all our draws have in common. It leaves alone what `saved`, which may be NULL, already has.
void tti_draw_state_set_ours(const struct api *api, const struct draw_state *saved);
/// With NULL, it puts back only what a host without the guard has not been told that it may lose.
void tti_draw_state_restore(const struct api *api, const struct draw_state *saved);

void tti_set_viewport(const struct api *api, const GLfloat viewport[4]);
/// `factors` are as for glBlendFuncSeparate, or NULL for no blending.
void tti_set_blending(const struct api *api, const GLenum factors[4]);

#endif
