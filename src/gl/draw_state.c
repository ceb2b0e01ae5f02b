// The guard's part for drawing. Where GL keeps a value for each attachment or viewport, only the first is touched:
// the plain calls would give them all the same one.
#include "gl/guard.h"

/// From the compatibility profile and later versions, which our GL header leaves out.
enum {
    POLYGON_STIPPLE = 0x0B42,
    ALPHA_TEST = 0x0BC0,
    CLIP_ORIGIN = 0x935C,
    CLIP_DEPTH_MODE = 0x935D,
    MOST_CLIP_DISTANCES = 32,
};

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

static void save(const struct api *api, struct draw_state *state) {
    static const GLenum blend[] = {GL_BLEND_SRC_RGB,   GL_BLEND_DST_RGB,      GL_BLEND_SRC_ALPHA,
                                   GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};
    for (size_t i = 0; i < sizeof blend / sizeof *blend; i++) {
        state->blend[i] = get_integer(api, blend[i]);
    }
    state->blending = api->gl.IsEnabled(GL_BLEND);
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
}

static void disable_all(struct guard *guard, const GLenum *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tti_guard_disable(guard, names[i]);
    }
}

static void switch_off_what_would_spoil_pixels(struct guard *guard) {
    static const GLenum everywhere[] = {GL_RASTERIZER_DISCARD,       GL_CULL_FACE,      GL_DEPTH_TEST, GL_DITHER,
                                        GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE};
    static const GLenum desktop[] = {GL_COLOR_LOGIC_OP, GL_POLYGON_SMOOTH, GL_SAMPLE_ALPHA_TO_ONE};
    static const GLenum compatibility[] = {ALPHA_TEST, POLYGON_STIPPLE};
    const struct api *api = guard->api;
    disable_all(guard, everywhere, sizeof everywhere / sizeof *everywhere);
    disable_all(guard, desktop, api->es ? 0 : sizeof desktop / sizeof *desktop);
    disable_all(guard, compatibility, api->compatibility ? sizeof compatibility / sizeof *compatibility : 0);
    disable_all(guard, &(GLenum){GL_SAMPLE_MASK}, api->has_sample_mask);
    disable_all(guard, &(GLenum){GL_FRAMEBUFFER_SRGB}, api->has_srgb_switch);
    for (GLint i = 0; i < api->clip_distances && i < MOST_CLIP_DISTANCES; i++) {
        tti_guard_disable(guard, GL_CLIP_DISTANCE0 + (GLenum)i);
    }
}

void tti_guard_drawing(struct guard *guard) {
    static const GLboolean all_channels[] = {GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE};
    enum { NEGATIVE_ONE_TO_ONE = 0x935E };
    const struct api *api = guard->api;
    if (guard->has_draw_state) {
        return;
    }
    guard->has_draw_state = true;
    if (guard->restores) {
        save(api, &guard->draw);
    }
    switch_off_what_would_spoil_pixels(guard);
    set_equations(api, GL_FUNC_ADD, GL_FUNC_ADD);
    set_color_mask(api, all_channels);
    if (!api->es) {
        api->gl.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }
    if (api->later.ClipControl) {
        api->later.ClipControl(GL_LOWER_LEFT, NEGATIVE_ONE_TO_ONE);
    }
}

void tti_guard_restore_drawing(const struct guard *guard) {
    const struct api *api = guard->api;
    const struct draw_state *state = &guard->draw;
    const GLint *blend = state->blend;
    tti_set_blending(api, (GLenum[]){(GLenum)blend[0], (GLenum)blend[1], (GLenum)blend[2], (GLenum)blend[3]});
    switch_blending(api, state->blending);
    set_equations(api, (GLenum)blend[4], (GLenum)blend[5]);
    set_color_mask(api, state->color_mask);
    tti_set_viewport(api, state->viewport);
    api->gl.BindVertexArray((GLuint)state->vertex_array);
    if (api->compatibility) {
        api->gl.PolygonMode(GL_FRONT, (GLenum)state->polygon_mode[0]);
        api->gl.PolygonMode(GL_BACK, (GLenum)state->polygon_mode[1]);
    } else if (!api->es) {
        api->gl.PolygonMode(GL_FRONT_AND_BACK, (GLenum)state->polygon_mode[0]);
    }
    if (api->later.ClipControl) {
        api->later.ClipControl((GLenum)state->clip_control[0], (GLenum)state->clip_control[1]);
    }
}
