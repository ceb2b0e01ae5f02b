// Turning a frame's steps into draw calls.
#include "gl/color_buffer.h"
#include "gl/hook.h"
#include "gl/program.h"

enum { QUAD_VERTICES = 6 };

/// Multiply takes two draws: one darkens what is there, and one fills in where nothing is.
static const GLenum blend_factors[][4] = {
    [TWOTRI_BLEND_NORMAL] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [TWOTRI_BLEND_ADD] = {GL_ONE, GL_ONE, GL_ONE, GL_ONE},
    [TWOTRI_BLEND_MULTIPLY] = {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE},
    [TWOTRI_BLEND_SCREEN] = {GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
};
static const GLenum fill_in_factors[4] = {GL_ONE_MINUS_DST_ALPHA, GL_ONE, GL_ONE_MINUS_DST_ALPHA, GL_ONE};

static const struct program *program_for(twotri_renderer *renderer, twotri_hook *hook, struct variant variant,
                                         bool decode_srgb, twotri_error *error) {
    variant.decode_srgb = decode_srgb;
    return variant.hooked ? tti_program(renderer, &hook->programs, variant, hook->source, error)
                          : tti_program(renderer, &renderer->programs, variant, NULL, error);
}

/// Some drivers draw nothing unless attribute 0 is enabled, and no draw may have an incomplete texture.
static bool make_placeholders(twotri_renderer *renderer, twotri_error *error) {
    static const struct words zeros[4];
    const GladGLContext *gl = &renderer->api.gl;
    if (renderer->no_words.name) {
        return true;
    }
    GLint bound = get_integer(&renderer->api, GL_ARRAY_BUFFER_BINDING);
    if (!renderer->vertex_buffer) {
        gl->GenBuffers(1, &renderer->vertex_buffer);
    }
    tti_guard_drawing(&renderer->guard);
    gl->BindVertexArray(renderer->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, renderer->vertex_buffer);
    gl->BufferData(GL_ARRAY_BUFFER, sizeof zeros, zeros, GL_STATIC_DRAW);
    gl->VertexAttribPointer(0, 1, GL_FLOAT, GL_FALSE, 0, NULL);
    gl->VertexAttribDivisor(0, 1);
    gl->EnableVertexAttribArray(0);
    gl->BindBuffer(GL_ARRAY_BUFFER, (GLuint)bound);
    struct texture texture = {.format = TEXEL_FOUR_WORDS, .width = 4, .height = 1, .layers = 1};
    if (!renderer->device.create(&renderer->device, &texture, NULL, error) ||
        !renderer->device.write(&renderer->device, &texture, (struct upload){{0, 0, 4, 1}, 0, zeros, 4}, error)) {
        device_release(&renderer->device, &texture);
        return false;
    }
    renderer->no_words = texture;
    return true;
}

static void bind_textures(twotri_renderer *renderer, const struct frame *frame, const struct step *step) {
    struct guard *guard = &renderer->guard;
    GLuint none = renderer->no_words.name;
    tti_guard_bind(guard, UNIT_ATLAS, renderer->atlas.store.name);
    tti_guard_bind(guard, UNIT_BINS, step->window ? step->window->texture.name : 0);
    tti_guard_bind(guard, UNIT_NODES, step->pass && step->pass->nodes.name ? step->pass->nodes.name : none);
    tti_guard_bind(guard, UNIT_TABLE, step->pass && step->pass->table.store.name ? step->pass->table.store.name : none);
    tti_guard_bind(guard, UNIT_SPRITES, frame->cache.sprites.store.name);
}

static size_t draw_quads(const struct api *api, const struct step *step) {
    size_t first = step->first_sprite, count = step->variant.sprites ? step->sprite_count : 1;
    if (step->blend != TWOTRI_BLEND_MULTIPLY) {
        tti_set_blending(api, step->opaque ? NULL : blend_factors[step->blend]);
        api->gl.DrawArrays(GL_TRIANGLES, (GLint)(first * QUAD_VERTICES), (GLsizei)(count * QUAD_VERTICES));
        return 1;
    }
    for (size_t quad = first; quad < first + count; quad++) {
        tti_set_blending(api, blend_factors[TWOTRI_BLEND_MULTIPLY]);
        api->gl.DrawArrays(GL_TRIANGLES, (GLint)(quad * QUAD_VERTICES), QUAD_VERTICES);
        tti_set_blending(api, fill_in_factors);
        api->gl.DrawArrays(GL_TRIANGLES, (GLint)(quad * QUAD_VERTICES), QUAD_VERTICES);
    }
    return 2 * count;
}

bool tti_renderer_draw(twotri_renderer *renderer, const struct frame *frame, struct xy corner, size_t *draw_calls,
                       twotri_error *error) {
    const struct api *api = &renderer->api;
    twotri_hook *hook = frame->view->hook;
    bool decode_srgb = frame->steps.count && !api->has_srgb_switch && tti_color_buffer(api).srgb;
    if (frame->steps.count && !make_placeholders(renderer, error)) {
        return false;
    }
    for (size_t i = 0; i < frame->steps.count; i++) {
        if (!program_for(renderer, hook, frame->steps.items[i].variant, decode_srgb, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < frame->steps.count; i++) {
        const struct step *step = &frame->steps.items[i];
        const struct program *program = program_for(renderer, hook, step->variant, decode_srgb, NULL);
        struct box pixels = step->pixels;
        int64_t bottom = frame->view->top_down ? corner.y + pixels.y0 : corner.y - pixels.y1;
        tti_guard_drawing(&renderer->guard);
        tti_guard_use_program(&renderer->guard, program->name);
        api->gl.BindVertexArray(renderer->vertex_array);
        api->gl.Uniform4uiv(program->constants, TT_CONSTANTS, &step->constants[0].x);
        bind_textures(renderer, frame, step);
        if (step->variant.hooked) {
            tti_hook_apply(hook, program->name);
        }
        tti_set_viewport(api, (GLfloat[]){(GLfloat)(corner.x + pixels.x0), (GLfloat)bottom, (GLfloat)box_width(pixels),
                                          (GLfloat)box_height(pixels)});
        *draw_calls += draw_quads(api, step);
    }
    return tti_api_check(api, "drawing", error);
}
