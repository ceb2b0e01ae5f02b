#include "gl/hook.h"

#include "gl/declarations.h"

enum { LONGEST_NAME = 256 };

static char *copy_string(struct heap *heap, const char *text, size_t length) {
    char *copy = heap_zeroed(heap, length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

static bool is_sampler(GLenum type) {
    return type == GL_SAMPLER_2D || type == GL_INT_SAMPLER_2D || type == GL_UNSIGNED_INT_SAMPLER_2D;
}

static bool is_integer_type(GLenum type) {
    return type == GL_INT || type == GL_BOOL;
}

/// 0 if the host could not set it.
static size_t components_of(GLenum type) {
    static const struct {
        GLenum type;
        size_t components;
    } types[] = {{GL_FLOAT, 1},      {GL_FLOAT_VEC2, 2},  {GL_FLOAT_VEC3, 3}, {GL_FLOAT_VEC4, 4}, {GL_FLOAT_MAT2, 4},
                 {GL_FLOAT_MAT3, 9}, {GL_FLOAT_MAT4, 16}, {GL_INT, 1},        {GL_BOOL, 1}};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (types[i].type == type) {
            return types[i].components;
        }
    }
    return 0;
}

static bool list_uniforms(twotri_hook *hook, GLuint program, twotri_error *error) {
    const GladGLContext *gl = &hook->renderer->api.gl;
    struct heap *heap = &hook->renderer->heap;
    GLint count = 0, samplers = 0;
    gl->GetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; i++) {
        char name[LONGEST_NAME] = "";
        GLint length = 0;
        GLenum type = GL_NONE;
        gl->GetActiveUniform(program, (GLuint)i, sizeof name, NULL, &length, &type, name);
        if (strncmp(name, "tt_", 3) == 0) {
            continue;
        }
        if (is_sampler(type) ? length > 1 || ++samplers > MOST_HOOK_TEXTURES : !components_of(type)) {
            return FAIL(error, TWOTRI_ERROR_UNSUPPORTED,
                        "the hook's uniform \"%s\" cannot be set: use floats, vectors or square matrices of them, int, "
                        "bool, and up to %d single 2D samplers",
                        name, MOST_HOOK_TEXTURES);
        }
        size_t name_length = strlen(name);
        bool is_array = name_length > 3 && strcmp(name + name_length - 3, "[0]") == 0;
        struct uniform uniform = {.name = copy_string(heap, name, name_length - (is_array ? 3 : 0)),
                                  .type = type,
                                  .is_array = is_array,
                                  .components = components_of(type),
                                  .length = (size_t)length};
        if (!uniform.name || !ARRAY_PUSH(heap, hook->uniforms, uniform)) {
            heap_free(heap, uniform.name);
            return fail_memory(error);
        }
    }
    return true;
}

static bool build(twotri_hook *hook, const char *source, twotri_error *error) {
    twotri_renderer *renderer = hook->renderer;
    hook->source = copy_string(&renderer->heap, source, strlen(source));
    if (!hook->source) {
        return fail_memory(error);
    }
    if (!tti_renderer_enter(renderer, error)) {
        return false;
    }
    hook->programs.hook = hook->source;
    const struct program *program =
        tti_program(&hook->programs, tti_program_key(PROGRAM_PAGES, TT_HOOKED), USE_TO_SCREEN, false, error);
    bool ok = program && list_uniforms(hook, program->name, error);
    tti_guard_end(&renderer->guard);
    return ok;
}

twotri_hook *twotri_hook_create(twotri_renderer *renderer, const char *source, twotri_error *error) {
    if (!renderer || !source) {
        set_error(error, TWOTRI_ERROR_ARGUMENT, "a hook needs a renderer and its source");
        return NULL;
    }
    twotri_hook *hook = heap_zeroed(&renderer->heap, 1, sizeof *hook);
    if (!hook) {
        fail_memory(error);
        return NULL;
    }
    hook->renderer = renderer;
    hook->programs =
        (struct program_set){.heap = &renderer->heap, .guard = &renderer->guard, .dialect = renderer->programs.dialect};
    hook->next = renderer->first_hook;
    renderer->first_hook = hook;
    renderer->refs++;
    if (!build(hook, source, error)) {
        twotri_hook_destroy(hook);
        return NULL;
    }
    return hook;
}

void twotri_hook_destroy(twotri_hook *hook) {
    if (!hook) {
        return;
    }
    twotri_renderer *renderer = hook->renderer;
    for (size_t i = 0; i < hook->uniforms.count; i++) {
        heap_free(&renderer->heap, hook->uniforms.items[i].name);
        heap_free(&renderer->heap, hook->uniforms.items[i].values);
    }
    twotri_hook **link = &renderer->first_hook;
    while (*link != hook) {
        link = &(*link)->next;
    }
    *link = hook->next;
    tti_program_set_free(&hook->programs, renderer->device.abandoned ? NULL : &renderer->api);
    heap_free(&renderer->heap, hook->uniforms.items);
    heap_free(&renderer->heap, hook->source);
    heap_free(&renderer->heap, hook);
    twotri_renderer_destroy(renderer);
}

