// The smallest limits that OpenGL 3.3 and OpenGL ES 3.0 allow, and programs held to them.
#include "parts.h"

#include <string.h>

static const struct {
    GLenum name;
    GLint desktop, es;
} least[] = {
    {GL_MAX_TEXTURE_SIZE, 1024, 2048},
    {GL_MAX_RENDERBUFFER_SIZE, 1024, 2048},
    // A viewport can always cover the framebuffer, and the tests' own are up to this large.
    {GL_MAX_VIEWPORT_DIMS, 8192, 8192},
    {GL_MAX_3D_TEXTURE_SIZE, 256, 256},
    {GL_MAX_ARRAY_TEXTURE_LAYERS, 256, 256},
    {GL_MAX_TEXTURE_IMAGE_UNITS, 16, 16},
    {GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS, 16, 16},
    {GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, 48, 32},
    {GL_MAX_VERTEX_ATTRIBS, 16, 16},
    {GL_MAX_VARYING_COMPONENTS, 60, 60},
    {GL_MAX_VARYING_VECTORS, 15, 15},
    {GL_MAX_VERTEX_OUTPUT_COMPONENTS, 64, 64},
    {GL_MAX_FRAGMENT_INPUT_COMPONENTS, 128, 60},
    {GL_MAX_VERTEX_UNIFORM_COMPONENTS, 1024, 1024},
    {GL_MAX_VERTEX_UNIFORM_VECTORS, 256, 256},
    {GL_MAX_FRAGMENT_UNIFORM_COMPONENTS, 1024, 896},
    {GL_MAX_FRAGMENT_UNIFORM_VECTORS, 256, 224},
    {GL_MAX_UNIFORM_BLOCK_SIZE, 16384, 16384},
    {GL_MAX_COLOR_ATTACHMENTS, 8, 4},
    {GL_MAX_DRAW_BUFFERS, 8, 4},
    {GL_MAX_SAMPLES, 4, 4},
};

static enum strict_sizes chosen_sizes;

void limits_choose(enum strict_sizes sizes) {
    chosen_sizes = sizes;
}

/// 0 where the driver's own value stands.
static GLint least_of(GLenum name) {
    bool is_size = name == GL_MAX_TEXTURE_SIZE || name == GL_MAX_RENDERBUFFER_SIZE || name == GL_MAX_VIEWPORT_DIMS;
    for (size_t i = 0; i < COUNT_OF(least) && !(is_size && chosen_sizes == DRIVER_SIZES); i++) {
        if (least[i].name == name) {
            return strict_gpu->api == CONTEXT_GLES ? least[i].es : least[i].desktop;
        }
    }
    return 0;
}

static void GLAD_API_PTR get_integer_v(GLenum name, GLint *values) {
    driver->GetIntegerv(name, values);
    GLint limit = least_of(name);
    for (int i = 0; limit && i < (name == GL_MAX_VIEWPORT_DIMS ? 2 : 1); i++) {
        values[i] = values[i] < limit ? values[i] : limit;
    }
}

bool within_limit(GLenum name, const char *what, int64_t value) {
    GLint limit = least_of(name);
    return !limit || value <= limit || REFUSE("%s: %.0f, where a driver may allow only %d", what, (double)value, limit);
}

/// Variables packed into vectors of four, as OpenGL ES prescribes.
struct packing {
    int64_t rows_of_width[5];
};

static void pack(struct packing *packing, GLenum type, GLint count) {
    static const struct {
        GLenum types[4];
        int width, rows;
    } shapes[] = {
        {{GL_FLOAT, GL_INT, GL_UNSIGNED_INT, GL_BOOL}, 1, 1},
        {{GL_FLOAT_VEC2, GL_INT_VEC2, GL_UNSIGNED_INT_VEC2, GL_BOOL_VEC2}, 2, 1},
        {{GL_FLOAT_VEC3, GL_INT_VEC3, GL_UNSIGNED_INT_VEC3, GL_BOOL_VEC3}, 3, 1},
        {{GL_FLOAT_VEC4, GL_INT_VEC4, GL_UNSIGNED_INT_VEC4, GL_BOOL_VEC4}, 4, 1},
        {{GL_FLOAT_MAT2}, 4, 2},
        {{GL_FLOAT_MAT3, GL_FLOAT_MAT2x3, GL_FLOAT_MAT3x2}, 3, 3},
        {{GL_FLOAT_MAT4, GL_FLOAT_MAT2x4, GL_FLOAT_MAT4x2}, 4, 4},
        {{GL_FLOAT_MAT3x4, GL_FLOAT_MAT4x3}, 4, 4},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        for (size_t k = 0; k < COUNT_OF(shapes[i].types); k++) {
            if (type && shapes[i].types[k] == type) { // An array's elements cannot lie side by side.
                packing->rows_of_width[count > 1 ? 4 : shapes[i].width] += shapes[i].rows * count;
            }
        }
    }
}

