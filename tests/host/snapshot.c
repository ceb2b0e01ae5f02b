#include "snapshot.h"

#include <string.h>

enum reading { INTEGERS, REALS, SWITCH, EACH_UNIT, EACH_BUFFER, EACH_BUFFER_SWITCH, EACH_PLANE };
enum { DRAW_BUFFERS = 4, CLIP_PLANES = 8, UNITS_THAT_TWOTRI_USES = 5 + 8 + 2 };

struct query {
    const char *name;
    GLenum key;
    enum reading reading;
    enum scope scope;
    bool always_kept;
};

// clang-format off
#define KEPT(key, reading, scope) {#key, GL_##key, reading, scope, true}
#define GUARDED(key, reading, scope) {#key, GL_##key, reading, scope, false}
// clang-format on

static const struct query queries[] = {
    KEPT(DRAW_FRAMEBUFFER_BINDING, INTEGERS, ANYWHERE),
    KEPT(READ_FRAMEBUFFER_BINDING, INTEGERS, ANYWHERE),
    KEPT(RENDERBUFFER_BINDING, INTEGERS, ANYWHERE),
    KEPT(READ_BUFFER, INTEGERS, ANYWHERE),
    KEPT(DRAW_BUFFER0, INTEGERS, ANYWHERE),
    KEPT(DRAW_BUFFER1, INTEGERS, ANYWHERE),
    KEPT(SCISSOR_TEST, SWITCH, ANYWHERE),
    KEPT(SCISSOR_BOX, INTEGERS, ANYWHERE),
    KEPT(STENCIL_TEST, SWITCH, ANYWHERE),
    KEPT(STENCIL_FUNC, INTEGERS, ANYWHERE),
    KEPT(STENCIL_REF, INTEGERS, ANYWHERE),
    KEPT(STENCIL_WRITEMASK, INTEGERS, ANYWHERE),
    KEPT(STENCIL_PASS_DEPTH_PASS, INTEGERS, ANYWHERE),
    KEPT(MULTISAMPLE, SWITCH, DESKTOP),
    KEPT(COLOR_CLEAR_VALUE, REALS, ANYWHERE),
    KEPT(DEPTH_FUNC, INTEGERS, ANYWHERE),
    KEPT(DEPTH_WRITEMASK, INTEGERS, ANYWHERE),
    KEPT(FRONT_FACE, INTEGERS, ANYWHERE),
    KEPT(CULL_FACE_MODE, INTEGERS, ANYWHERE),
    KEPT(ARRAY_BUFFER_BINDING, INTEGERS, ANYWHERE),
    KEPT(UNIFORM_BUFFER_BINDING, INTEGERS, ANYWHERE),
    KEPT(TEXTURE_BINDING_3D, EACH_UNIT, ANYWHERE),
    KEPT(PRIMITIVE_RESTART, SWITCH, DESKTOP),
    KEPT(PROVOKING_VERTEX, INTEGERS, DESKTOP),
    KEPT(TRANSFORM_FEEDBACK_PAUSED, INTEGERS, GLES),
    GUARDED(CURRENT_PROGRAM, INTEGERS, ANYWHERE),
    GUARDED(VERTEX_ARRAY_BINDING, INTEGERS, ANYWHERE),
    GUARDED(ELEMENT_ARRAY_BUFFER_BINDING, INTEGERS, ANYWHERE),
    GUARDED(VIEWPORT, INTEGERS, ANYWHERE),
    GUARDED(ACTIVE_TEXTURE, INTEGERS, ANYWHERE),
    GUARDED(TEXTURE_BINDING_2D, EACH_UNIT, ANYWHERE),
    GUARDED(TEXTURE_BINDING_2D_ARRAY, EACH_UNIT, ANYWHERE),
    GUARDED(SAMPLER_BINDING, EACH_UNIT, ANYWHERE),
    GUARDED(PIXEL_UNPACK_BUFFER_BINDING, INTEGERS, ANYWHERE),
    GUARDED(UNPACK_ALIGNMENT, INTEGERS, ANYWHERE),
    GUARDED(UNPACK_ROW_LENGTH, INTEGERS, ANYWHERE),
    GUARDED(UNPACK_IMAGE_HEIGHT, INTEGERS, ANYWHERE),
    GUARDED(UNPACK_SKIP_PIXELS, INTEGERS, ANYWHERE),
    GUARDED(UNPACK_SKIP_ROWS, INTEGERS, ANYWHERE),
    GUARDED(UNPACK_SKIP_IMAGES, INTEGERS, ANYWHERE),
    GUARDED(UNPACK_SWAP_BYTES, INTEGERS, DESKTOP),
    GUARDED(UNPACK_FLIP_Y_WEBGL, INTEGERS, WEBGL),
    GUARDED(UNPACK_PREMULTIPLY_ALPHA_WEBGL, INTEGERS, WEBGL),
    GUARDED(PIXEL_PACK_BUFFER_BINDING, INTEGERS, ANYWHERE),
    GUARDED(PACK_ALIGNMENT, INTEGERS, ANYWHERE),
    GUARDED(PACK_ROW_LENGTH, INTEGERS, ANYWHERE),
    GUARDED(PACK_SKIP_PIXELS, INTEGERS, ANYWHERE),
    GUARDED(PACK_SKIP_ROWS, INTEGERS, ANYWHERE),
    GUARDED(PACK_SWAP_BYTES, INTEGERS, DESKTOP),
    GUARDED(BLEND, SWITCH, ANYWHERE),
    GUARDED(BLEND, EACH_BUFFER_SWITCH, DESKTOP),
    GUARDED(BLEND_SRC_RGB, INTEGERS, ANYWHERE),
    GUARDED(BLEND_DST_RGB, INTEGERS, ANYWHERE),
    GUARDED(BLEND_SRC_ALPHA, INTEGERS, ANYWHERE),
    GUARDED(BLEND_DST_ALPHA, INTEGERS, ANYWHERE),
    GUARDED(BLEND_EQUATION_RGB, INTEGERS, ANYWHERE),
    GUARDED(BLEND_EQUATION_ALPHA, INTEGERS, ANYWHERE),
    GUARDED(BLEND_DST_RGB, EACH_BUFFER, BUFFER_BLENDING),
    GUARDED(BLEND_EQUATION_RGB, EACH_BUFFER, BUFFER_BLENDING),
    GUARDED(BLEND_COLOR, REALS, ANYWHERE),
    GUARDED(COLOR_WRITEMASK, INTEGERS, ANYWHERE),
    GUARDED(COLOR_WRITEMASK, EACH_BUFFER, DESKTOP),
    GUARDED(RASTERIZER_DISCARD, SWITCH, ANYWHERE),
    GUARDED(CULL_FACE, SWITCH, ANYWHERE),
    GUARDED(DEPTH_TEST, SWITCH, ANYWHERE),
    GUARDED(DITHER, SWITCH, ANYWHERE),
    GUARDED(SAMPLE_ALPHA_TO_COVERAGE, SWITCH, ANYWHERE),
    GUARDED(SAMPLE_COVERAGE, SWITCH, ANYWHERE),
    GUARDED(COLOR_LOGIC_OP, SWITCH, DESKTOP),
    GUARDED(CLIP_DISTANCE0, EACH_PLANE, DESKTOP),
    GUARDED(POLYGON_SMOOTH, SWITCH, DESKTOP),
    GUARDED(SAMPLE_ALPHA_TO_ONE, SWITCH, DESKTOP),
    GUARDED(SAMPLE_MASK, SWITCH, DESKTOP),
    GUARDED(POLYGON_MODE, INTEGERS, DESKTOP),
    GUARDED(FRAMEBUFFER_SRGB, SWITCH, SRGB_CONTROL),
    GUARDED(CLIP_ORIGIN, INTEGERS, CLIP_CONTROL),
    GUARDED(CLIP_DEPTH_MODE, INTEGERS, CLIP_CONTROL),
    GUARDED(ALPHA_TEST, SWITCH, COMPATIBILITY),
    GUARDED(POLYGON_STIPPLE, SWITCH, COMPATIBILITY),
    GUARDED(MAP_COLOR, INTEGERS, COMPATIBILITY),
    GUARDED(RED_SCALE, REALS, COMPATIBILITY),
    GUARDED(ALPHA_BIAS, REALS, COMPATIBILITY),
};

