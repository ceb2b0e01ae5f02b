#include "gl/draw_state.h"

#include <string.h>

/// From later versions, which our GL header leaves out.
enum { CLIP_ORIGIN = 0x935C, CLIP_DEPTH_MODE = 0x935D, NEGATIVE_ONE_TO_ONE = 0x935E };

static const struct draw_state our_state = {.blend_equations = {GL_FUNC_ADD, GL_FUNC_ADD},
                                            .color_mask = {GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE},
                                            .polygon_mode = {GL_FILL, GL_FILL},
                                            .clip_control = {GL_LOWER_LEFT, NEGATIVE_ONE_TO_ONE},
                                            .provoking_vertex = GL_FIRST_VERTEX_CONVENTION};

void tti_set_viewport(const struct api *api, const GLfloat viewport[4]) {
    if (api->later.ViewportIndexedfv) {
        api->later.ViewportIndexedfv(0, viewport);
    } else {
        api->gl.Viewport((GLint)viewport[0], (GLint)viewport[1], (GLsizei)viewport[2], (GLsizei)viewport[3]);
    }
}

static void switch_blending(const struct api *api, bool on) {
    if (api->later.Enablei) {
        (on ? api->later.Enablei : api->later.Disablei)(GL_BLEND, 0);
    } else {
        (on ? api->gl.Enable : api->gl.Disable)(GL_BLEND);
    }
}

void tti_set_blending(const struct api *api, const GLenum factors[4]) {
    switch_blending(api, factors != NULL);
    if (factors && api->later.BlendFuncSeparatei) {
        api->later.BlendFuncSeparatei(0, factors[0], factors[1], factors[2], factors[3]);
    } else if (factors) {
        api->gl.BlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
    }
}

/// The advanced equations can only be set for colour and alpha together.
static void set_equations(const struct api *api, GLenum color, GLenum alpha) {
    if (api->later.BlendEquationi) {
        color == alpha ? api->later.BlendEquationi(0, color) : api->later.BlendEquationSeparatei(0, color, alpha);
    } else {
        color == alpha ? api->gl.BlendEquation(color) : api->gl.BlendEquationSeparate(color, alpha);
    }
}

static void set_color_mask(const struct api *api, const GLboolean mask[4]) {
    if (api->later.ColorMaski) {
        api->later.ColorMaski(0, mask[0], mask[1], mask[2], mask[3]);
    } else {
        api->gl.ColorMask(mask[0], mask[1], mask[2], mask[3]);
    }
}

void tti_draw_state_save(const struct api *api, struct draw_state *state) {
    static const GLenum factors[] = {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA};
    *state = our_state;
    for (size_t i = 0; i < sizeof factors / sizeof *factors; i++) {
        state->blend_factors[i] = get_integer(api, factors[i]);
    }
    state->blend_equations[0] = get_integer(api, GL_BLEND_EQUATION_RGB);
    state->blend_equations[1] = get_integer(api, GL_BLEND_EQUATION_ALPHA);
    // NVIDIA's glIsEnabled() is true if any draw buffer blends.
    state->blending = api->later.Enablei ? api->later.IsEnabledi(GL_BLEND, 0) : api->gl.IsEnabled(GL_BLEND);
    state->vertex_array = get_integer(api, GL_VERTEX_ARRAY_BINDING);
    api->gl.GetFloatv(GL_VIEWPORT, state->viewport);
    api->gl.GetBooleanv(GL_COLOR_WRITEMASK, state->color_mask);
    if (!api->es) {
        api->gl.GetIntegerv(GL_POLYGON_MODE, state->polygon_mode);
    }
    if (api->later.ClipControl) {
        state->clip_control[0] = get_integer(api, CLIP_ORIGIN);
        state->clip_control[1] = get_integer(api, CLIP_DEPTH_MODE);
    }
    if (api->later.ProvokingVertex) {
        state->provoking_vertex = get_integer(api, GL_PROVOKING_VERTEX);
    }
}

#define DIFFERS(field) (!from || memcmp(&from->field, &to->field, sizeof to->field) != 0)

/// `from` is NULL if that is not known.
static void change(const struct api *api, const struct draw_state *from, const struct draw_state *to) {
    if (DIFFERS(blend_equations)) {
        set_equations(api, (GLenum)to->blend_equations[0], (GLenum)to->blend_equations[1]);
    }
    if (DIFFERS(color_mask)) {
        set_color_mask(api, to->color_mask);
    }
    if (api->compatibility && to->polygon_mode[0] != to->polygon_mode[1]) {
        api->gl.PolygonMode(GL_FRONT, (GLenum)to->polygon_mode[0]);
        api->gl.PolygonMode(GL_BACK, (GLenum)to->polygon_mode[1]);
    } else if (!api->es && DIFFERS(polygon_mode)) {
        api->gl.PolygonMode(GL_FRONT_AND_BACK, (GLenum)to->polygon_mode[0]);
    }
    if (api->later.ClipControl && DIFFERS(clip_control)) {
        api->later.ClipControl((GLenum)to->clip_control[0], (GLenum)to->clip_control[1]);
    }
    if (api->later.ProvokingVertex && DIFFERS(provoking_vertex)) {
        api->later.ProvokingVertex((GLenum)to->provoking_vertex);
    }
}

void tti_draw_state_set_ours(const struct api *api, const struct draw_state *saved) {
    change(api, saved, &our_state);
}

void tti_draw_state_restore(const struct api *api, const struct draw_state *saved) {
    if (!saved) {
        if (api->later.ProvokingVertex) {
            api->later.ProvokingVertex((GLenum)api->provoking_vertex);
        }
        return;
    }
    const GLint *factors = saved->blend_factors;
    tti_set_blending(api, (GLenum[]){(GLenum)factors[0], (GLenum)factors[1], (GLenum)factors[2], (GLenum)factors[3]});
    switch_blending(api, saved->blending);
    tti_set_viewport(api, saved->viewport);
    api->gl.BindVertexArray((GLuint)saved->vertex_array);
    change(api, &our_state, saved);
}
