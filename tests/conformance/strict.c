// The net itself: the strict layer and the debug context let sound GL pass, and catch each kind of fault.
#include "suite.h"

#include <stdio.h>
#include <string.h>

static const GladGLContext *const gl = &strict_gl;

enum { SIDE = 4 };

static const char plain_vertex[] = "layout(location = 0) in vec2 corner;\n"
                                   "void main() { gl_Position = vec4(corner, 0.0, 1.0); }";
static const char sampling_fragment[] = "uniform highp sampler2D image; out vec4 color;\n"
                                        "void main() { color = texture(image, vec2(0.5)); }";

static void attach_shader(GLuint program, GLenum stage, const char *source) {
    const char *parts[] = {suite.gpu.api == CONTEXT_GLES ? "#version 300 es\n" : "#version 330\n",
                           "precision highp float;\n", source};
    GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, COUNT_OF(parts), parts, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
}

/// The program goes when another takes its place.
static GLuint use_program(const char *vertex, const char *fragment) {
    GLuint program = gl->CreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, vertex);
    attach_shader(program, GL_FRAGMENT_SHADER, fragment);
    gl->LinkProgram(program);
    GLint linked = GL_FALSE;
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    assert_true(linked);
    gl->UseProgram(program);
    return program;
}

static void define_level(GLint level, GLsizei side, const void *pixels) {
    gl->TexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

/// All that a sound draw needs: a triangle that covers the framebuffer with a green texture.
static struct {
    struct framebuffer framebuffer;
    GLuint programs[2], texture, vertex_array, buffers[2];
} triangle;

static void replace_program(const char *vertex, const char *fragment) {
    gl->DeleteProgram(triangle.programs[1]);
    triangle.programs[1] = use_program(vertex, fragment);
}

static int set_up_triangle(void **state) {
    static const GLfloat corners[] = {-1, -1, 3, -1, -1, 3};
    static const GLushort indices[] = {0, 1, 2, 3, UINT16_MAX};
    const twotri_color green[] = {GREEN, GREEN, GREEN, GREEN};
    memset(&triangle, 0, sizeof triangle);
    triangle.framebuffer = framebuffer_create(&suite.gpu, SIDE, SIDE, RED);
    // Earlier tests draw without the state guard, and leave their state behind.
    gl->Viewport(0, 0, SIDE, SIDE);
    gl->ActiveTexture(GL_TEXTURE0);
    gl->Disable(GL_BLEND);
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    triangle.programs[0] = use_program(plain_vertex, sampling_fragment);
    gl->GenTextures(1, &triangle.texture);
    gl->BindTexture(GL_TEXTURE_2D, triangle.texture);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    define_level(0, 2, green);
    gl->GenVertexArrays(1, &triangle.vertex_array);
    gl->BindVertexArray(triangle.vertex_array);
    gl->GenBuffers(2, triangle.buffers);
    gl->BindBuffer(GL_ARRAY_BUFFER, triangle.buffers[0]);
    gl->BufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, triangle.buffers[1]);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    gl->VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    gl->EnableVertexAttribArray(0);
    return before_test(state);
}

static int tear_down_triangle(void **state) {
    gl->UseProgram(0);
    gl->DeleteProgram(triangle.programs[0]);
    gl->DeleteProgram(triangle.programs[1]);
    gl->DeleteTextures(1, &triangle.texture);
    gl->DeleteVertexArrays(1, &triangle.vertex_array);
    gl->DeleteBuffers(2, triangle.buffers);
    framebuffer_destroy(&suite.gpu, &triangle.framebuffer);
    assert_int_equal(gl->GetError(), GL_NO_ERROR);
    return after_test(state);
}

static twotri_color first_pixel(void) {
    twotri_color color = CLEAR;
    gl->ReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    return color;
}

static void assert_draw_passes(void) {
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
    gpu_check(&suite.gpu);
}

static void assert_draw_is_refused(const char *words) {
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
    gpu_expect_fault(&suite.gpu, words);
}

static const void *offset_of(uintptr_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): GL takes an offset so.
}