// Emscripten lists the browser's extensions even where it has no functions for them.
static bool can_call(const struct host *host, const char *extension, const char *function) {
    return gpu_has_extension(&host->gpu, extension) && context_get_proc(function);
}

bool host_has(const struct host *host, enum scope scope) {
    switch (scope) {
    case DESKTOP:
        return !host->gles;
    case COMPATIBILITY:
        return host_api == CONTEXT_COMPATIBILITY;
    case GLES:
        return host->gles;
    case WEBGL:
        return strstr((const char *)host->gpu.gl.GetString(GL_VERSION), "WebGL") != NULL;
    case CLIP_CONTROL:
        return host->gles ? can_call(host, "GL_EXT_clip_control", "glClipControlEXT")
                          : can_call(host, "GL_ARB_clip_control", "glClipControl");
    case SRGB_CONTROL:
        return !host->gles || gpu_has_extension(&host->gpu, "GL_EXT_sRGB_write_control");
    case BUFFER_BLENDING:
        return host->gles ? can_call(host, "GL_OES_draw_buffers_indexed", "glBlendFunciOES")
                          : can_call(host, "GL_ARB_draw_buffers_blend", "glBlendFunciARB");
    default:
        return true;
    }
}

static void read_on_unit(const GladGLContext *gl, GLenum key, GLuint unit, GLint *numbers) {
    GLint active;
    gl->GetIntegerv(GL_ACTIVE_TEXTURE, &active);
    gl->ActiveTexture(GL_TEXTURE0 + unit);
    gl->GetIntegerv(key, numbers);
    gl->ActiveTexture((GLenum)active);
}

