// Fog of war as a small image, scaled over the map and multiplied. The mouse carries a lantern, and what it has lit
// stays dimly known: example_fog assets/village.tmx
#include <GLFW/glfw3.h>
#include <math.h>
#include <stdio.h>
#include <twotri.h>

enum { GRID = 64, SIGHT = 64 }; // The fog is an image of GRID by GRID pixels. SIGHT is in map pixels.

static double known[GRID][GRID];
static uint8_t light[GRID][GRID][4];

static bool add_fog(twotri_map *map, const twotri_image *fog, twotri_error *error) {
    twotri_rect canvas = twotri_map_canvas(map);
    twotri_layer_desc layer = {
        .kind = TWOTRI_IMAGE_LAYER,
        .image = fog,
        .style.offset = {canvas.x, canvas.y},
        .scale = {canvas.width / GRID, canvas.height / GRID},
        .interpolate = true,
        .blend = TWOTRI_BLEND_MULTIPLY,
    };
    return twotri_map_add_layer(map, &layer, NULL, error);
}

static void explore(twotri_rect canvas, twotri_point lantern) {
    static const double memory[3] = {40, 56, 150};
    for (int y = 0; y < GRID; y++) {
        for (int x = 0; x < GRID; x++) {
            twotri_point at = {canvas.x + (x + 0.5) * canvas.width / GRID, canvas.y + (y + 0.5) * canvas.height / GRID};
            double lit = fmin(fmax(2.5 - 2.5 * hypot(at.x - lantern.x, at.y - lantern.y) / SIGHT, 0), 1);
            known[y][x] = fmax(known[y][x], lit);
            for (int channel = 0; channel < 3; channel++) {
                light[y][x][channel] = (uint8_t)(255 * lit + memory[channel] * known[y][x] * (1 - lit));
            }
            light[y][x][3] = 255;
        }
    }
}

static bool draw_frame(GLFWwindow *window, twotri_scene *scene, twotri_image *fog, twotri_rect canvas,
                       twotri_error *error) {
    twotri_view view = {.time = glfwGetTime()};
    int width;
    glfwGetWindowSize(window, &width, NULL);
    glfwGetFramebufferSize(window, &view.width, &view.height);
    view.pixel_ratio = width > 0 ? (double)view.width / width : 1;
    twotri_view_fit(&view, canvas);

    twotri_point mouse;
    glfwGetCursorPos(window, &mouse.x, &mouse.y);
    explore(canvas, twotri_view_screen_to_map(&view, mouse));
    glClear(GL_COLOR_BUFFER_BIT);
    return twotri_image_set_pixels(fog, (twotri_area){0, 0, GRID, GRID}, &light[0][0][0], error) &&
           twotri_scene_draw(scene, &view, error);
}

int main(int argc, char **argv) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow *window = glfwCreateWindow(800, 600, "twotri: fog of war", NULL, NULL);
    if (!window) {
        fputs("cannot open an OpenGL 3.3 window\n", stderr);
        return 1;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);

    twotri_error error;
    twotri_map *map = twotri_map_load(argc > 1 ? argv[1] : "assets/village.tmx", NULL, &error);
    twotri_renderer_options options = {.get_proc = glfwGetProcAddress};
    twotri_renderer *renderer = map ? twotri_renderer_create(&options, &error) : NULL;
    twotri_scene *scene = renderer ? twotri_scene_create(renderer, map, &error) : NULL;
    twotri_image_desc pixels = {.pixels = &light[0][0][0], .width = GRID, .height = GRID};
    twotri_image *fog = scene ? twotri_image_create(&pixels, &error) : NULL;
    bool ok = fog && add_fog(map, fog, &error);
    while (ok && !glfwWindowShouldClose(window)) {
        ok = draw_frame(window, scene, fog, twotri_map_canvas(map), &error);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }

    twotri_image_destroy(fog);
    twotri_scene_destroy(scene);
    twotri_renderer_destroy(renderer);
    twotri_map_destroy(map);
    glfwTerminate();
    return ok ? 0 : 1;
}
