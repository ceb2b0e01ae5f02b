#include "disturbances.h"

static void enable(const struct host *host, const struct disturbance *self) {
    host->gpu.gl.Enable(self->key);
}

static void store(const struct host *host, const struct disturbance *self) {
    host->gpu.gl.PixelStorei(self->key, self->value);
}

static void bind_buffer(const struct host *host, const struct disturbance *self) {
    GLuint buffer;
    host->gpu.gl.GenBuffers(1, &buffer);
    host->gpu.gl.BindBuffer(self->key, buffer);
    host->gpu.gl.BufferData(self->key, 64, NULL, GL_STREAM_DRAW);
}

static void choose_unit(const struct host *host, const struct disturbance *self) {
    host->gpu.gl.ActiveTexture(GL_TEXTURE0 + (GLenum)self->value);
}

static void bind_textures(const struct host *host, const struct disturbance *self) {
    for (GLenum unit = HOST_UNITS; unit-- > 0;) {
        GLuint texture;
        host->gpu.gl.ActiveTexture(GL_TEXTURE0 + unit);
        host->gpu.gl.GenTextures(1, &texture);
        host->gpu.gl.BindTexture(self->key, texture);
    }
}

// A sampler that wants mipmaps and a linear filter makes each of twotri's textures incomplete.
static void bind_samplers(const struct host *host, const struct disturbance *self) {
    for (GLuint unit = 0; unit < HOST_UNITS; unit++) {
        GLuint sampler;
        host->gpu.gl.GenSamplers(1, &sampler);
        host->gpu.gl.SamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, self->value);
        host->gpu.gl.BindSampler(unit, sampler);
    }
}

static void use_program(const struct host *host, const struct disturbance *self) {
    (void)self;
    host->gpu.gl.UseProgram(host_program(host, "void main() { gl_Position = vec4(0); }",
                                         "out vec4 color; void main() { color = vec4(1); }"));
}

// An attribute that is on, with too little behind it, makes any draw from this array fail.
static void bind_vertex_array(const struct host *host, const struct disturbance *self) {
    GLuint array;
    host->gpu.gl.GenVertexArrays(1, &array);
    host->gpu.gl.BindVertexArray(array);
    bind_buffer(host, self);
    host->gpu.gl.EnableVertexAttribArray(0);
}

static void pause_transform_feedback(const struct host *host, const struct disturbance *self) {
    GLint buffer;
    use_program(host, self);
    bind_buffer(host, self);
    host->gpu.gl.GetIntegerv(GL_TRANSFORM_FEEDBACK_BUFFER_BINDING, &buffer);
    host->gpu.gl.BindBufferBase(self->key, 0, (GLuint)buffer);
    host->gpu.gl.BeginTransformFeedback(GL_POINTS);
    host->gpu.gl.PauseTransformFeedback();
}

static void move_viewport(const struct host *host, const struct disturbance *self) {
    host->gpu.gl.Viewport(self->value, 2, 5, 7);
}

static void blend_oddly(const struct host *host, const struct disturbance *self) {
    enable(host, self);
    host->gpu.gl.BlendFuncSeparate(GL_DST_COLOR, GL_CONSTANT_COLOR, GL_ZERO, GL_SRC_ALPHA);
    host->gpu.gl.BlendColor(0.25F, 0.5F, 0.75F, 1);
}

static void subtract(const struct host *host, const struct disturbance *self) {
    host->gpu.gl.BlendEquationSeparate(self->key, GL_MIN);
}

static void mask_colors(const struct host *host, const struct disturbance *self) {
    (void)self;
    host->gpu.gl.ColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
}

static void set_attachments_apart(const struct host *host, const struct disturbance *self) {
    host->gpu.gl.Disablei(self->key, 0);
    host->gpu.gl.Enablei(self->key, 2);
    host->gpu.gl.Disablei(self->key, 3);
    host->gpu.gl.ColorMaski(0, GL_FALSE, GL_FALSE, GL_TRUE, GL_FALSE);
    host->gpu.gl.ColorMaski(1, GL_TRUE, GL_FALSE, GL_TRUE, GL_FALSE);
}