TEST(sound_draw_reaches_the_driver_and_a_refused_one_does_not) {
    gl->DisableVertexAttribArray(0);
    assert_draw_is_refused("attribute 0 disabled");
    assert_true(colors_are_near(first_pixel(), RED, 0));
    gl->EnableVertexAttribArray(0);
    assert_draw_passes();
    assert_true(colors_are_near(first_pixel(), GREEN, 0));
}

static void assert_is_junk(twotri_color color) {
    assert_true(color.r && color.g && color.b && color.a);
}

TEST(new_textures_hold_junk_that_differs_from_one_to_the_next) {
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, triangle.texture, 0);
    define_level(0, 2, NULL);
    twotri_color first = first_pixel();
    define_level(0, 2, NULL);
    assert_is_junk(first);
    assert_false(colors_are_near(first, first_pixel(), 0));

    enum { TALL = 700 }; // The junk is written in several strips.
    GLuint array = 0;
    twotri_color last = CLEAR;
    gl->GenTextures(1, &array);
    gl->BindTexture(GL_TEXTURE_2D_ARRAY, array);
    gl->TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, TALL, TALL, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    gl->FramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, array, 0, 1);
    gl->ReadPixels(TALL - 1, TALL - 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &last);
    gl->DeleteTextures(1, &array);
    assert_is_junk(last);
}

TEST(new_renderbuffer_holds_junk_whatever_the_scissor_and_the_mask) {
    GLuint renderbuffer = 0;
    gl->GenRenderbuffers(1, &renderbuffer);
    gl->BindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    gl->Enable(GL_SCISSOR_TEST);
    gl->Scissor(1, 1, 1, 1);
    gl->ColorMask(GL_FALSE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl->RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, SIDE, SIDE);
    bool still_scissored = gl->IsEnabled(GL_SCISSOR_TEST);
    gl->Disable(GL_SCISSOR_TEST);
    gl->ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
    twotri_color color = first_pixel();
    gl->DeleteRenderbuffers(1, &renderbuffer);
    assert_is_junk(color);
    assert_true(still_scissored);
}

TEST(new_buffer_holds_junk) {
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, triangle.buffers[0]);
    gl->BufferData(GL_PIXEL_UNPACK_BUFFER, sizeof(twotri_color), NULL, GL_STREAM_DRAW);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, triangle.texture, 0);
    assert_is_junk(first_pixel());
}

TEST(draw_that_samples_an_incomplete_texture_is_refused) {
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    assert_draw_is_refused("needs mipmaps");
    define_level(1, 2, NULL);
    assert_draw_is_refused("needs mipmaps");
    define_level(1, 1, NULL);
    assert_draw_passes();
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 2);
    assert_draw_is_refused("no storage");
    gl->BindTexture(GL_TEXTURE_2D, 0);
    assert_draw_is_refused("none is bound");
}

TEST(integer_texture_needs_an_integer_sampler_and_nearest_filters) {
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, 2, 2, 0, GL_RED_INTEGER, GL_UNSIGNED_INT, NULL);
    assert_draw_is_refused("needs nearest filters");
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    assert_draw_is_refused("another kind");
    replace_program(plain_vertex, "uniform highp usampler2D image; out vec4 color;\n"
                                  "void main() { color = vec4(texelFetch(image, ivec2(0), 0)); }");
    assert_draw_passes();
    GLuint sampler = 0;
    gl->GenSamplers(1, &sampler);
    gl->SamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->BindSampler(0, sampler);
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
    gl->DeleteSamplers(1, &sampler);
    gpu_expect_fault(&suite.gpu, "needs nearest filters");
}

TEST(draw_that_samples_its_own_target_is_refused) {
    define_level(1, 1, NULL);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, triangle.texture, 0);
    assert_draw_is_refused("its own target");
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 1);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, triangle.texture, 1);
    assert_draw_is_refused("its own target");
}

TEST(copy_within_one_image_is_refused) {
    gl->CopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 1, 1);
    gpu_check(&suite.gpu);
    gl->BlitFramebuffer(0, 0, 1, 1, 1, 1, 2, 2, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gpu_expect_fault(&suite.gpu, "reads the image that it writes");
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, triangle.texture, 0);
    gl->CopyTexSubImage2D(GL_TEXTURE_2D, 0, 1, 1, 0, 0, 1, 1);
    gpu_expect_fault(&suite.gpu, "reads the image that it writes");
}

