// SDL2's GL and software renderers, through SDL_RenderGeometry. SDL keeps no vertices between frames and takes no
// matrix, so the quads that the mesh's culling leaves are moved to the screen here, in every frame.
#include "peers/peer.h"

#include "must.h"

#include <app/platform/context.h>
#include <math.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>

struct vertex {
    float x, y, u, v;
};

struct sdl {
    const struct workload *workload;
    SDL_Window *window;   ///< Of the GL renderer.
    SDL_Surface *surface; ///< Of the software renderer.
    SDL_Renderer *renderer;
    SDL_Texture *atlas;
    struct animator animator;
    struct span *spans;
    uint16_t *indices;
    struct vertex *vertices;
    int waiting; ///< Quads in `vertices`.
};

static void check(int result) {
    if (result < 0) {
        DIE("SDL: %s", SDL_GetError());
    }
}

/// SDL remembers which context it made current, so it must be told when another takes over.
static void leave_sdl(void *state) {
    const struct sdl *self = state;
    if (self->window) {
        SDL_GL_MakeCurrent(self->window, NULL);
    }
    if (!context_make_current(self->workload->gpu->context)) {
        DIE("the benchmark's context could not be made current after SDL's");
    }
}

/// Any call that reaches the driver makes the renderer's context current.
static void enter_sdl(void *state) {
    uint32_t pixel = 0;
    const struct sdl *self = state;
    check(SDL_RenderReadPixels(self->renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_RGBA32, &pixel, sizeof pixel));
}

static void close_sdl(void *state) {
    struct sdl *self = state;
    if (self->renderer) {
        SDL_DestroyRenderer(self->renderer);
    }
    leave_sdl(self);
    if (self->window) {
        SDL_DestroyWindow(self->window);
    }
    SDL_FreeSurface(self->surface);
    free(self->spans);
    free(self->indices);
    free(self->vertices);
    free(self);
}

static void upload_frame(void *state, twotri_area area, twotri_color *pixels) {
    const struct sdl *self = state;
    for (int32_t i = 0; i < area.width * area.height; i++) {
        twotri_color c = pixels[i];
        uint32_t argb = (uint32_t)c.a << 24 | (uint32_t)c.r << 16 | (uint32_t)c.g << 8 | c.b;
        SDL_memcpy(&pixels[i], &argb, sizeof argb);
    }
    check(SDL_UpdateTexture(self->atlas, &(SDL_Rect){area.x, area.y, area.width, area.height}, pixels, area.width * 4));
}

/// Gives the renderer its atlas in ARGB, the format for which SDL has its fast paths.
static void *finish_opening(struct sdl *self, const char **absence) {
    const struct atlas *atlas = &self->workload->quads->atlas;
    if (!self->renderer) {
        *absence = SDL_GetError();
        close_sdl(self);
        return NULL;
    }
    SDL_Surface *pixels = must_have(SDL_CreateRGBSurfaceWithFormatFrom(atlas->pixels, atlas->width, atlas->height, 32,
                                                                       atlas->width * 4, SDL_PIXELFORMAT_RGBA32));
    SDL_Surface *native = must_have(SDL_ConvertSurfaceFormat(pixels, SDL_PIXELFORMAT_ARGB8888, 0));
    self->atlas = SDL_CreateTextureFromSurface(self->renderer, native);
    check(self->atlas ? 0 : -1);
    SDL_FreeSurface(native);
    SDL_FreeSurface(pixels);
    self->animator = (struct animator){atlas, upload_frame, self, 0};
    self->spans = zeroed(self->workload->quads->strip_count, sizeof *self->spans);
    self->indices = quad_indices();
    self->vertices = zeroed(4 * QUAD_BATCH, sizeof *self->vertices);
    leave_sdl(self);
    return self;
}

/// SDL's GL library stays loaded until exit, since unloading it can end an EGL display that the benchmark shares.
static bool start_video(void) {
    if (SDL_WasInit(SDL_INIT_VIDEO)) {
        return true;
    }
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
#ifdef __linux__
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 0);
#endif
    return SDL_Init(SDL_INIT_VIDEO) == 0 && atexit(SDL_Quit) == 0 && SDL_GL_LoadLibrary(NULL) == 0;
}