static void blend_attachments_apart(const struct host *host, const struct disturbance *self) {
    typedef void(GLAD_API_PTR * set_factors)(GLuint, GLenum, GLenum);
    typedef void(GLAD_API_PTR * set_equation)(GLuint, GLenum);
    ((set_factors)context_get_proc(host->gles ? "glBlendFunciOES" : "glBlendFunciARB"))(1, GL_ZERO, GL_DST_ALPHA);
    ((set_equation)context_get_proc(host->gles ? "glBlendEquationiOES" : "glBlendEquationiARB"))(2, self->key);
}

static void cull_all(const struct host *host, const struct disturbance *self) {
    enable(host, self);
    host->gpu.gl.CullFace(GL_FRONT_AND_BACK);
    host->gpu.gl.FrontFace(GL_CW);
}

static void fail_depth(const struct host *host, const struct disturbance *self) {
    enable(host, self);
    host->gpu.gl.DepthFunc(GL_NEVER);
}

static void cover_half(const struct host *host, const struct disturbance *self) {
    enable(host, self);
    host->gpu.gl.SampleCoverage(0.5F, GL_FALSE);
}

static void mask_samples(const struct host *host, const struct disturbance *self) {
    enable(host, self);
    host->gpu.gl.SampleMaski(0, 1);
}

static void invert_logically(const struct host *host, const struct disturbance *self) {
    enable(host, self);
    host->gpu.gl.LogicOp(GL_COPY_INVERTED);
}

static void enable_clip_distances(const struct host *host, const struct disturbance *self) {
    for (GLenum plane = 0; plane < 8; plane++) {
        host->gpu.gl.Enable(self->key + plane);
    }
}

static void draw_wireframes(const struct host *host, const struct disturbance *self) {
    host->gpu.gl.PolygonMode(GL_FRONT_AND_BACK, self->key);
}

static void restart_primitives(const struct host *host, const struct disturbance *self) {
    enable(host, self);
    host->gpu.gl.PrimitiveRestartIndex(1);
}

static void provoke_with(const struct host *host, const struct disturbance *self) {
    host->gpu.gl.ProvokingVertex(self->key);
}

static void control_clipping(const struct host *host, const struct disturbance *self) {
    typedef void(GLAD_API_PTR * control)(GLenum, GLenum);
    ((control)context_get_proc(host->gles ? "glClipControlEXT" : "glClipControl"))(self->key, GL_ZERO_TO_ONE);
}

static void fail_alpha(const struct host *host, const struct disturbance *self) {
    typedef void(GLAD_API_PTR * alpha_func)(GLenum, GLfloat);
    enable(host, self);
    ((alpha_func)context_get_proc("glAlphaFunc"))(GL_NEVER, 0);
}

static void stipple_away(const struct host *host, const struct disturbance *self) {
    typedef void(GLAD_API_PTR * stipple)(const GLubyte *);
    static const GLubyte pattern[32 * 4] = {0};
    enable(host, self);
    ((stipple)context_get_proc("glPolygonStipple"))(pattern);
}

static void transfer_pixels(const struct host *host, const struct disturbance *self) {
    typedef void(GLAD_API_PTR * transfer)(GLenum, GLfloat);
    (void)host;
    ((transfer)context_get_proc("glPixelTransferf"))(self->key, (GLfloat)self->value / 4);
}

// The next two let all of the tests' viewports through, and would cut into a target of twotri's own.
static void scissor_the_corner(const struct host *host, const struct disturbance *self) {
    enable(host, self);
    host->gpu.gl.Scissor(SCISSOR_MARGIN, SCISSOR_MARGIN, 1000, 1000);
}

static void test_stencil(const struct host *host, const struct disturbance *self) {
    enable(host, self);
    host->gpu.gl.StencilFunc(GL_GREATER, 3, 0xff);
}