static int64_t packed_components(const struct packing *packing) {
    const int64_t *rows = packing->rows_of_width;
    int64_t singles_left = rows[1] - rows[3] - 2 * (rows[2] % 2);
    return 4 * (rows[4] + rows[3] + (rows[2] + 1) / 2 + (singles_left > 0 ? (singles_left + 3) / 4 : 0));
}

/// GL does not say which stage has a uniform, so both together get what the fragment stage alone may have.
static void check_uniforms(GLuint program) {
    struct packing packing = {0};
    GLint count = 0;
    driver->GetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        char name[256];
        GLint size = 0;
        GLenum type = 0;
        driver->GetActiveUniform(program, i, sizeof name, NULL, &size, &type, name);
        pack(&packing, type, size);
    }
    within_limit(GL_MAX_FRAGMENT_UNIFORM_COMPONENTS, "components of a program's uniforms", packed_components(&packing));
}

/// From OpenGL 4.3 and OpenGL ES 3.1.
enum { PROGRAM_SEPARABLE = 0x8258, PROGRAM_OUTPUT = 0x92E4, ACTIVE_RESOURCES = 0x92F5, TYPE = 0x92FA, SIZE = 0x92FB };
typedef void(GLAD_API_PTR *set_parameter_call)(GLuint, GLenum, GLint);
typedef void(GLAD_API_PTR *get_interface_call)(GLuint, GLenum, GLenum, GLint *);
typedef void(GLAD_API_PTR *get_name_call)(GLuint, GLenum, GLuint, GLsizei, GLsizei *, GLchar *);
typedef void(GLAD_API_PTR *get_resource_call)(GLuint, GLenum, GLuint, GLsizei, const GLenum *, GLsizei, GLsizei *,
                                              GLint *);

bool strict_counted_varyings;

static bool can_list_outputs(void) {
    return strict_gpu->api == CONTEXT_GLES ? driver_integer(GL_MINOR_VERSION) >= 1
                                           : gpu_has_extension(strict_gpu, "GL_ARB_program_interface_query") &&
                                                 gpu_has_extension(strict_gpu, "GL_ARB_separate_shader_objects");
}

/// GL lists a vertex shader's outputs only if it is linked alone.
static void check_varyings(GLuint vertex_shader) {
    GLuint probe = driver->CreateProgram();
    ((set_parameter_call)context_get_proc("glProgramParameteri"))(probe, PROGRAM_SEPARABLE, GL_TRUE);
    driver->AttachShader(probe, vertex_shader);
    // Some drivers want more declarations in a shader that stands alone. That is no fault of the shader's.
    bool was_sound = !strict_gpu->fault[0];
    GLint linked = GL_FALSE, count = 0;
    driver->LinkProgram(probe);
    driver->GetProgramiv(probe, GL_LINK_STATUS, &linked);
    if (was_sound) {
        strict_gpu->fault[0] = '\0';
    }
    strict_counted_varyings = linked;
    if (linked) {
        ((get_interface_call)context_get_proc("glGetProgramInterfaceiv"))(probe, PROGRAM_OUTPUT, ACTIVE_RESOURCES,
                                                                          &count);
    }
    struct packing packing = {0};
    for (GLuint i = 0; i < (GLuint)count; i++) {
        char name[256] = "";
        GLint values[2] = {0};
        ((get_name_call)context_get_proc("glGetProgramResourceName"))(probe, PROGRAM_OUTPUT, i, sizeof name, NULL,
                                                                      name);
        ((get_resource_call)context_get_proc("glGetProgramResourceiv"))(probe, PROGRAM_OUTPUT, i, 2,
                                                                        (GLenum[]){TYPE, SIZE}, 2, NULL, values);
        if (strncmp(name, "gl_", 3) != 0) {
            pack(&packing, (GLenum)values[0], values[1]);
        }
    }
    driver->DeleteProgram(probe);
    within_limit(GL_MAX_VARYING_COMPONENTS, "components of a program's varyings", packed_components(&packing));
}

static void GLAD_API_PTR link_program(GLuint program) {
    GLint linked = GL_FALSE;
    driver->LinkProgram(program);
    driver->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        return;
    }
    check_uniforms(program);
    GLuint shaders[2] = {0};
    GLsizei count = 0;
    strict_counted_varyings = false;
    if (can_list_outputs()) {
        driver->GetAttachedShaders(program, COUNT_OF(shaders), &count, shaders);
    }
    for (GLsizei i = 0; i < count; i++) {
        GLint stage = 0;
        driver->GetShaderiv(shaders[i], GL_SHADER_TYPE, &stage);
        if (stage == GL_VERTEX_SHADER) {
            check_varyings(shaders[i]);
        }
    }
}

const struct stand_in limit_stand_ins[] = {
    STAND_IN(GetIntegerv, get_integer_v),
    STAND_IN(LinkProgram, link_program),
    {0},
};
