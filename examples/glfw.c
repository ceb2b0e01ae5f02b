// The least code that shows a map: example_glfw assets/village.tmx
#include <GLFW/glfw3.h>
#include <stdio.h>
#include <twotri.h>

int main(int argc, char **argv) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow *window = glfwCreateWindow(800, 600, "twotri with GLFW", NULL, NULL);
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

    bool ok = scene != NULL;
    while (ok && !glfwWindowShouldClose(window)) {
        twotri_view view = {.time = glfwGetTime()};
        glfwGetFramebufferSize(window, &view.width, &view.height);
        twotri_view_fit(&view, twotri_map_canvas(map));
        glClear(GL_COLOR_BUFFER_BIT);
        ok = twotri_scene_draw(scene, &view, &error);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }

    twotri_scene_destroy(scene);
    twotri_renderer_destroy(renderer);
    twotri_map_destroy(map);
    glfwTerminate();
    return ok ? 0 : 1;
}
