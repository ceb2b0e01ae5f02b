#include "gl/draw.h"

#include "gl/hook.h"

/// Multiply takes two draws: one darkens what is there, and one fills in where nothing is.
static const GLenum blend_factors[][4] = {
    [TWOTRI_BLEND_NORMAL] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [TWOTRI_BLEND_ADD] = {GL_ONE, GL_ONE, GL_ONE, GL_ONE},
    [TWOTRI_BLEND_MULTIPLY] = {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE},
    [TWOTRI_BLEND_SCREEN] = {GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
};
static const GLenum fill_in_factors[4] = {GL_ONE_MINUS_DST_ALPHA, GL_ONE, GL_ONE_MINUS_DST_ALPHA, GL_ONE};

struct player {
    twotri_renderer *renderer;
    const struct draw_list *list;
    twotri_hook *hook;
    struct screen screen;
    size_t draw_calls;
    const struct texture *attached; ///< To our own framebuffer, while that is bound.

    // What GL has now, so that no call is made twice:
    bool has_blending;
    const GLenum *factors;
    struct box viewport;
};

static struct program *program_for(const struct player *player, const struct draw *draw, twotri_error *error) {
    twotri_renderer *renderer = player->renderer;
    struct program_key key = draw->program;
    key =
        tti_program_key(key.kind, key.features | (player->screen.decodes_srgb && !draw->target ? TT_DECODES_SRGB : 0));
    bool hooked = key.features & TT_HOOKED;
    struct program *program = tti_program(hooked ? &player->hook->programs : &renderer->programs, key,
                                          draw->target ? USE_TO_PAGES : USE_TO_SCREEN, renderer->prepared, error);
    return program && (!hooked || tti_hook_locate(player->hook, program, error)) ? program : NULL;
}

static void draw_quads(struct player *player, const GLenum *factors, size_t first, size_t count) {
    const struct api *api = &player->renderer->api;
    if (!player->has_blending || player->factors != factors) {
        tti_set_blending(api, factors);
    }
    player->has_blending = true;
    player->factors = factors;
    api->gl.DrawArrays(GL_TRIANGLES, (GLint)(first * QUAD_VERTICES), (GLsizei)(count * QUAD_VERTICES));
    player->draw_calls++;
}

static void blend_quads(struct player *player, const struct draw *draw, const struct program *program, size_t count) {
    if (draw->target || !(program->key.features & TT_TRANSPARENT)) {
        draw_quads(player, NULL, 0, count);
        return;
    }
    // Sprites may overlap, so each needs both draws before the next.
    size_t at_once = draw->blend == TWOTRI_BLEND_MULTIPLY && program_draws_sprites(draw->program.kind) ? 1 : count;
    for (size_t first = 0; first < count; first += at_once) {
        draw_quads(player, blend_factors[draw->blend > TWOTRI_BLEND_SCREEN ? TWOTRI_BLEND_NORMAL : draw->blend], first,
                   at_once);
        if (draw->blend == TWOTRI_BLEND_MULTIPLY) {
            draw_quads(player, fill_in_factors, first, at_once);
        }
    }
}

static void set_viewport(struct player *player, const struct draw *draw) {
    struct screen screen = player->screen;
    struct box patch = draw->patch;
    struct box viewport =
        draw->target ? (struct box){0, 0, draw->target->width, draw->target->height}
                     : box_moved(screen.top_down ? patch : (struct box){patch.x0, -patch.y1, patch.x1, -patch.y0},
                                 screen.corner.x, screen.corner.y);
    if (memcmp(&viewport, &player->viewport, sizeof viewport) != 0) {
        tti_set_viewport(&player->renderer->api,
                         (GLfloat[]){(GLfloat)viewport.x0, (GLfloat)viewport.y0, (GLfloat)box_width(viewport),
                                     (GLfloat)box_height(viewport)});
    }
    player->viewport = viewport;
}

static void play(struct player *player, const struct draw *draw) {
    struct guard *guard = &player->renderer->guard;
    const GladGLContext *gl = &guard->api->gl;
    struct program *program = program_for(player, draw, NULL);
    program->uses |= draw->target ? USE_TO_PAGES : USE_TO_SCREEN;
    tti_guard_use_program(guard, program->name);
    for (unsigned unit = 0; unit < UNIT_COUNT; unit++) {
        if (draw->textures[unit] && guard->units[unit].ours != draw->textures[unit]->name) {
            tti_guard_bind(guard, unit, draw->textures[unit]->name);
        }
    }
    if (draw->own_texture) {
        tti_guard_bind(guard, UNIT_OWN_TEXTURE, draw->own_texture);
    }
    if (program->key.features & TT_HOOKED) {
        tti_hook_apply(player->hook, program);
    }
    set_viewport(player, draw);

    bool sprites = program_draws_sprites(draw->program.kind);
    size_t at_once = sprites ? MOST_QUADS : TT_MOST_RECTANGLES;
    struct words constants[TT_CONSTANTS];
    memcpy(constants, draw->constants, sizeof constants);
    for (size_t done = 0; done < draw->count; done += at_once) {
        size_t count = draw->count - done < at_once ? draw->count - done : at_once;
        if (sprites || !done) {
            gl->Uniform4uiv(program->constants, TT_CONSTANTS, &constants[0].x);
            constants[TT_DRAW].y += (uint32_t)(count * sprite_texel_count(draw->program.kind));
        }
        if (!sprites) {
            gl->Uniform2uiv(program->rectangles, (GLsizei)count,
                            &player->list->rectangles.items[draw->first + done].top_left);
        }
        blend_quads(player, draw, program, count);
    }
}

/// NULL goes back to the screen.
static void draw_into(struct player *player, const struct texture *target) {
    twotri_renderer *renderer = player->renderer;
    const GladGLContext *gl = &renderer->api.gl;
    if (player->attached == target) {
        return;
    }
    if (!player->attached) {
        tti_guard_own_target(&renderer->guard);
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, renderer->device.framebuffer);
    }
    // A texture that is deleted lives on while a framebuffer has it, so the last is taken off.
    gl->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target ? target->name : 0, 0);
    player->attached = target;
    if (!target && player->screen.framebuffer) {
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, player->screen.framebuffer);
    } else if (!target) {
        tti_guard_host_target(&renderer->guard);
    }
}