TEST(attributes_must_be_enabled_and_of_the_right_kind) {
    replace_program("layout(location = 0) in vec2 corner; layout(location = 1) in uint depth;\n"
                    "void main() { gl_Position = vec4(corner, float(depth), 1.0); }",
                    sampling_fragment);
    assert_draw_is_refused("depth, which is disabled");
    gl->EnableVertexAttribArray(1);
    assert_draw_is_refused("no buffer for attribute 1");
    gl->VertexAttribPointer(1, 1, GL_UNSIGNED_INT, GL_FALSE, 0, NULL);
    assert_draw_is_refused("integers and floats");
    gl->VertexAttribIPointer(1, 1, GL_UNSIGNED_INT, 0, NULL);
    assert_draw_passes();
#ifndef __EMSCRIPTEN__
    gl->VertexAttribIPointer(1, 1, GL_UNSIGNED_INT, 0, offset_of(2));
    assert_draw_is_refused("WebGL refuses");
#endif
}

TEST(draw_that_reads_past_a_buffer_is_refused) {
    gl->DrawArrays(GL_TRIANGLES, 1, 3);
    gpu_expect_fault(&suite.gpu, "attribute 0 past the end");
    gl->VertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, 0, offset_of(8));
    gl->VertexAttribDivisor(1, 1);
    gl->EnableVertexAttribArray(1);
    gl->DrawArraysInstanced(GL_TRIANGLES, 0, 3, 2);
    gl->DrawElementsInstanced(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, NULL, 2);
    gpu_check(&suite.gpu);
    gl->DrawArraysInstanced(GL_TRIANGLES, 0, 3, 3);
    gpu_expect_fault(&suite.gpu, "attribute 1 past the end");
    gl->DrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, NULL);
    gpu_expect_fault(&suite.gpu, "not in its index buffer");
#ifndef __EMSCRIPTEN__
    gl->DrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, offset_of(2));
    gpu_expect_fault(&suite.gpu, "attribute 0 past the end");
    gl->DrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, offset_of(4));
    gpu_expect_fault(&suite.gpu, "restarts the primitive");
#endif
}

static GLint limit_of(GLenum name) {
    GLint values[2] = {0};
    gl->GetIntegerv(name, values);
    return values[0];
}

TEST(storage_is_held_to_the_least_limits) {
    GLuint array = 0, renderbuffer = 0;
    assert_int_equal(limit_of(GL_MAX_ARRAY_TEXTURE_LAYERS), 256);
    gl->GenTextures(1, &array);
    gl->BindTexture(GL_TEXTURE_2D_ARRAY, array);
    gl->TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, 1, 1, 257, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    gl->DeleteTextures(1, &array);
    gpu_expect_fault(&suite.gpu, "layers of a texture: 257");

    GLint side = suite.gpu.api == CONTEXT_GLES ? 2048 : 1024;
    if (suite.sizes == DRIVER_SIZES) {
        suite.gpu.gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    }
    assert_int_equal(limit_of(GL_MAX_TEXTURE_SIZE), side);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    gpu_check(&suite.gpu);
    if (suite.sizes == LEAST_SIZES) {
        gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, side + 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        gpu_expect_fault(&suite.gpu, "side of a texture");
        gl->GenRenderbuffers(1, &renderbuffer);
        gl->BindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        gl->RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, side + 1, 1);
        gl->DeleteRenderbuffers(1, &renderbuffer);
        gpu_expect_fault(&suite.gpu, "side of a renderbuffer");
    }
}

