// The part that an engine plays in these tests: it owns the context and its framebuffers, and calls GL itself.
#ifndef TWOTRI_TESTS_HOST_H
#define TWOTRI_TESTS_HOST_H

#include "support/gpu.h"

struct host {
    struct gpu gpu;
    bool gles;
    twotri_renderer *renderer;
};

struct target {
    GLuint framebuffer, texture;
    GLint width, height;
    GLenum format;
    GLsizei samples;
};

/// The kind of context that host_open() makes; main() sets it from the command line.
extern enum context_api host_api;

/// Makes a context current, with no renderer yet.
void host_open(struct host *host);
void host_close(struct host *host);

/// cmocka fixtures: the state is a host with a renderer behind the strict layer.
int host_setup(void **state);
int host_teardown(void **state);
#define host_test(name) cmocka_unit_test_setup_teardown(name, host_setup, host_teardown)

/// A cleared and bound framebuffer with depth and stencil. Its colour is a texture, unless it is multisampled.
/// The context takes it along when it closes.
struct target target_create(const struct host *host, GLint width, GLint height, GLenum format, GLsizei samples);
void target_clear(const struct host *host, twotri_color color);
/// The stored pixel of the bound single-sampled framebuffer, counted from its first row as GL does.
twotri_color target_pixel(const struct host *host, GLint x, GLint y);

/// A program from shaders without their #version lines.
GLuint host_program(const struct host *host, const char *vertex, const char *fragment);
/// A texture of one colour, left bound to the active unit.
GLuint host_texture(const struct host *host, twotri_color color);

/// (twotri_color actual, twotri_color expected, int tolerance)
#define assert_color_near(...) check_color(HERE, __VA_ARGS__)

void check_color(struct source_line where, twotri_color actual, twotri_color expected, int tolerance);

int run_state_tests(void);
int run_each_state_tests(void);
int run_framebuffer_tests(void);
int run_context_tests(void);
int run_hook_tests(void);

#endif
