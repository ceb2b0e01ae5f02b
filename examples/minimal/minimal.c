// A tile map drawn by two triangles and one fragment shader, without the library. docs/technique.md explains it.
//
// The map and the tiles' pictures become two textures. Each frame sets one matrix and covers the window with two
// triangles, and tilemap.frag does the rest. Nothing here loops over cells.
//
// usage: example_minimal [SECONDS]    With SECONDS, the camera stays where it is at that moment.
#include <glad/gl.h> // It must come before GLFW.

#include <GLFW/glfw3.h>
#include <cglm/cglm.h>
#include <stdio.h>
#include <stdlib.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

// The build defines FOLDER as the one that holds this file.
#define SHADER FOLDER "/tilemap.frag"
#define MAP FOLDER "/../../assets/island.png"    // 256 by 256 cells. A pixel's grey level is its cell's tile.
#define ATLAS FOLDER "/../../assets/terrain.png" // 16 by 16 tiles, each of 16 by 16 texels.

// Drawn as a strip, these four corners of the window make the two triangles. They need no vertex buffer.
static const char *const VERTEX_SHADER = //
    "#version 330 core\n"
    "const vec2 corners[4] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(1, 1));\n"
    "void main() { gl_Position = vec4(corners[gl_VertexID], 0, 1); }\n";

static GladGLContext gl; // OpenGL's functions: gl.Clear is glClear, and so on.

static _Noreturn void fail(const char *what, const char *why) {
    fprintf(stderr, "%s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

static GLFWwindow *open_window(void) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow *window = glfwCreateWindow(800, 600, "Two triangles and a shader", NULL, NULL);
    if (!window) {
        fail("cannot open a window", "it needs a display and OpenGL 3.3");
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    gladLoadGLContext(&gl, glfwGetProcAddress);
    return window;
}

static void attach_shader(GLuint program, GLenum stage, const char *name, const char *source) {
    GLuint shader = gl.CreateShader(stage);
    gl.ShaderSource(shader, 1, &source, NULL);
    gl.CompileShader(shader);
    GLint compiled;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[1024];
        gl.GetShaderInfoLog(shader, sizeof log, NULL, log);
        fail(name, log);
    }
    gl.AttachShader(program, shader);
}

// The fragment shader is read at each start, so you can change it without building again.
static GLuint load_program(const char *path) {
    static char source[1 << 16];
    FILE *file = fopen(path, "rb");
    if (!file || fread(source, 1, sizeof source, file) == sizeof source) {
        fail(path, "the file is missing or too long");
    }
    fclose(file);

    GLuint program = gl.CreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, "the vertex shader", VERTEX_SHADER);
    attach_shader(program, GL_FRAGMENT_SHADER, path, source);
    gl.LinkProgram(program);
    GLint linked;
    gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[1024];
        gl.GetProgramInfoLog(program, sizeof log, NULL, log);
        fail(path, log);
    }
    return program;
}

// Puts a PNG into a texture on the given unit. With GL_RGBA8 a shader reads its bytes as colours from 0 to 1, and with
// GL_RGBA8UI as the whole numbers that they are.
static void load_texture(GLenum unit, const char *path, GLint internal_format, GLenum format) {
    int width, height;
    stbi_uc *pixels = stbi_load(path, &width, &height, NULL, STBI_rgb_alpha);
    if (!pixels) {
        fail(path, stbi_failure_reason());
    }
    GLuint texture;
    gl.GenTextures(1, &texture);
    gl.ActiveTexture(unit);
    gl.BindTexture(GL_TEXTURE_2D, texture);
    gl.TexImage2D(GL_TEXTURE_2D, 0, internal_format, width, height, 0, format, GL_UNSIGNED_BYTE, pixels);
    // The shader filters nothing, but with the default filters GL would take the texture for incomplete.
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    stbi_image_free(pixels);
}

// The matrix that takes a pixel of the window to a point of the map. A pixel meets these steps from the last to the
// first.
static void aim_camera(float seconds, vec2 window_size, mat3 pixel_to_map) {
    vec2 center = {2048, 2048};                    // The map point in the middle of the window.
    float zoom = exp2f(2 * cosf(seconds / 3) - 1); // Window pixels for each map pixel: from 2 to 1/8 and back.
    float rotation = seconds / 10;                 // Radians, clockwise.

    glm_translate2d_make(pixel_to_map, center);
    glm_rotate2d(pixel_to_map, -rotation);
    glm_scale2d(pixel_to_map, (vec2){1 / zoom, -1 / zoom}); // GL counts rows upwards, and the map downwards.
    glm_translate2d(pixel_to_map, (vec2){-window_size[0] / 2, -window_size[1] / 2});
}

int main(int argc, char **argv) {
    GLFWwindow *window = open_window();

    GLuint program = load_program(SHADER);
    gl.UseProgram(program);
    load_texture(GL_TEXTURE0, MAP, GL_RGBA8UI, GL_RGBA_INTEGER);
    gl.Uniform1i(gl.GetUniformLocation(program, "tiles"), 0);
    load_texture(GL_TEXTURE1, ATLAS, GL_RGBA8, GL_RGBA);
    gl.Uniform1i(gl.GetUniformLocation(program, "atlas"), 1);

    GLuint vertex_array; // It stays empty, but GL will not draw without one.
    gl.GenVertexArrays(1, &vertex_array);
    gl.BindVertexArray(vertex_array);

    while (!glfwWindowShouldClose(window)) {
        int width, height;
        glfwGetFramebufferSize(window, &width, &height);
        float seconds = argc > 1 ? strtof(argv[1], NULL) : (float)glfwGetTime();
        mat3 pixel_to_map;
        aim_camera(seconds, (vec2){(float)width, (float)height}, pixel_to_map);

        gl.Viewport(0, 0, width, height);
        gl.Clear(GL_COLOR_BUFFER_BIT);
        gl.UniformMatrix3fv(gl.GetUniformLocation(program, "pixel_to_map"), 1, GL_FALSE, pixel_to_map[0]);
        gl.DrawArrays(GL_TRIANGLE_STRIP, 0, 4); // The whole map.

        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    glfwTerminate(); // The textures and the program go with the window's context.
    return EXIT_SUCCESS;
}
