// A C program in a web page, through Emscripten and WebGL2. For JavaScript there is the package in bindings/js.
#include <GLES3/gl3.h>
#include <emscripten/html5.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <twotri.h>

#define CANVAS "#canvas"
#define RADIANS_A_SECOND (6 * 3.14159265358979323846 / 180)

struct page {
    twotri_map *map;
    twotri_scene *scene;
    twotri_view view;
    bool paused;
};

static void follow_canvas(twotri_view *view) {
    double width, height;
    emscripten_get_element_css_size(CANVAS, &width, &height);
    view->pixel_ratio = emscripten_get_device_pixel_ratio();
    int32_t across = (int32_t)lround(width * view->pixel_ratio), down = (int32_t)lround(height * view->pixel_ratio);
    if (across != view->width || down != view->height) {
        view->width = across;
        view->height = down;
        emscripten_set_canvas_element_size(CANVAS, across, down);
    }
}

// Frames stop once this returns false.
static EM_BOOL on_frame(double now_ms, void *user) {
    struct page *page = user;
    twotri_view *view = &page->view;
    view->time = page->paused ? view->time : now_ms / 1000;
    follow_canvas(view);
    view->rotation = view->time * RADIANS_A_SECOND;
    view->zoom = 2 + cos(0.6 * view->time);
    glClear(GL_COLOR_BUFFER_BIT);
    twotri_error error;
    if (!twotri_scene_draw(page->scene, view, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return EM_FALSE;
    }
    return EM_TRUE;
}

int main(int argc, char **argv) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.antialias = attributes.depth = EM_FALSE;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(CANVAS, &attributes);
    if (context <= 0 || emscripten_webgl_make_context_current(context) != EMSCRIPTEN_RESULT_SUCCESS) {
        fputs("This browser has no WebGL2.\n", stderr);
        return 1;
    }

    static struct page page;
    twotri_error error;
    twotri_load_options sheet = {.atlas = "terrain.png", .tile_width = 16, .tile_height = 16};
    page.map = twotri_map_load("island.png", &sheet, &error);
    twotri_renderer_options options = {.get_proc_pointer = emscripten_webgl_get_proc_address};
    twotri_renderer *renderer = page.map ? twotri_renderer_create(&options, &error) : NULL;
    page.scene = renderer ? twotri_scene_create(renderer, page.map, &error) : NULL;
    if (!page.scene) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    twotri_rect canvas = twotri_map_canvas(page.map);
    page.paused = argc > 1;
    page.view = (twotri_view){.center_x = canvas.width / 2, .center_y = canvas.height / 2};
    page.view.time = page.paused ? strtod(argv[1], NULL) : 0;
    emscripten_request_animation_frame_loop(on_frame, &page);
    return 0;
}
