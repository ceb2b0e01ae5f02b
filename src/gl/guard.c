#include "gl/guard.h"

/// From the compatibility profile and WebGL, which our GL header leaves out.
enum {
    MAP_COLOR = 0x0D10,
    RED_SCALE = 0x0D14,
    GREEN_SCALE = 0x0D18,
    BLUE_SCALE = 0x0D1A,
    ALPHA_SCALE = 0x0D1C,
    UNPACK_FLIP_Y_WEBGL = 0x9240,
    UNPACK_PREMULTIPLY_ALPHA_WEBGL = 0x9241,
};

void tti_guard_begin(struct guard *guard, const struct api *api, bool restores) {
    *guard = (struct guard){.api = api, .restores = restores};
    tti_api_forget_errors(api);
}

static void remember(struct guard *guard, struct change change) {
    guard->changes[guard->change_count++] = change;
}

void tti_guard_disable(struct guard *guard, GLenum name) {
    if (!guard->restores || guard->api->gl.IsEnabled(name)) {
        guard->api->gl.Disable(name);
        if (guard->restores) {
            remember(guard, (struct change){.kind = CHANGED_SWITCH, .name = name});
        }
    }
}

void tti_guard_own_target(struct guard *guard) {
    const struct api *api = guard->api;
    tti_guard_framebuffers(guard);
    // With several viewports there are several scissor tests, and the plain calls would level them.
    if (api->later.ViewportIndexedfv && api->later.Disablei && api->gl.IsEnabled(GL_SCISSOR_TEST)) {
        api->later.Disablei(GL_SCISSOR_TEST, 0);
        remember(guard, (struct change){.kind = CHANGED_FIRST_SWITCH, .name = GL_SCISSOR_TEST});
    } else if (api->gl.IsEnabled(GL_SCISSOR_TEST)) {
        api->gl.Disable(GL_SCISSOR_TEST);
        remember(guard, (struct change){.kind = CHANGED_SWITCH, .name = GL_SCISSOR_TEST});
    }
}

void tti_guard_framebuffers(struct guard *guard) {
    if (!guard->has_framebuffers) {
        guard->has_framebuffers = true;
        guard->framebuffers[0] = get_integer(guard->api, GL_READ_FRAMEBUFFER_BINDING);
        guard->framebuffers[1] = get_integer(guard->api, GL_DRAW_FRAMEBUFFER_BINDING);
    }
}

void tti_guard_bind(struct guard *guard, unsigned unit, GLuint texture) {
    const struct api *api = guard->api;
    GLenum target = unit_target(unit);
    if (guard->restores && !guard->active_unit) {
        guard->active_unit = get_integer(api, GL_ACTIVE_TEXTURE);
    }
    api->gl.ActiveTexture(GL_TEXTURE0 + unit);
    if (!guard->units[unit].saved) {
        guard->units[unit].saved = true;
        if (guard->restores) {
            guard->units[unit].texture =
                get_integer(api, target == GL_TEXTURE_2D ? GL_TEXTURE_BINDING_2D : GL_TEXTURE_BINDING_2D_ARRAY);
            guard->units[unit].sampler = get_integer(api, GL_SAMPLER_BINDING);
        }
        // Under a host's linear sampler an integer fetch gives 0.
        api->gl.BindSampler(unit, 0);
    }
    api->gl.BindTexture(target, texture);
}

void tti_guard_use_program(struct guard *guard, GLuint program) {
    if (guard->restores && !guard->has_program) {
        guard->has_program = true;
        guard->program = get_integer(guard->api, GL_CURRENT_PROGRAM);
    }
    guard->api->gl.UseProgram(program);
}

static void store(struct guard *guard, GLenum name, GLint value) {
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

void tti_guard_unpacking(struct guard *guard) {
    static const GLenum zeroed[] = {GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS,
                                    GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_IMAGES};
    if (guard->has_unpacking) {
        return;
    }
    guard->has_unpacking = true;
    unbind_buffer(guard, GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING);
    store(guard, GL_UNPACK_ALIGNMENT, 4);
    for (size_t i = 0; i < sizeof zeroed / sizeof *zeroed; i++) {
        store(guard, zeroed[i], 0);
    }
    if (!guard->api->es) {
        store(guard, GL_UNPACK_SWAP_BYTES, 0);
    }
    if (guard->api->web) {
        store(guard, UNPACK_FLIP_Y_WEBGL, 0);
        store(guard, UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
    }
    neutralize_transfer(guard);
}

void tti_guard_packing(struct guard *guard) {
    unbind_buffer(guard, GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING);
    store(guard, GL_PACK_ALIGNMENT, 4);
    store(guard, GL_PACK_ROW_LENGTH, 0);
    store(guard, GL_PACK_SKIP_PIXELS, 0);
    store(guard, GL_PACK_SKIP_ROWS, 0);
    if (!guard->api->es) {
        store(guard, GL_PACK_SWAP_BYTES, 0);
    }
    if (guard->api->has_srgb_switch) {
        tti_guard_disable(guard, GL_FRAMEBUFFER_SRGB);
    }
    neutralize_transfer(guard);
}

static void undo(const struct api *api, struct change change) {
    switch (change.kind) {
    case CHANGED_SWITCH:
        api->gl.Enable(change.name);
        break;
    case CHANGED_FIRST_SWITCH:
        api->later.Enablei(change.name, 0);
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
        gl->BindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)guard->framebuffers[0]);
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)guard->framebuffers[1]);
    }
    while (guard->change_count) {
        undo(guard->api, guard->changes[--guard->change_count]);
    }
    if (guard->restores && guard->has_draw_state) {
        tti_guard_restore_drawing(guard);
    }
    if (guard->has_program) {
        // A program that the host had deleted died when we switched, and binding it would be an error.
        gl->UseProgram(guard->program && gl->IsProgram((GLuint)guard->program) ? (GLuint)guard->program : 0);
    }
    for (unsigned unit = 0; guard->restores && unit < MOST_UNITS; unit++) {
        if (guard->units[unit].saved) {
            gl->ActiveTexture(GL_TEXTURE0 + unit);
            gl->BindTexture(unit_target(unit), (GLuint)guard->units[unit].texture);
            gl->BindSampler(unit, (GLuint)guard->units[unit].sampler);
        }
    }
    if (guard->active_unit) {
        gl->ActiveTexture((GLenum)guard->active_unit);
    }
}