static void read_value(const GladGLContext *gl, const struct query *query, GLuint index, GLint numbers[4]) {
    GLfloat reals[4] = {0};
    switch (query->reading) {
    case INTEGERS:
        gl->GetIntegerv(query->key, numbers);
        break;
    case REALS:
        gl->GetFloatv(query->key, reals);
        memcpy(numbers, reals, sizeof reals);
        break;
    case SWITCH:
    case EACH_PLANE:
        numbers[0] = gl->IsEnabled(query->key + index);
        break;
    case EACH_UNIT:
        read_on_unit(gl, query->key, index, numbers);
        break;
    case EACH_BUFFER:
        gl->GetIntegeri_v(query->key, index, numbers);
        break;
    case EACH_BUFFER_SWITCH:
        numbers[0] = gl->IsEnabledi(query->key, index);
        break;
    }
}

static GLint *add_value(struct snapshot *snapshot, const char *name, GLuint index) {
    assert_in_range(snapshot->count, 0, MOST_VALUES - 1);
    snapshot->values[snapshot->count].name = name;
    snapshot->values[snapshot->count].index = index;
    return snapshot->values[snapshot->count++].numbers;
}

// Reading back from the draw framebuffer has to choose its read buffer, which belongs to that framebuffer.
static void read_draw_framebuffers_read_buffer(const GladGLContext *gl, GLint *numbers) {
    GLint draw, read;
    gl->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &draw);
    gl->GetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &read);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)draw);
    gl->GetIntegerv(GL_READ_BUFFER, numbers);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)read);
}

void snapshot_take(const struct host *host, bool only_always_kept, struct snapshot *snapshot) {
    static const GLuint counts[] = {[INTEGERS] = 1,
                                    [REALS] = 1,
                                    [SWITCH] = 1,
                                    [EACH_UNIT] = HOST_UNITS,
                                    [EACH_BUFFER] = DRAW_BUFFERS,
                                    [EACH_BUFFER_SWITCH] = DRAW_BUFFERS,
                                    [EACH_PLANE] = CLIP_PLANES};
    memset(snapshot, 0, sizeof *snapshot);
    for (const struct query *query = queries; query < queries + COUNT_OF(queries); query++) {
        GLuint first = 0;
        if (only_always_kept && !query->always_kept) {
            first = query->reading == EACH_UNIT ? UNITS_THAT_TWOTRI_USES : counts[query->reading];
        }
        GLuint end = host_has(host, query->scope) ? counts[query->reading] : 0;
        for (GLuint i = first; i < end; i++) {
            read_value(&host->gpu.gl, query, i, add_value(snapshot, query->name, i));
        }
    }
    read_draw_framebuffers_read_buffer(&host->gpu.gl, add_value(snapshot, "the draw framebuffer's READ_BUFFER", 0));
}

void assert_snapshots_equal(const struct snapshot *before, const struct snapshot *after, const char *step) {
    for (size_t i = 0; i < before->count; i++) {
        for (size_t n = 0; n < 4; n++) {
            if (before->values[i].numbers[n] != after->values[i].numbers[n]) {
                fail_test("%s changed %s[%u] from 0x%x to 0x%x", step, before->values[i].name, before->values[i].index,
                          (unsigned)before->values[i].numbers[n], (unsigned)after->values[i].numbers[n]);
            }
        }
    }
}
