// A map in an SDL2 window. Drag pans and the wheel zooms: example_sdl2 assets/village.tmx
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_opengl.h>
#include <stdio.h>
#include <twotri.h>

static void follow_window(SDL_Window *window, twotri_view *view) {
    int width;
    SDL_GetWindowSize(window, &width, NULL);
    SDL_GL_GetDrawableSize(window, &view->width, &view->height);
    view->pixel_ratio = width > 0 ? (double)view->width / width : 1;
}

// False once the window is closed.
static bool handle_events(twotri_view *view) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) {
            return false;
        }
        if (event.type == SDL_MOUSEMOTION && event.motion.state) {
            twotri_view_pan(view, (twotri_point){event.motion.xrel, event.motion.yrel});
        } else if (event.type == SDL_MOUSEWHEEL) {
            int x, y;
            SDL_GetMouseState(&x, &y);
            twotri_view_zoom_about(view, (twotri_point){x, y}, SDL_pow(1.25, event.wheel.y));
        }
    }
    return true;
}

static bool show(SDL_Window *window, const twotri_map *map, twotri_scene *scene, twotri_error *error) {
    twotri_view view = {0};
    follow_window(window, &view);
    twotri_view_fit(&view, twotri_map_canvas(map));
    while (handle_events(&view)) {
        follow_window(window, &view);
        view.time = (double)SDL_GetTicks64() / 1000;
        glClear(GL_COLOR_BUFFER_BIT);
        if (!twotri_scene_draw(scene, &view, error)) {
            return false;
        }
        SDL_GL_SwapWindow(window);
    }
    return true;
}

int main(int argc, char **argv) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window = SDL_CreateWindow("twotri with SDL2", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 800, 600,
                                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_GLContext context = window ? SDL_GL_CreateContext(window) : NULL;
    if (!context) {
        fprintf(stderr, "cannot open an OpenGL 3.3 window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_GL_SetSwapInterval(1);

    twotri_error error;
    twotri_map *map = twotri_map_load(argc > 1 ? argv[1] : "assets/village.tmx", NULL, &error);
    twotri_renderer_options options = {.get_proc_pointer = SDL_GL_GetProcAddress};
    twotri_renderer *renderer = map ? twotri_renderer_create(&options, &error) : NULL;
    twotri_scene *scene = renderer ? twotri_scene_create(renderer, map, &error) : NULL;
    bool ok = scene && show(window, map, scene, &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }

    twotri_scene_destroy(scene);
    twotri_renderer_destroy(renderer);
    twotri_map_destroy(map);
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return ok ? 0 : 1;
}
