// The README's first C block, in the least program that it needs.
#include <GLFW/glfw3.h>
#include <stdio.h>
#include <twotri.h>

static void run_snippet(int w, int h) {
#include "readme_snippet.inc"
}

int main(void) {
    glfwInit();
    GLFWwindow *window = glfwCreateWindow(640, 480, "README", NULL, NULL);
    if (!window) {
        return 1;
    }
    glfwMakeContextCurrent(window);
    run_snippet(640, 480);
    glfwTerminate();
    return 0;
}