/// One that the compiler has dropped is described in `dropped`, with no elements.
static struct uniform *need_uniform(twotri_hook *hook, const char *name, bool sampler, struct uniform *dropped,
                                    twotri_error *error) {
    for (size_t i = 0; name && i < hook->uniforms.count; i++) {
        struct uniform *uniform = &hook->uniforms.items[i];
        if (strcmp(uniform->name, name) == 0 && is_sampler(uniform->type) == sampler) {
            return uniform;
        }
    }
    struct declaration declared;
    if (name && tti_find_declaration(hook->source, name, &declared) &&
        (declared.type == GL_NONE || is_sampler(declared.type) == sampler)) {
        *dropped = declared.type == GL_NONE
                       ? (struct uniform){.components = 1, .is_array = true}
                       : (struct uniform){.components = components_of(declared.type), .is_array = declared.is_array};
        return dropped;
    }
    set_error(error, TWOTRI_ERROR_ARGUMENT, "the hook declares no %s \"%s\"", sampler ? "sampler" : "uniform",
              name ? name : "");
    return NULL;
}

bool twotri_hook_set_uniform(twotri_hook *hook, const char *name, const float *values, size_t count,
                             twotri_error *error) {
    struct uniform dropped;
    struct uniform *uniform = need_uniform(hook, name, false, &dropped, error);
    if (!uniform) {
        return false;
    }
    // A driver may drop the unused end of an array, so an array takes more elements than it reports.
    if (!values || !count || count % uniform->components || (!uniform->is_array && count != uniform->components)) {
        return FAIL_ARGUMENT(error, "the uniform \"%s\" takes %zu floats%s, not %zu", name, uniform->components,
                             uniform->is_array ? " for each element" : "", values ? count : 0);
    }
    if (!uniform->values && uniform->length) {
        uniform->values = heap_zeroed(&hook->renderer->heap, uniform->length * uniform->components, sizeof(GLfloat));
        if (!uniform->values) {
            return fail_memory(error);
        }
    }
    for (size_t i = 0; i < count && i < uniform->length * uniform->components; i++) {
        GLint whole = uniform->type == GL_BOOL
                          ? values[i] != 0
                          : (GLint)max64(INT32_MIN, min64(floor64(round_half_up(values[i])), INT32_MAX));
        memcpy(&uniform->values[i], is_integer_type(uniform->type) ? (const void *)&whole : &values[i],
               sizeof(GLfloat));
    }
    return true;
}

bool twotri_hook_set_texture(twotri_hook *hook, const char *name, uint32_t texture, twotri_error *error) {
    struct uniform dropped;
    struct uniform *uniform = need_uniform(hook, name, true, &dropped, error);
    if (uniform) {
        uniform->texture = texture;
    }
    return uniform != NULL;
}

static void upload_values(const GladGLContext *gl, GLint location, const struct uniform *uniform) {
    GLsizei length = (GLsizei)uniform->length;
    const PFNGLUNIFORM1FVPROC vectors[] = {gl->Uniform1fv, gl->Uniform2fv, gl->Uniform3fv, gl->Uniform4fv};
    const PFNGLUNIFORMMATRIX2FVPROC matrices[] = {gl->UniformMatrix2fv, gl->UniformMatrix3fv, gl->UniformMatrix4fv};
    if (is_integer_type(uniform->type)) {
        gl->Uniform1iv(location, length, (const void *)uniform->values);
    } else if (uniform->type >= GL_FLOAT_MAT2 && uniform->type <= GL_FLOAT_MAT4) {
        matrices[uniform->type - GL_FLOAT_MAT2](location, length, GL_FALSE, uniform->values);
    } else {
        vectors[uniform->components - 1](location, length, uniform->values);
    }
}

bool tti_hook_locate(const twotri_hook *hook, struct program *program, twotri_error *error) {
    if (program->hook_locations) {
        return true;
    }
    program->hook_locations = heap_raw(&hook->renderer->heap, hook->uniforms.count, sizeof *program->hook_locations);
    for (size_t i = 0; program->hook_locations && i < hook->uniforms.count; i++) {
        program->hook_locations[i] =
            hook->renderer->api.gl.GetUniformLocation(program->name, hook->uniforms.items[i].name);
    }
    return program->hook_locations || fail_memory(error);
}

void tti_hook_apply(const twotri_hook *hook, const struct program *program) {
    const GladGLContext *gl = &hook->renderer->api.gl;
    unsigned unit = UNIT_COUNT;
    for (size_t i = 0; i < hook->uniforms.count; i++) {
        const struct uniform *uniform = &hook->uniforms.items[i];
        GLint location = program->hook_locations[i];
        if (is_sampler(uniform->type)) {
            gl->Uniform1i(location, (GLint)unit);
            tti_guard_bind(&hook->renderer->guard, unit++, uniform->texture);
        } else if (uniform->values) {
            upload_values(gl, location, uniform);
        }
    }
}