/// Where the draw at `index` goes, unless it fills pages.
static struct screen screen_of(const struct player *player, struct screen host, size_t index) {
    const struct draw_list *list = player->list;
    if (!list->low_resolution.texture || index >= list->low_resolution.draws) {
        return host;
    }
    return (struct screen){.corner = {-list->low_resolution.part.x0, -list->low_resolution.part.y0},
                           .top_down = true,
                           .framebuffer = player->renderer->device.framebuffer};
}

static void play_to_screen(struct player *player, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        if (!player->list->draws.items[i].target && player->list->draws.items[i].count) {
            play(player, &player->list->draws.items[i]);
        }
    }
}

bool tti_play_draws(twotri_renderer *renderer, const struct draw_list *list, twotri_hook *hook, struct screen screen,
                    size_t *draw_calls, twotri_error *error) {
    struct player player = {.renderer = renderer, .list = list, .hook = hook};
    if (!list->draws.count) {
        return true;
    }
    for (size_t i = 0; i < list->draws.count; i++) {
        player.screen = screen_of(&player, screen, i);
        if ((list->draws.items[i].target || !screen.untouched) && !program_for(&player, &list->draws.items[i], error)) {
            return false;
        }
    }
    tti_guard_drawing(&renderer->guard);
    renderer->api.gl.BindVertexArray(renderer->vertex_array);
    for (size_t i = 0; i < list->draws.count; i++) {
        if (list->draws.items[i].target) {
            draw_into(&player, list->draws.items[i].target);
            play(&player, &list->draws.items[i]);
        }
    }
    size_t first_to_screen = 0;
    if (list->low_resolution.texture && !screen.untouched) {
        first_to_screen = list->low_resolution.draws;
        player.screen = screen_of(&player, screen, 0);
        draw_into(&player, list->low_resolution.texture);
        renderer->api.gl.ClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
        play_to_screen(&player, 0, first_to_screen);
    }
    player.screen = screen;
    draw_into(&player, NULL);
    play_to_screen(&player, first_to_screen, screen.untouched ? 0 : list->draws.count);
    *draw_calls += player.draw_calls;
    return tti_api_check(&renderer->api, "drawing", error);
}