static void set_clear_color(const struct host *host, const struct disturbance *self) {
    (void)self;
    host->gpu.gl.ClearColor(1, 0, 1, 0.5F);
}

static void bind_renderbuffer(const struct host *host, const struct disturbance *self) {
    GLuint renderbuffer;
    host->gpu.gl.GenRenderbuffers(1, &renderbuffer);
    host->gpu.gl.BindRenderbuffer(self->key, renderbuffer);
}

static void choose_read_buffer(const struct host *host, const struct disturbance *self) {
    host->gpu.gl.ReadBuffer(self->key);
}

static void read_elsewhere(const struct host *host, const struct disturbance *self) {
    GLuint framebuffer;
    host->gpu.gl.GenFramebuffers(1, &framebuffer);
    host->gpu.gl.BindFramebuffer(self->key, framebuffer);
}

// Those that hand GL memory come before those that change how it is read.
const struct disturbance disturbances[] = {
    {"a_stipple", stipple_away, COMPATIBILITY, GL_POLYGON_STIPPLE, 0, false},
    {"2d_textures", bind_textures, ANYWHERE, GL_TEXTURE_2D, 0, false},
    {"array_textures", bind_textures, ANYWHERE, GL_TEXTURE_2D_ARRAY, 0, false},
    {"3d_textures", bind_textures, ANYWHERE, GL_TEXTURE_3D, 0, false},
    {"an_active_unit", choose_unit, ANYWHERE, 0, 14, false},
    {"linear_samplers", bind_samplers, ANYWHERE, 0, GL_LINEAR_MIPMAP_LINEAR, false},
    {"an_unpack_buffer", bind_buffer, ANYWHERE, GL_PIXEL_UNPACK_BUFFER, 0, false},
    {"unpack_alignment", store, ANYWHERE, GL_UNPACK_ALIGNMENT, 8, false},
    {"unpack_row_length", store, ANYWHERE, GL_UNPACK_ROW_LENGTH, 512, false},
    {"unpack_image_height", store, ANYWHERE, GL_UNPACK_IMAGE_HEIGHT, 3, false},
    {"unpack_skip_pixels", store, ANYWHERE, GL_UNPACK_SKIP_PIXELS, 2, false},
    {"unpack_skip_rows", store, ANYWHERE, GL_UNPACK_SKIP_ROWS, 1, false},
    {"unpack_skip_images", store, ANYWHERE, GL_UNPACK_SKIP_IMAGES, 1, false},
    {"unpack_swap_bytes", store, DESKTOP, GL_UNPACK_SWAP_BYTES, 1, false},
    {"unpack_flip_y", store, WEBGL, GL_UNPACK_FLIP_Y_WEBGL, 1, false},
    {"unpack_premultiply", store, WEBGL, GL_UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1, false},
    {"a_program", use_program, ANYWHERE, 0, 0, false},
    {"paused_transform_feedback", pause_transform_feedback, GLES, GL_TRANSFORM_FEEDBACK_BUFFER, 0, false},
    {"a_vertex_array", bind_vertex_array, ANYWHERE, GL_ELEMENT_ARRAY_BUFFER, 0, false},
    {"an_array_buffer", bind_buffer, ANYWHERE, GL_ARRAY_BUFFER, 0, false},
    {"a_uniform_buffer", bind_buffer, ANYWHERE, GL_UNIFORM_BUFFER, 0, false},
    {"a_viewport", move_viewport, ANYWHERE, 0, 3, false},
    {"blend_factors", blend_oddly, ANYWHERE, GL_BLEND, 0, false},
    {"blend_equations", subtract, ANYWHERE, GL_FUNC_REVERSE_SUBTRACT, 0, false},
    {"a_color_mask", mask_colors, ANYWHERE, 0, 0, false},
    {"masks_for_each_attachment", set_attachments_apart, DESKTOP, GL_BLEND, 0, false},
    {"blending_for_each_attachment", blend_attachments_apart, BUFFER_BLENDING, GL_MAX, 0, false},
    {"rasterizer_discard", enable, ANYWHERE, GL_RASTERIZER_DISCARD, 0, false},
    {"culling", cull_all, ANYWHERE, GL_CULL_FACE, 0, false},
    {"a_depth_test", fail_depth, ANYWHERE, GL_DEPTH_TEST, 0, false},
    {"dither", enable, ANYWHERE, GL_DITHER, 0, false},
    {"alpha_to_coverage", enable, ANYWHERE, GL_SAMPLE_ALPHA_TO_COVERAGE, 0, true},
    {"sample_coverage", cover_half, ANYWHERE, GL_SAMPLE_COVERAGE, 0, true},
    {"alpha_to_one", enable, DESKTOP, GL_SAMPLE_ALPHA_TO_ONE, 0, true},
    {"a_sample_mask", mask_samples, DESKTOP, GL_SAMPLE_MASK, 0, true},
    {"a_logic_op", invert_logically, DESKTOP, GL_COLOR_LOGIC_OP, 0, false},
    {"clip_distances", enable_clip_distances, DESKTOP, GL_CLIP_DISTANCE0, 0, false},
    {"polygon_smooth", enable, DESKTOP, GL_POLYGON_SMOOTH, 0, false},
    {"srgb_writes", enable, SRGB_CONTROL, GL_FRAMEBUFFER_SRGB, 0, false},
    {"wireframe", draw_wireframes, DESKTOP, GL_LINE, 0, false},
    {"primitive_restart", restart_primitives, DESKTOP, GL_PRIMITIVE_RESTART, 0, false},
    {"a_provoking_vertex", provoke_with, DESKTOP, GL_FIRST_VERTEX_CONVENTION, 0, false},
    {"clip_control", control_clipping, CLIP_CONTROL, GL_UPPER_LEFT, 0, false},
    {"an_alpha_test", fail_alpha, COMPATIBILITY, GL_ALPHA_TEST, 0, false},
    {"a_pixel_scale", transfer_pixels, COMPATIBILITY, GL_RED_SCALE, 2, false},
    {"a_pixel_bias", transfer_pixels, COMPATIBILITY, GL_ALPHA_BIAS, 1, false},
    {"a_pixel_map", transfer_pixels, COMPATIBILITY, GL_MAP_COLOR, 4, false},
    {"a_scissor_test", scissor_the_corner, ANYWHERE, GL_SCISSOR_TEST, 0, true},
    {"a_stencil_test", test_stencil, ANYWHERE, GL_STENCIL_TEST, 0, false},
    {"a_clear_color", set_clear_color, ANYWHERE, 0, 0, false},
    {"a_renderbuffer", bind_renderbuffer, ANYWHERE, GL_RENDERBUFFER, 0, true},
    {"no_read_buffer", choose_read_buffer, ANYWHERE, GL_NONE, 0, false},
    {"another_read_framebuffer", read_elsewhere, ANYWHERE, GL_READ_FRAMEBUFFER, 0, false},
    {"a_pack_buffer", bind_buffer, ANYWHERE, GL_PIXEL_PACK_BUFFER, 0, false},
    {"pack_alignment", store, ANYWHERE, GL_PACK_ALIGNMENT, 8, false},
    {"pack_row_length", store, ANYWHERE, GL_PACK_ROW_LENGTH, 20, false},
    {"pack_skip_pixels", store, ANYWHERE, GL_PACK_SKIP_PIXELS, 2, false},
    {"pack_skip_rows", store, ANYWHERE, GL_PACK_SKIP_ROWS, 1, false},
    {"pack_swap_bytes", store, DESKTOP, GL_PACK_SWAP_BYTES, 1, false},
};

const size_t disturbance_count = COUNT_OF(disturbances);

void disturb_everything(const struct host *host) {
    for (size_t i = 0; i < disturbance_count; i++) {
        if (host_has(host, disturbances[i].scope)) {
            disturbances[i].apply(host, &disturbances[i]);
        }
    }
}
