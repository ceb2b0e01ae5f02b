// Fog of war through the shader hook. The mouse carries a lantern, and what it has lit stays dimly known:
// example_fog assets/village.tmx
#include <GLFW/glfw3.h>
#include <stdio.h>
#include <twotri.h>

enum { GRID = 64, SIGHT = 10 }; // The fog is a GRID by GRID texture over the map. SIGHT is in its texels.

static const char fog_source[] = //
    "uniform sampler2D explored;\n"
    "uniform vec4 canvas;\n"
    "uniform vec3 lantern;\n" // x, y and reach, as fractions of the canvas.
    "vec4 recolor(vec4 color, vec2 position, float time) {\n"
    "    vec2 at = (position - canvas.xy) / canvas.zw;\n"
    "    float reach = lantern.z * (1.0 + 0.03 * sin(time * 7.0));\n"
    "    float lit = 1.0 - smoothstep(0.6 * reach, reach, distance(at, lantern.xy));\n"
    "    float known = texture(explored, at).r;\n"
    "    vec3 memory = vec3(0.3, 0.35, 0.5) * dot(color.rgb, vec3(0.3, 0.6, 0.1)) * known;\n"
    "    return vec4(mix(memory, color.rgb, lit), color.a);\n"
    "}\n";

// Marks what the lantern reaches, in the bound texture.
static void explore(const float lantern[3]) {
    static uint8_t explored[GRID][GRID][4];
    for (int y = 1; y < GRID - 1; y++) { // The border stays dark, as the texture repeats.
        for (int x = 1; x < GRID - 1; x++) {
            double across = x + 0.5 - lantern[0] * GRID, down = y + 0.5 - lantern[1] * GRID;
            if (across * across + down * down < SIGHT * SIGHT) {
                explored[y][x][0] = 255;
            }
        }
    }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, GRID, GRID, 0, GL_RGBA, GL_UNSIGNED_BYTE, explored);
}

static bool draw_frame(GLFWwindow *window, twotri_scene *scene, twotri_hook *hook, twotri_rect canvas,
                       twotri_error *error) {
    twotri_view view = {.time = glfwGetTime(), .hook = hook};
    int width;
    glfwGetWindowSize(window, &width, NULL);
    glfwGetFramebufferSize(window, &view.width, &view.height);
    view.pixel_ratio = width > 0 ? (double)view.width / width : 1;
    twotri_view_fit(&view, canvas);

    twotri_point mouse;
    glfwGetCursorPos(window, &mouse.x, &mouse.y);
    mouse = twotri_view_screen_to_map(&view, mouse);
    const float lantern[3] = {(float)((mouse.x - canvas.x) / canvas.width),
                              (float)((mouse.y - canvas.y) / canvas.height), (float)SIGHT / GRID};
    explore(lantern);
    glClear(GL_COLOR_BUFFER_BIT);
    return twotri_hook_set_uniform(hook, "lantern", lantern, 3, error) && twotri_scene_draw(scene, &view, error);
}

static bool show(GLFWwindow *window, twotri_scene *scene, twotri_hook *hook, twotri_rect canvas, twotri_error *error) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    const float box[4] = {(float)canvas.x, (float)canvas.y, (float)canvas.width, (float)canvas.height};
    bool ok = twotri_hook_set_texture(hook, "explored", texture, error) &&
              twotri_hook_set_uniform(hook, "canvas", box, 4, error);
    while (ok && !glfwWindowShouldClose(window)) {
        ok = draw_frame(window, scene, hook, canvas, error);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    glDeleteTextures(1, &texture);
    return ok;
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
    twotri_hook *hook = scene ? twotri_hook_create(renderer, fog_source, &error) : NULL;
    bool ok = hook && show(window, scene, hook, twotri_map_canvas(map), &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }

    twotri_hook_destroy(hook);
    twotri_scene_destroy(scene);
    twotri_renderer_destroy(renderer);
    twotri_map_destroy(map);
    glfwTerminate();
    return ok ? 0 : 1;
}