static void *open_gl(const struct workload *workload, const char **absence) {
    struct sdl *self = zeroed(1, sizeof *self);
    self->workload = workload;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (start_video()) {
        self->window = SDL_CreateWindow("twotri_bench", 0, 0, 64, 64, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    }
    if (self->window) {
        self->renderer = SDL_CreateRenderer(self->window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE);
    }
    if (self->renderer) {
        SDL_Texture *target = SDL_CreateTexture(self->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
                                                workload->gpu->width, workload->gpu->height);
        check(target ? SDL_SetRenderTarget(self->renderer, target) : -1);
    }
    return finish_opening(self, absence);
}

static void *open_software(const struct workload *workload, const char **absence) {
    struct sdl *self = zeroed(1, sizeof *self);
    self->workload = workload;
    self->surface = must_have(
        SDL_CreateRGBSurfaceWithFormat(0, workload->gpu->width, workload->gpu->height, 32, SDL_PIXELFORMAT_ARGB8888));
    self->renderer = SDL_CreateSoftwareRenderer(self->surface);
    return finish_opening(self, absence);
}

static void flush_quads(struct sdl *self) {
    const SDL_Color white = {255, 255, 255, 255};
    const int stride = sizeof *self->vertices;
    if (self->waiting) {
        check(SDL_RenderGeometryRaw(self->renderer, self->atlas, &self->vertices->x, stride, &white, 0,
                                    &self->vertices->u, stride, self->waiting * 4, self->indices, self->waiting * 6,
                                    sizeof *self->indices));
        check(SDL_RenderFlush(self->renderer));
    }
    self->waiting = 0;
}

static void queue_span(struct sdl *self, struct span span, const twotri_view *view) {
    const struct quads *quads = self->workload->quads;
    double cosine = cos(view->rotation) * view->zoom;
    double sine = sin(view->rotation) * view->zoom;
    float texel_width = 1.0F / (float)quads->atlas.width;
    float texel_height = 1.0F / (float)quads->atlas.height;
    for (size_t i = span.first; i < span.first + span.count; i++) {
        struct quad quad = quads->items[i];
        for (int k = 0; k < 4; k++) {
            struct corner corner = quads->shapes[quad.shape].corners[k];
            double x = quad.x + corner.x - view->center_x;
            double y = quad.y + corner.y - view->center_y;
            twotri_point at = {x * cosine - y * sine + view->width / 2.0, x * sine + y * cosine + view->height / 2.0};
            // The software renderer would cut the fractions off.
            at = self->surface ? (twotri_point){floor(at.x + 0.5), floor(at.y + 0.5)} : at;
            self->vertices[self->waiting * 4 + k] = (struct vertex){
                (float)at.x, (float)at.y, (float)corner.u * texel_width, (float)corner.v * texel_height};
        }
        if (++self->waiting == QUAD_BATCH) {
            flush_quads(self);
        }
    }
}

static void draw_sdl(void *state, const twotri_view *view) {
    struct sdl *self = state;
    const struct quads *quads = self->workload->quads;
    animate(&self->animator, view->time);
    for (size_t layer = 0; layer < quads->layer_count; layer++) {
        bool opaque = quads->layers[layer].opaque;
        check(SDL_SetTextureBlendMode(self->atlas, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND));
        size_t count = quads_cull(quads, &quads->layers[layer], view, self->spans);
        for (size_t i = 0; i < count; i++) {
            queue_span(self, self->spans[i], view);
        }
        flush_quads(self);
    }
    if (self->window) {
        void *address = SDL_GL_GetProcAddress("glFinish");
        PFNGLFINISHPROC finish = NULL;
        SDL_memcpy(&finish, &address, sizeof finish);
        finish();
    }
}

static void clear_sdl(void *state) {
    const struct sdl *self = state;
    check(SDL_SetRenderDrawColor(self->renderer, 0, 0, 0, 0));
    check(SDL_RenderClear(self->renderer));
}

static void read_sdl(void *state, uint8_t *pixels) {
    const struct sdl *self = state;
    check(SDL_RenderReadPixels(self->renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, self->workload->gpu->width * 4));
}

#define SDL_PEER                                                                                                       \
    .allowance = 4, .close = close_sdl, .draw = draw_sdl, .enter = enter_sdl, .leave = leave_sdl, .clear = clear_sdl,  \
    .read = read_sdl

const struct peer sdl_gl_peer = {.name = "sdl-gl", .likeness = DRAWS_THE_SAME, .open = open_gl, SDL_PEER};
const struct peer sdl_software_peer = {
    .name = "sdl-software", .likeness = DRAWS_AS_IT_CAN, .open = open_software, SDL_PEER};
