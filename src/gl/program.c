#include "gl/program.h"

#include "gl/source.h"

/// An error's message is one line.
static bool fail_with_log(char *log, const char *what, twotri_error *error) {
    size_t length = strlen(log);
    while (length && (unsigned char)log[length - 1] <= ' ') {
        log[--length] = '\0';
    }
    for (char *end = strchr(log, '\n'); end; end = strchr(end, '\n')) {
        *end = ' ';
    }
    return FAIL(error, TWOTRI_ERROR_SHADER, "%s: %s", what, log);
}

static bool attach_shader(const twotri_renderer *renderer, GLuint program, GLenum stage, struct variant variant,
                          const char *hook, twotri_error *error) {
    const GladGLContext *gl = &renderer->api.gl;
    struct source source;
    struct dialect dialect = {renderer->api.es, tti_store_bits(&renderer->device)};
    tti_shader_source(&source, dialect, variant, stage == GL_FRAGMENT_SHADER, hook);
    GLuint shader = gl->CreateShader(stage);
    GLint compiled = GL_FALSE;
    char log[sizeof error->message] = "";
    gl->ShaderSource(shader, source.count, source.parts, NULL);
    gl->CompileShader(shader);
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    }
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
    return compiled || fail_with_log(log, hook ? "the hook does not compile" : "the shader does not compile", error);
}

static bool link_program(const GladGLContext *gl, GLuint program, const char *hook, twotri_error *error) {
    GLint linked = GL_FALSE;
    char log[sizeof error->message] = "";
    gl->LinkProgram(program);
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        gl->GetProgramInfoLog(program, sizeof log, NULL, log);
    }
    return linked || fail_with_log(log, hook ? "the hook does not link" : "the shader does not link", error);
}

static void assign_units(twotri_renderer *renderer, GLuint program) {
    static const char *const samplers[] = {[UNIT_ATLAS] = "tt_atlas",
                                           [UNIT_BINS] = "tt_bins",
                                           [UNIT_NODES] = "tt_nodes",
                                           [UNIT_TABLE] = "tt_table",
                                           [UNIT_SPRITES] = "tt_sprites"};
    const GladGLContext *gl = &renderer->api.gl;
    tti_guard_use_program(&renderer->guard, program);
    for (GLint unit = 0; unit < UNIT_FIRST_OF_HOOK; unit++) {
        gl->Uniform1i(gl->GetUniformLocation(program, samplers[unit]), unit);
    }
}

const struct program *tti_program(twotri_renderer *renderer, program_list *list, struct variant variant,
                                  const char *hook, twotri_error *error) {
    for (size_t i = 0; i < list->count; i++) {
        if (memcmp(&list->items[i].variant, &variant, sizeof variant) == 0) {
            return &list->items[i];
        }
    }
    if (!ARRAY_RESERVE(&renderer->heap, *list, list->count + 1)) {
        fail_memory(error);
        return NULL;
    }
    const GladGLContext *gl = &renderer->api.gl;
    GLuint name = gl->CreateProgram();
    if (!attach_shader(renderer, name, GL_VERTEX_SHADER, variant, NULL, error) ||
        !attach_shader(renderer, name, GL_FRAGMENT_SHADER, variant, hook, error) ||
        !link_program(gl, name, hook, error) || !tti_api_check(&renderer->api, "building a program", error)) {
        gl->DeleteProgram(name);
        return NULL;
    }
    assign_units(renderer, name);
    list->items[list->count] = (struct program){variant, name, gl->GetUniformLocation(name, "tt_constants")};
    return &list->items[list->count++];
}

void tti_programs_free(twotri_renderer *renderer, program_list *list) {
    for (size_t i = 0; !renderer->abandoned && i < list->count; i++) {
        renderer->api.gl.DeleteProgram(list->items[i].name);
    }
    heap_free(&renderer->heap, list->items);
}
