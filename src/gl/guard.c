#include "gl/guard.h"

/// From the compatibility profile and WebGL, which our GL header leaves out.
enum {
    POLYGON_STIPPLE = 0x0B42,
    ALPHA_TEST = 0x0BC0,
    MAP_COLOR = 0x0D10,
    RED_SCALE = 0x0D14,
    GREEN_SCALE = 0x0D18,
    BLUE_SCALE = 0x0D1A,
    ALPHA_SCALE = 0x0D1C,
    UNPACK_FLIP_Y_WEBGL = 0x9240,
    UNPACK_PREMULTIPLY_ALPHA_WEBGL = 0x9241,
};

enum { MOST_CLIP_DISTANCES = 32 };

void tti_guard_begin(struct guard *guard, const struct api *api, bool restores) {
    *guard = (struct guard){.api = api, .restores = restores};
    tti_api_forget_errors(api);
}

static void remember(struct guard *guard, struct change change) {
    guard->changes[guard->change_count++] = change;
}

/// Switches something off until the end.
static void disable(struct guard *guard, GLenum name) {
    if (!guard->restores || guard->api->gl.IsEnabled(name)) {
        guard->api->gl.Disable(name);
        if (guard->restores) {
            remember(guard, (struct change){.kind = CHANGED_SWITCH, .name = name});
        }
    }
}

static void disable_all(struct guard *guard, const GLenum *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        disable(guard, names[i]);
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
    // NVIDIA restarts primitives in glDrawArrays() too. Without the guard this is not ours to change; see FIRST_VERTEX.
    disable_all(guard, &(GLenum){GL_PRIMITIVE_RESTART}, !api->es && guard->restores);
    disable_all(guard, &(GLenum){GL_SAMPLE_MASK}, api->has_sample_mask);
    disable_all(guard, &(GLenum){GL_FRAMEBUFFER_SRGB}, api->has_srgb_switch);
    for (GLint i = 0; i < api->clip_distances && i < MOST_CLIP_DISTANCES; i++) {
        disable(guard, GL_CLIP_DISTANCE0 + (GLenum)i);
    }
}

void tti_guard_drawing(struct guard *guard) {
    if (guard->has_draw_state) {
        return;
    }
    guard->has_draw_state = true;
    if (guard->restores) {
        tti_draw_state_save(guard->api, &guard->draw);
    }
    switch_off_what_would_spoil_pixels(guard);
    tti_draw_state_set_ours(guard->api, guard->restores ? &guard->draw : NULL);
}

/// With several viewports there are several scissor tests, and the plain calls would level them.
static bool has_several_scissors(const struct api *api) {
    return api->later.ViewportIndexedfv && api->later.Enablei;
}

static bool is_scissor_on(const struct api *api) {
    return has_several_scissors(api) ? api->later.IsEnabledi(GL_SCISSOR_TEST, 0) : api->gl.IsEnabled(GL_SCISSOR_TEST);
}

static void switch_scissor(struct guard *guard, bool on) {
    const struct api *api = guard->api;
    if (has_several_scissors(api)) {
        (on ? api->later.Enablei : api->later.Disablei)(GL_SCISSOR_TEST, 0);
    } else {
        (on ? api->gl.Enable : api->gl.Disable)(GL_SCISSOR_TEST);
    }
    guard->has_scissor_off = !on;
}

void tti_guard_own_target(struct guard *guard) {
    tti_guard_framebuffers(guard);
    if (!guard->has_scissor_off &&
        (guard->framebuffer ? guard->framebuffer->scissor_test : is_scissor_on(guard->api))) {
        switch_scissor(guard, false);
    }
}

void tti_guard_host_target(struct guard *guard) {
    if (guard->has_framebuffers) {
        guard->api->gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)guard->host_draw_framebuffer);
    }
    if (guard->has_scissor_off) {
        switch_scissor(guard, true);
    }
}

void tti_guard_framebuffers(struct guard *guard) {
    const twotri_framebuffer *known = guard->framebuffer;
    if (!guard->has_framebuffers) {
        guard->has_framebuffers = true;
        guard->host_read_framebuffer =
            known ? (GLint)known->name : get_integer(guard->api, GL_READ_FRAMEBUFFER_BINDING);
        guard->host_draw_framebuffer =
            known ? (GLint)known->name : get_integer(guard->api, GL_DRAW_FRAMEBUFFER_BINDING);
    }
}

static void activate(struct guard *guard, unsigned unit) {
    if (guard->restores && !guard->active_unit) {
        guard->our_unit = (GLenum)(guard->active_unit = get_integer(guard->api, GL_ACTIVE_TEXTURE));
    }
    if (guard->our_unit != GL_TEXTURE0 + unit) {
        guard->api->gl.ActiveTexture(guard->our_unit = GL_TEXTURE0 + unit);
    }
}

void tti_guard_bind(struct guard *guard, unsigned unit, GLuint texture) {
    const struct api *api = guard->api;
    GLenum target = unit_target(unit);
    bool is_first = !guard->units[unit].saved;
    activate(guard, unit);
    if (is_first && guard->restores) {
        guard->units[unit].texture =
            get_integer(api, target == GL_TEXTURE_2D ? GL_TEXTURE_BINDING_2D : GL_TEXTURE_BINDING_2D_ARRAY);
        guard->units[unit].sampler = get_integer(api, GL_SAMPLER_BINDING);
    }
    if (is_first && (!guard->restores || guard->units[unit].sampler)) {
        // Under a host's linear sampler an integer fetch gives 0.
        api->gl.BindSampler(unit, 0);
    }
    if (is_first || guard->units[unit].ours != texture) {
        api->gl.BindTexture(target, texture);
    }
    guard->units[unit].saved = true;
    guard->units[unit].ours = texture;
}

