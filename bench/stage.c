#include "stage.h"

#include "must.h"

#include <app/platform/context.h>

static void *count_allocation(void *count, size_t size) {
    ++*(size_t *)count;
    return malloc(size);
}

static void release(void *count, void *block) {
    (void)count;
    free(block);
}

twotri_renderer *stage_renderer(struct stage *stage) {
    twotri_error error;
    twotri_renderer_options options = {.get_proc = context_get_proc,
                                       .allocator = {count_allocation, release, &stage->allocations}};
    twotri_renderer *renderer = twotri_renderer_create(&options, &error);
    must(renderer, &error);
    return renderer;
}

void stage_open(struct stage *stage, int32_t width, int32_t height) {
    twotri_error error;
    *stage = (struct stage){.context = context_create(CONTEXT_CORE, &error)};
    must(stage->context, &error);
    GladGLContext *gl = &stage->gl;
    if (!gladLoadGLContext(gl, context_get_proc) || !gl->VERSION_3_3) {
        DIE("the benchmark needs OpenGL 3.3");
    }
    GLint timer_bits = 0;
    gl->GetQueryiv(GL_TIME_ELAPSED, GL_QUERY_COUNTER_BITS, &timer_bits);
    if (timer_bits) {
        gl->GenQueries(1, &stage->timer);
    }
    gl->Disable(GL_DITHER);
    gl->GenFramebuffers(1, &stage->framebuffer);
    gl->GenRenderbuffers(1, &stage->target);
    stage_resize(stage, width, height);
    stage->renderer = stage_renderer(stage);
}

void stage_close(struct stage *stage) {
    twotri_renderer_destroy(stage->renderer);
    context_destroy(stage->context);
}

void stage_resize(struct stage *stage, int32_t width, int32_t height) {
    const GladGLContext *gl = &stage->gl;
    stage->width = width;
    stage->height = height;
    gl->BindRenderbuffer(GL_RENDERBUFFER, stage->target);
    gl->RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    gl->BindFramebuffer(GL_FRAMEBUFFER, stage->framebuffer);
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, stage->target);
    if (gl->CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        DIE("the driver cannot make a framebuffer of %dx%d", width, height);
    }
    gl->Viewport(0, 0, width, height);
    stage_clear(stage);
}

void stage_clear(const struct stage *stage) {
    stage->gl.Clear(GL_COLOR_BUFFER_BIT);
}

void stage_read(const struct stage *stage, uint8_t *pixels) {
    twotri_error error;
    twotri_view view = {.width = stage->width, .height = stage->height};
    must(twotri_renderer_read_pixels(stage->renderer, &view, pixels, &error), &error);
}

static void attach_shader(const GladGLContext *gl, GLuint program, GLenum kind, const char *source) {
    GLuint shader = gl->CreateShader(kind);
    gl->ShaderSource(shader, 2, (const char *[]){"#version 330 core\n", source}, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
}

GLuint stage_program(const struct stage *stage, const char *vertex_source, const char *fragment_source) {
    const GladGLContext *gl = &stage->gl;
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

GLuint stage_texture(const struct stage *stage, int32_t width, int32_t height, const uint8_t *pixels) {
    const GladGLContext *gl = &stage->gl;
    GLuint texture = 0;
    gl->GenTextures(1, &texture);
    gl->BindTexture(GL_TEXTURE_2D, texture);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return texture;
}

twotri_scene *stage_scene(const struct stage *stage, const twotri_map *map, twotri_scene_options options) {
    twotri_error error;
    twotri_scene *scene = twotri_scene_create(stage->renderer, map, &error);
    must(scene, &error);
    twotri_scene_set_options(scene, &options);
    return scene;
}
