// A map between the drawing of SDL3's renderer, and again in a render target: example_sdl3 assets/village.tmx
#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>
#include <stdio.h>
#include <twotri.h>

static const SDL_Color NAVY = {40, 44, 72, 255}, MAGENTA = {255, 0, 255, 255};

static void fill(SDL_Renderer *sdl, SDL_FRect rect, SDL_Color color) {
    SDL_SetRenderDrawColor(sdl, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(sdl, &rect);
}

static void clear(SDL_Renderer *sdl, Uint8 alpha) {
    SDL_SetRenderDrawColor(sdl, 0, 0, 0, alpha);
    SDL_RenderClear(sdl);
}

static SDL_FRect on_screen(const twotri_view *view, twotri_rect rect) {
    twotri_point at = twotri_view_map_to_screen(view, (twotri_point){rect.x, rect.y});
    return (SDL_FRect){(float)at.x, (float)at.y, (float)(rect.width * view->zoom), (float)(rect.height * view->zoom)};
}

// SDL's renderer counts in pixels, so the view does too, and only the mouse needs converting.
static bool draw_world(SDL_Renderer *sdl, const twotri_map *map, twotri_scene *scene, twotri_error *error) {
    twotri_rect canvas = twotri_map_canvas(map);
    twotri_view view = {.center_x = canvas.x + canvas.width / 2,
                        .center_y = canvas.y + canvas.height / 2,
                        .zoom = 1.5 * SDL_GetWindowDisplayScale(SDL_GetRenderWindow(sdl)),
                        .time = (double)SDL_GetTicks() / 1000};
    SDL_GetRenderOutputSize(sdl, &view.width, &view.height);
    clear(sdl, SDL_ALPHA_OPAQUE);
    fill(sdl, on_screen(&view, (twotri_rect){canvas.x - 8, canvas.y - 8, canvas.width + 16, canvas.height + 16}), NAVY);

    SDL_FlushRenderer(sdl); // Or the clear and the rectangle would wait in SDL's queue, and land on top of the map.
    bool ok = twotri_scene_draw(scene, &view, error);

    float x, y;
    SDL_GetMouseState(&x, &y);
    SDL_RenderCoordinatesFromWindow(sdl, x, y, &x, &y);
    twotri_cell cell = twotri_map_cell_at(map, TWOTRI_NO_LAYER, twotri_view_screen_to_map(&view, (twotri_point){x, y}));
    fill(sdl, on_screen(&view, twotri_map_cell_box(map, TWOTRI_NO_LAYER, cell)), MAGENTA);
    return ok;
}

static bool draw_minimap(SDL_Texture *target, const twotri_map *map, twotri_scene *scene, twotri_error *error) {
    SDL_Renderer *sdl = SDL_GetRendererFromTexture(target);
    // SDL keeps its textures top row first.
    twotri_view view = {.width = target->w, .height = target->h, .top_down = true};
    view.time = (double)SDL_GetTicks() / 1000;
    twotri_view_fit(&view, twotri_map_canvas(map));
    SDL_SetRenderTarget(sdl, target);
    clear(sdl, SDL_ALPHA_TRANSPARENT);
    SDL_FlushRenderer(sdl);
    bool ok = twotri_scene_draw(scene, &view, error);
    SDL_SetRenderTarget(sdl, NULL);

    fill(sdl, (SDL_FRect){4, 4, (float)target->w + 8, (float)target->h + 8}, NAVY);
    SDL_SetTextureBlendMode(target, SDL_BLENDMODE_BLEND_PREMULTIPLIED);
    SDL_RenderTexture(sdl, target, NULL, &(SDL_FRect){8, 8, (float)target->w, (float)target->h});
    return ok;
}

int main(int argc, char **argv) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl"); // SDL may otherwise choose Direct3D, Metal or Vulkan.
    SDL_Window *window = NULL;
    SDL_Renderer *sdl = NULL;
    SDL_Texture *minimap = NULL;
    SDL_WindowFlags flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
    if (SDL_Init(SDL_INIT_VIDEO) && SDL_CreateWindowAndRenderer("twotri with SDL3", 800, 600, flags, &window, &sdl)) {
        // With another order of the bytes, SDL's GLES back end would swap the map's red and blue.
        minimap = SDL_CreateTexture(sdl, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, 120, 80);
    }
    if (!minimap) {
        fprintf(stderr, "cannot start SDL's OpenGL renderer: %s\n", SDL_GetError());
        return 1;
    }
    if (!SDL_strstr(SDL_GetRendererName(sdl), "opengl")) { // The environment overrides a hint.
        fprintf(stderr, "twotri cannot draw with SDL's %s renderer\n", SDL_GetRendererName(sdl));
        return 1;
    }
    SDL_SetRenderVSync(sdl, 1);

    twotri_error error;
    twotri_map *map = twotri_map_load(argc > 1 ? argv[1] : "assets/village.tmx", NULL, &error);
    twotri_renderer_options options = {.get_proc = SDL_GL_GetProcAddress};
    twotri_renderer *renderer = map ? twotri_renderer_create(&options, &error) : NULL;
    twotri_scene *scene = renderer ? twotri_scene_create(renderer, map, &error) : NULL;

    bool ok = scene != NULL, quit = false;
    while (ok && !quit) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            quit = quit || event.type == SDL_EVENT_QUIT;
        }
        ok = draw_world(sdl, map, scene, &error) && draw_minimap(minimap, map, scene, &error);
        SDL_RenderPresent(sdl);
    }
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }

    twotri_scene_destroy(scene);
    twotri_renderer_destroy(renderer); // Before SDL's renderer, which owns the context.
    twotri_map_destroy(map);
    SDL_DestroyRenderer(sdl);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return ok ? 0 : 1;
}
