#include "gpu.h"

#include "must.h"

#include <app/platform/context.h>

struct gpu gpu_with_new_renderer(const struct gpu *gpu, twotri_proc (*get_proc)(const char *name)) {
    twotri_error error;
    struct gpu copy = *gpu;
    copy.renderer = twotri_renderer_create(&(twotri_renderer_options){.get_proc = get_proc}, &error);
    must(copy.renderer, &error);
    return copy;
}

void gpu_open(struct gpu *gpu, int32_t width, int32_t height) {
    twotri_error error;
    *gpu = (struct gpu){.context = context_create(CONTEXT_CORE, &error), .width = width, .height = height};
    must(gpu->context, &error);
    GladGLContext *gl = &gpu->gl;
    if (!gladLoadGLContext(gl, context_get_proc) || !gl->VERSION_3_3) {
        DIE("the benchmark needs OpenGL 3.3");
    }
    GLint timer_bits = 0;
    gl->GetQueryiv(GL_TIME_ELAPSED, GL_QUERY_COUNTER_BITS, &timer_bits);
    if (timer_bits) {
        gl->GenQueries(1, &gpu->timer);
    }
    gl->Disable(GL_DITHER);
    gl->GenFramebuffers(1, &gpu->framebuffer);
    gl->GenRenderbuffers(1, &gpu->target);
    gl->BindRenderbuffer(GL_RENDERBUFFER, gpu->target);
    gl->RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    gl->BindFramebuffer(GL_FRAMEBUFFER, gpu->framebuffer);
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, gpu->target);
    if (gl->CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        DIE("the driver cannot make a framebuffer of %dx%d", width, height);
    }
    gl->Viewport(0, 0, width, height);
    gpu_clear(gpu);
    *gpu = gpu_with_new_renderer(gpu, context_get_proc);
}

void gpu_close(struct gpu *gpu) {
    twotri_renderer_destroy(gpu->renderer);
    context_destroy(gpu->context);
}

void gpu_clear(const struct gpu *gpu) {
    gpu->gl.Clear(GL_COLOR_BUFFER_BIT);
}

void gpu_read(const struct gpu *gpu, uint8_t *pixels) {
    twotri_error error;
    twotri_view view = {.width = gpu->width, .height = gpu->height};
    must(twotri_renderer_read_pixels(gpu->renderer, &view, pixels, &error), &error);
}

static void attach_shader(const GladGLContext *gl, GLuint program, GLenum kind, const char *source) {
    GLuint shader = gl->CreateShader(kind);
    gl->ShaderSource(shader, 2, (const char *[]){"#version 330 core\n", source}, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
}

GLuint gpu_program(const struct gpu *gpu, const char *vertex_source, const char *fragment_source) {
    const GladGLContext *gl = &gpu->gl;
    GLuint program = gl->CreateProgram();
    attach_shader(gl, program, GL_VERTEX_SHADER, vertex_source);
    attach_shader(gl, program, GL_FRAGMENT_SHADER, fragment_source);
    gl->LinkProgram(program);
    GLint linked = 0;
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[1024] = "";
        gl->GetProgramInfoLog(program, sizeof log, NULL, log);
        DIE("a peer's shader did not build: %s", log);
    }
    return program;
}

GLuint gpu_texture(const struct gpu *gpu, int32_t width, int32_t height, const uint8_t *pixels) {
    const GladGLContext *gl = &gpu->gl;
    GLuint texture = 0;
    gl->GenTextures(1, &texture);
    gl->BindTexture(GL_TEXTURE_2D, texture);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return texture;
}

twotri_scene *gpu_scene(const struct gpu *gpu, const twotri_map *map, twotri_scene_options options) {
    twotri_error error;
    twotri_scene *scene = twotri_scene_create(gpu->renderer, map, &error);
    must(scene, &error);
    twotri_scene_set_options(scene, &options);
    return scene;
}

void draw_view(twotri_scene *scene, twotri_view view) {
    twotri_error error;
    must(twotri_scene_draw(scene, &view, &error), &error);
}