static void link_with_varyings(const char *last_type) {
    char vertex[512], fragment[512];
    snprintf(vertex, sizeof vertex,
             "layout(location = 0) in vec4 corner; out vec4 many[14]; out vec2 pair; out %s last;\n"
             "void main() { gl_Position = corner; pair = corner.xy; last = %s(corner);\n"
             "              for (int i = 0; i < 14; i++) many[i] = corner * float(i); }",
             last_type, last_type);
    snprintf(fragment, sizeof fragment,
             "in vec4 many[14]; in vec2 pair; in %s last; out vec4 color;\n"
             "void main() { color = vec4(pair, last.xy); for (int i = 0; i < 14; i++) color += many[i]; }",
             last_type);
    replace_program(vertex, fragment);
}

TEST(programs_are_held_to_the_least_limits) {
    link_with_varyings("vec2");
    gpu_check(&suite.gpu);
    bool is_desktop_mesa = suite.gpu.api != CONTEXT_GLES && strstr((const char *)gl->GetString(GL_VERSION), "Mesa");
    if (strict_counted_varyings || is_desktop_mesa) {
        link_with_varyings("vec3");
        gpu_expect_fault(&suite.gpu, "varyings: 64");
    }
    replace_program(plain_vertex, "uniform vec4 many[257]; out vec4 color;\n"
                                  "void main() { color = many[int(gl_FragCoord.x)]; }");
    gpu_expect_fault(&suite.gpu, "uniforms: 1028");
}

TEST(error_that_the_driver_reports_is_a_fault) {
    gl->LineWidth(-1);
    assert_int_equal(gl->GetError(), GL_INVALID_VALUE);
    if (suite.gpu.has_debug_output) {
        gpu_expect_fault(&suite.gpu, "the driver says");
        enum { FROM_APPLICATION = 0x824A, UNDEFINED_BEHAVIOR = 0x824E, PERFORMANCE = 0x8250, LOW = 0x9148 };
        typedef void(GLAD_API_PTR * insert_call)(GLenum, GLenum, GLuint, GLenum, GLsizei, const GLchar *);
        insert_call insert = (insert_call)context_get_proc(suite.gpu.api == CONTEXT_GLES ? "glDebugMessageInsertKHR"
                                                                                         : "glDebugMessageInsert");
        insert(FROM_APPLICATION, PERFORMANCE, 1, LOW, -1, "slow");
        insert(FROM_APPLICATION, UNDEFINED_BEHAVIOR, 2, LOW, -1, "undefined");
        gpu_expect_fault(&suite.gpu, "undefined");
    }
}

TEST(calls_are_counted_by_kind_without_the_layers_own) {
    gl_counts = (struct gl_counts){0};
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
    gl->IsEnabled(GL_BLEND);
    limit_of(GL_MAX_TEXTURE_SIZE);
    gl->CheckFramebufferStatus(GL_FRAMEBUFFER);
    gl->Flush();
    assert_memory_equal(&gl_counts, (&(struct gl_counts){.calls = 5, .queries = 3, .draws = 1}), sizeof gl_counts);
    replace_program(plain_vertex, sampling_fragment);
    assert_int_equal(gl_counts.programs_linked, 1);
}

#define ON_STAGE(name) cmocka_unit_test_setup_teardown(name, set_up_triangle, tear_down_triangle)

DEFINE_GROUP(strict, ON_STAGE(sound_draw_reaches_the_driver_and_a_refused_one_does_not),
             ON_STAGE(new_textures_hold_junk_that_differs_from_one_to_the_next),
             ON_STAGE(new_renderbuffer_holds_junk_whatever_the_scissor_and_the_mask), ON_STAGE(new_buffer_holds_junk),
             ON_STAGE(draw_that_samples_an_incomplete_texture_is_refused),
             ON_STAGE(integer_texture_needs_an_integer_sampler_and_nearest_filters),
             ON_STAGE(draw_that_samples_its_own_target_is_refused), ON_STAGE(copy_within_one_image_is_refused),
             ON_STAGE(attributes_must_be_enabled_and_of_the_right_kind),
             ON_STAGE(draw_that_reads_past_a_buffer_is_refused), ON_STAGE(storage_is_held_to_the_least_limits),
             ON_STAGE(programs_are_held_to_the_least_limits), ON_STAGE(error_that_the_driver_reports_is_a_fault),
             ON_STAGE(calls_are_counted_by_kind_without_the_layers_own));