void tti_guard_use_program(struct guard *guard, GLuint program) {
    if (guard->restores && !guard->has_program) {
        guard->has_program = true;
        guard->program = get_integer(guard->api, GL_CURRENT_PROGRAM);
    }
    if (guard->our_program != program) {
        guard->api->gl.UseProgram(guard->our_program = program);
    }
}

static void set_pixel_store(struct guard *guard, GLenum name, GLint value) {
    if (guard->restores) {
        remember(guard,
                 (struct change){.kind = CHANGED_PIXEL_STORE, .name = name, .integer = get_integer(guard->api, name)});
    }
    guard->api->gl.PixelStorei(name, value);
}

static void unbind_buffer(struct guard *guard, GLenum target, GLenum binding) {
    if (guard->restores) {
        remember(guard,
                 (struct change){.kind = CHANGED_BUFFER, .name = target, .integer = get_integer(guard->api, binding)});
    }
    guard->api->gl.BindBuffer(target, 0);
}

static void transfer(struct guard *guard, GLenum name, GLfloat value) {
    if (!guard->restores) {
        guard->api->later.PixelTransferf(name, value);
        return;
    }
    struct change change = {.kind = CHANGED_PIXEL_TRANSFER, .name = name};
    guard->api->gl.GetFloatv(name, &change.number);
    if (change.number != value) {
        guard->api->later.PixelTransferf(name, value);
        remember(guard, change);
    }
}

static void neutralize_transfer(struct guard *guard) {
    static const GLenum scales[] = {RED_SCALE, GREEN_SCALE, BLUE_SCALE, ALPHA_SCALE};
    if (!guard->api->later.PixelTransferf || guard->has_transfer) {
        return;
    }
    guard->has_transfer = true;
    transfer(guard, MAP_COLOR, 0);
    for (size_t i = 0; i < sizeof scales / sizeof *scales; i++) {
        GLenum bias = scales[i] + 1;
        transfer(guard, scales[i], 1);
        transfer(guard, bias, 0);
    }
}

static void neutralize_unpacking(struct guard *guard) {
    static const GLenum zeroed[] = {GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS,
                                    GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_IMAGES};
    unbind_buffer(guard, GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING);
    set_pixel_store(guard, GL_UNPACK_ALIGNMENT, 4);
    for (size_t i = 0; i < sizeof zeroed / sizeof *zeroed; i++) {
        set_pixel_store(guard, zeroed[i], 0);
    }
    if (!guard->api->es) {
        set_pixel_store(guard, GL_UNPACK_SWAP_BYTES, 0);
    }
    if (guard->api->web) {
        set_pixel_store(guard, UNPACK_FLIP_Y_WEBGL, 0);
        set_pixel_store(guard, UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
    }
}

void tti_guard_unpacking(struct guard *guard, GLint row_length, bool colors) {
    if (!guard->has_unpacking) {
        guard->has_unpacking = true;
        neutralize_unpacking(guard);
    }
    if (guard->our_row_length != row_length) {
        guard->api->gl.PixelStorei(GL_UNPACK_ROW_LENGTH, guard->our_row_length = row_length);
    }
    if (colors) {
        neutralize_transfer(guard);
    }
}

void tti_guard_packing(struct guard *guard) {
    unbind_buffer(guard, GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING);
    set_pixel_store(guard, GL_PACK_ALIGNMENT, 4);
    set_pixel_store(guard, GL_PACK_ROW_LENGTH, 0);
    set_pixel_store(guard, GL_PACK_SKIP_PIXELS, 0);
    set_pixel_store(guard, GL_PACK_SKIP_ROWS, 0);
    if (!guard->api->es) {
        set_pixel_store(guard, GL_PACK_SWAP_BYTES, 0);
    }
    if (guard->api->has_srgb_switch) {
        disable(guard, GL_FRAMEBUFFER_SRGB);
    }
    neutralize_transfer(guard);
}

static void undo(const struct api *api, struct change change) {
    switch (change.kind) {
    case CHANGED_SWITCH:
        api->gl.Enable(change.name);
        break;
    case CHANGED_PIXEL_STORE:
        api->gl.PixelStorei(change.name, change.integer);
        break;
    case CHANGED_PIXEL_TRANSFER:
        api->later.PixelTransferf(change.name, change.number);
        break;
    case CHANGED_BUFFER:
        api->gl.BindBuffer(change.name, (GLuint)change.integer);
        break;
    }
}

void tti_guard_end(struct guard *guard) {
    const GladGLContext *gl = &guard->api->gl;
    if (guard->has_framebuffers) {
        gl->BindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)guard->host_read_framebuffer);
    }
    tti_guard_host_target(guard);
    while (guard->change_count) {
        undo(guard->api, guard->changes[--guard->change_count]);
    }
    if (guard->has_draw_state) {
        tti_draw_state_restore(guard->api, guard->restores ? &guard->draw : NULL);
    }
    if (guard->has_program) {
        // A program that the host had deleted died when we switched, and binding it would be an error.
        gl->UseProgram(guard->program && gl->IsProgram((GLuint)guard->program) ? (GLuint)guard->program : 0);
    }
    for (unsigned unit = 0; guard->restores && unit < MOST_UNITS; unit++) {
        if (guard->units[unit].saved) {
            activate(guard, unit);
            gl->BindTexture(unit_target(unit), (GLuint)guard->units[unit].texture);
        }
        if (guard->units[unit].sampler) {
            gl->BindSampler(unit, (GLuint)guard->units[unit].sampler);
        }
    }
    if (guard->active_unit) {
        activate(guard, (unsigned)guard->active_unit - GL_TEXTURE0);
    }
}
