#include "gl/draw.h"

#include "gl/hook.h"
#include "pack/draws/overlap.h"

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
    struct box opaque;              ///< Pixels of the view that have been drawn opaque, and so stay.

    // What GL has now, so that no call is made twice:
    bool blend_state_known;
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

static void draw_quads(struct player *player, const struct draw *draw, const GLenum *factors, size_t first,
                       size_t count) {
    size_t quads = draw->gradients ? draw->gradients : count;
    const struct api *api = &player->renderer->api;
    if (!player->blend_state_known || player->factors != factors) {
        tti_set_blending(api, factors);
    }
    player->blend_state_known = true;
    player->factors = factors;
    api->gl.DrawArrays(GL_TRIANGLES, (GLint)(FIRST_VERTEX + first * QUAD_VERTICES), (GLsizei)(quads * QUAD_VERTICES));
    player->draw_calls++;
}

/// Where some pixels of the view are in the framebuffer.
static struct box in_framebuffer(struct screen screen, struct box pixels) {
    return box_moved(screen.top_down ? pixels : (struct box){pixels.x0, -pixels.y1, pixels.x1, -pixels.y0},
                     screen.corner.x, screen.corner.y);
}

static struct backdrop *backdrop_of(twotri_renderer *renderer, struct screen screen) {
    return screen.framebuffer ? &renderer->own_backdrop : &renderer->host_backdrop;
}

static void copy_backdrop(const struct player *player, struct box pixels) {
    struct guard *guard = &player->renderer->guard;
    struct screen screen = player->screen;
    struct box box = in_framebuffer(screen, pixels);
    tti_backdrop_copy(guard, backdrop_of(player->renderer, screen),
                      screen.framebuffer ? screen.framebuffer : (GLuint)guard->host_draw_framebuffer, box,
                      (struct xy){box.x0 - player->viewport.x0, box.y0 - player->viewport.y0});
}

/// Draws `count` quads, the first of which is at `done` in the draw.
static void blend_quads(struct player *player, const struct draw *draw, const struct program *program, size_t done,
                        size_t count) {
    if (draw->target || !(program->key.features & TT_TRANSPARENT)) {
        draw_quads(player, draw, NULL, 0, count);
        return;
    }
    bool copies = program->key.features & TT_READS_BACKDROP;
    twotri_blend blend = copies && draw->blend != TWOTRI_BLEND_ADD ? TWOTRI_BLEND_NORMAL : draw->blend;
    bool fills_in = blend == TWOTRI_BLEND_MULTIPLY && !box_contains(player->opaque, draw->patch);
    if (!copies && !fills_in) {
        draw_quads(player, draw, blend_factors[blend], 0, count);
        return;
    }
    for (size_t first = 0, at_once = 0; first < count; first += at_once) {
        struct box pixels;
        at_once = tti_take_disjoint(player->list, draw, done + first, count - first, &pixels);
        if (copies) {
            copy_backdrop(player, pixels);
        }
        draw_quads(player, draw, blend_factors[blend], first, at_once);
        if (fills_in) {
            draw_quads(player, draw, fill_in_factors, first, at_once);
        }
    }
}

static void set_viewport(struct player *player, const struct draw *draw) {
    struct box viewport = draw->target ? (struct box){0, 0, draw->target->width, draw->target->height}
                                       : in_framebuffer(player->screen, draw->patch);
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
    constants[TT_BLENDING] = whole_words(player->viewport.x0, player->viewport.y0,
                                         backdrop_of(player->renderer, player->screen)->is_srgb, draw->blend);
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
        blend_quads(player, draw, program, done, count);
    }
    if (!draw->target && !(draw->program.features & TT_TRANSPARENT) && draw->count == 1) {
        struct box pixels = quad_pixels(player->list, draw, 0);
        player->opaque = box_area(pixels) > box_area(player->opaque) ? pixels : player->opaque;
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
    player->opaque = (struct box){0};
    for (size_t i = first; i < end; i++) {
        if (!player->list->draws.items[i].target && player->list->draws.items[i].count) {
            play(player, &player->list->draws.items[i]);
        }
    }
}

/// Gets the backdrop ready for those of some draws to one screen that read it. The host's framebuffer is bound, unless
/// none of the draws goes there.
static bool open_backdrop(const struct player *player, struct screen screen, size_t first, size_t end,
                          twotri_error *error) {
    struct xy size = {0, 0}, extent = {0, 0};
    for (const struct draw *draw = player->list->draws.items + first; draw < player->list->draws.items + end; draw++) {
        if (draw->program.features & TT_READS_BACKDROP && draw->count) {
            struct box box = in_framebuffer(screen, draw->patch);
            size = (struct xy){max64(size.x, box_width(box)), max64(size.y, box_height(box))};
            extent = (struct xy){max64(extent.x, box.x1), max64(extent.y, box.y1)};
        }
    }
    if (!size.x) {
        return true;
    }
    twotri_renderer *renderer = player->renderer;
    int64_t most = renderer->device.base.max_side;
    size = (struct xy){min64(past_power_of_two(size.x), most), min64(past_power_of_two(size.y), most)};
    struct backdrop *backdrop = backdrop_of(renderer, screen);
    return screen.framebuffer ? tti_backdrop_open_own(&renderer->guard, backdrop, size, error)
                              : tti_backdrop_open_host(&renderer->guard, backdrop, size, extent, error);
}

bool tti_play_draws(twotri_renderer *renderer, const struct draw_list *list, twotri_hook *hook, struct screen screen,
                    size_t *draw_calls, twotri_error *error) {
    struct player player = {.renderer = renderer, .list = list, .hook = hook};
    if (!list->draws.count) {
        return true;
    }
    for (size_t i = 0; i < list->draws.count; i++) {
        player.screen = screen_of(&player, screen, i);
        if ((list->draws.items[i].target || !screen.preparing) && !program_for(&player, &list->draws.items[i], error)) {
            return false;
        }
    }
    size_t first_to_screen = list->low_resolution.texture ? list->low_resolution.draws : 0;
    if (!open_backdrop(&player, screen_of(&player, screen, 0), 0, first_to_screen, error) ||
        !open_backdrop(&player, screen, first_to_screen, list->draws.count, error)) {
        return false;
    }
    tti_guard_drawing(&renderer->guard);
    renderer->api.gl.BindVertexArray(renderer->vertex_array);
    for (size_t i = 0; i < list->draws.count; i++) {
        if (list->draws.items[i].target) {
            draw_into(&player, list->draws.items[i].target);
            play(&player, &list->draws.items[i]);
        }
    }
    if (list->low_resolution.texture && !screen.preparing) {
        player.screen = screen_of(&player, screen, 0);
        draw_into(&player, list->low_resolution.texture);
        renderer->api.gl.ClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
        play_to_screen(&player, 0, first_to_screen);
    }
    player.screen = screen;
    draw_into(&player, NULL);
    play_to_screen(&player, first_to_screen, screen.preparing ? 0 : list->draws.count);
    *draw_calls += player.draw_calls;
    return tti_api_check(&renderer->api, "drawing", error);
}
