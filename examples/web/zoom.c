// The zoom demo as a web page, through Emscripten and WebGL2.
#include <GLES3/gl3.h>
#include <emscripten/html5.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <twotri.h>

#define CANVAS "#canvas"
#define RADIANS_A_SECOND (6 * 3.14159265358979323846 / 180)

struct page {
    twotri_map *map;
    twotri_scene *scene;
    twotri_view view;
    double magnification; // The wheel's share of the zoom.
    double last_frame_ms;
    bool paused;
};

static void pan(twotri_view *view, double right, double down) {
    twotri_point center = twotri_view_map_to_screen(view, (twotri_point){view->center_x, view->center_y});
    center = twotri_view_screen_to_map(view, (twotri_point){center.x + right, center.y + down});
    view->center_x = center.x;
    view->center_y = center.y;
}

static EM_BOOL on_mouse_move(int type, const EmscriptenMouseEvent *event, void *user) {
    (void)type;
    if (event->buttons) {
        pan(&((struct page *)user)->view, -event->movementX, -event->movementY);
    }
    return EM_TRUE;
}

static EM_BOOL on_wheel(int type, const EmscriptenWheelEvent *event, void *user) {
    (void)type;
    struct page *page = user;
    double magnification = fmin(fmax(page->magnification * pow(2, -event->deltaY / 400), 1.0 / 64), 32);
    twotri_view_zoom_about(&page->view, (twotri_point){event->mouse.targetX, event->mouse.targetY},
                           magnification / page->magnification);
    page->magnification = magnification;
    return EM_TRUE;
}

static EM_BOOL on_key(int type, const EmscriptenKeyboardEvent *event, void *user) {
    (void)type;
    struct page *page = user;
    const char *key = event->key;
    pan(&page->view, 32 * (!strcmp(key, "ArrowRight") - !strcmp(key, "ArrowLeft")),
        32 * (!strcmp(key, "ArrowDown") - !strcmp(key, "ArrowUp")));
    if (strcmp(key, " ") == 0) {
        page->paused = !page->paused;
    } else if (strcmp(key, "f") == 0) {
        page->view.filter = page->view.filter == TWOTRI_FILTER_NEAREST ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
    }
    return EM_FALSE;
}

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
    if (!page->paused && page->last_frame_ms > 0) {
        view->time += (now_ms - page->last_frame_ms) / 1000;
    }
    page->last_frame_ms = now_ms;
    follow_canvas(view);
    view->rotation = view->time * RADIANS_A_SECOND;
    view->zoom = page->magnification * (2 + cos(0.6 * view->time));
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

    static struct page page = {.magnification = 1};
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

    emscripten_set_mousemove_callback(CANVAS, &page, EM_FALSE, on_mouse_move);
    emscripten_set_wheel_callback(CANVAS, &page, EM_FALSE, on_wheel);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Emscripten's name for the window is a small number.
    emscripten_set_keydown_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, &page, EM_FALSE, on_key);
    emscripten_request_animation_frame_loop(on_frame, &page);
    return 0;
}
