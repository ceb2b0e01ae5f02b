#include "host.h"

#include "support/strict/strict.h"

enum context_api host_api;

void host_open(struct host *host) {
    *host = (struct host){.gles = host_api == CONTEXT_GLES};
    gpu_open(&host->gpu, host_api);
}

void host_close(struct host *host) {
    twotri_renderer_destroy(host->renderer);
    gpu_close(&host->gpu);
}

int host_setup(void **state) {
    static struct host host;
    host_open(&host);
    strict_open(&host.gpu, DRIVER_SIZES);
    assert_succeeds(host.renderer =
                        twotri_renderer_create(&(twotri_renderer_options){.get_proc = strict_get_proc}, &error));
    *state = &host;
    return 0;
}

int host_teardown(void **state) {
    struct host *host = *state;
    GLenum error = host->gpu.gl.GetError();
    host_close(host);
    assert_int_equal(error, GL_NO_ERROR);
    return 0;
}

static void attach_renderbuffer(const GladGLContext *gl, const struct target *target, GLenum place, GLenum format) {
    GLuint renderbuffer;
    gl->GenRenderbuffers(1, &renderbuffer);
    gl->BindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    gl->RenderbufferStorageMultisample(GL_RENDERBUFFER, target->samples, format, target->width, target->height);
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, renderbuffer);
    gl->BindRenderbuffer(GL_RENDERBUFFER, 0);
}

static void attach_texture(const GladGLContext *gl, struct target *target) {
    GLenum type = target->format == GL_RGB10_A2 ? GL_UNSIGNED_INT_2_10_10_10_REV : GL_UNSIGNED_BYTE;
    gl->GenTextures(1, &target->texture);
    gl->BindTexture(GL_TEXTURE_2D, target->texture);
    gl->TexImage2D(GL_TEXTURE_2D, 0, (GLint)target->format, target->width, target->height, 0,
                   target->format == GL_RGB8 || target->format == GL_RGB565 ? GL_RGB : GL_RGBA, type, NULL);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
    gl->BindTexture(GL_TEXTURE_2D, 0);
}

struct target target_create(const struct host *host, GLint width, GLint height, GLenum format, GLsizei samples) {
    const GladGLContext *gl = &host->gpu.gl;
    struct target target = {.width = width, .height = height, .format = format, .samples = samples};
    gl->GenFramebuffers(1, &target.framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    if (samples) {
        attach_renderbuffer(gl, &target, GL_COLOR_ATTACHMENT0, format);
    } else {
        attach_texture(gl, &target);
    }
    attach_renderbuffer(gl, &target, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
    assert_int_equal(gl->CheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
    target_clear(host, (twotri_color){0, 0, 0, 0});
    return target;
}

void target_clear(const struct host *host, twotri_color color) {
    framebuffer_clear(&host->gpu, color);
    host->gpu.gl.Clear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

twotri_color target_pixel(const struct host *host, GLint x, GLint y) {
    twotri_color color = {0};
    host->gpu.gl.ReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    return color;
}

static void attach_shader(const struct host *host, GLuint program, GLenum stage, const char *source) {
    const char *parts[] = {host->gles ? "#version 300 es\nprecision highp float;\n" : "#version 330\n", source};
    GLuint shader = host->gpu.gl.CreateShader(stage);
    host->gpu.gl.ShaderSource(shader, 2, parts, NULL);
    host->gpu.gl.CompileShader(shader);
    host->gpu.gl.AttachShader(program, shader);
    host->gpu.gl.DeleteShader(shader);
}

GLuint host_program(const struct host *host, const char *vertex, const char *fragment) {
    GLuint program = host->gpu.gl.CreateProgram();
    attach_shader(host, program, GL_VERTEX_SHADER, vertex);
    attach_shader(host, program, GL_FRAGMENT_SHADER, fragment);
    const char *recorded = "gl_Position"; // Transform feedback cannot begin with nothing to record.
    host->gpu.gl.TransformFeedbackVaryings(program, 1, &recorded, GL_INTERLEAVED_ATTRIBS);
    host->gpu.gl.LinkProgram(program);
    GLint linked = 0;
    host->gpu.gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    assert_true(linked);
    return program;
}

GLuint host_texture(const struct host *host, twotri_color color) {
    GLuint texture;
    host->gpu.gl.GenTextures(1, &texture);
    host->gpu.gl.BindTexture(GL_TEXTURE_2D, texture);
    host->gpu.gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    host->gpu.gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    return texture;
}

void check_color(struct source_line where, twotri_color actual, twotri_color expected, int tolerance) {
    if (!colors_are_near(actual, expected, tolerance)) {
        check_fail(where.file, where.line, "(%d, %d, %d, %d) should be (%d, %d, %d, %d)", actual.r, actual.g, actual.b,
                   actual.a, expected.r, expected.g, expected.b, expected.a);
    }
}
