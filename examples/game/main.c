// The window, the keys and the clock: example_game [ASSETS [--tour]]
// With --tour the game plays itself, and ends.
#include "game.h"

#include <GLFW/glfw3.h>
#include <stdio.h>
#include <string.h>

static struct input read_keys(GLFWwindow *window) {
    return (struct input){glfwGetKey(window, GLFW_KEY_RIGHT) - glfwGetKey(window, GLFW_KEY_LEFT),
                          glfwGetKey(window, GLFW_KEY_DOWN) - glfwGetKey(window, GLFW_KEY_UP),
                          glfwGetKey(window, GLFW_KEY_X), glfwGetKey(window, GLFW_KEY_Z)};
}

int main(int argc, char **argv) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow *window = glfwCreateWindow(3 * SCREEN_WIDTH, 3 * SCREEN_HEIGHT, "twotri: a small game", NULL, NULL);
    if (!window) {
        fputs("cannot open an OpenGL 3.3 window\n", stderr);
        return 1;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);

    struct game game;
    bool tour = argc > 2 && strcmp(argv[2], "--tour") == 0, playing = true;
    bool ok = game_open(&game, argc > 1 ? argv[1] : "assets", glfwGetProcAddress);
    for (glfwSetTime(0); ok && playing && !glfwWindowShouldClose(window); glfwPollEvents()) {
        for (struct input input = read_keys(window); ok && playing && game.tick < glfwGetTime() * TICKS_A_SECOND;) {
            playing = !tour || tour_input(game.tick, &input);
            ok = game_tick(&game, input);
        }
        int width, height;
        glfwGetFramebufferSize(window, &width, &height);
        glClear(GL_COLOR_BUFFER_BIT);
        ok = ok && game_draw(&game, width, height);
        glfwSwapBuffers(window);
    }
    if (!ok) {
        fprintf(stderr, "%s\n", game.error.message);
    }
    game_close(&game);
    glfwTerminate();
    return ok ? 0 : 1;
}
