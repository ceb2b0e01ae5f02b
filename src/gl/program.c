#include "gl/program.h"

/// Room for this many is made at once, so that a later draw which links one allocates nothing.
enum { USUAL_PROGRAMS = 192 };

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

static bool attach_shader(const struct program_set *set, GLuint program, GLenum stage, struct program_key key,
                          twotri_error *error) {
    const GladGLContext *gl = &set->guard->api->gl;
    const char *hook = stage == GL_FRAGMENT_SHADER ? set->hook : NULL;
    struct source source;
    tti_shader_source(&source, set->dialect, key, stage == GL_FRAGMENT_SHADER, hook);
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

static void assign_units(struct guard *guard, GLuint program) {
    static const struct {
        const char *name;
        GLint unit;
    } samplers[] = {{"tt_pages", UNIT_WINDOW},
                    {"tt_index", UNIT_WINDOW},
                    {"tt_atlas", UNIT_ATLAS},
                    {"tt_table", UNIT_TABLE},
                    {"tt_nodes", UNIT_NODES},
                    {"tt_sprites", UNIT_SPRITES},
                    {"tt_own_texture", UNIT_OWN_TEXTURE},
                    {"tt_backdrop", UNIT_BACKDROP}};
    const GladGLContext *gl = &guard->api->gl;
    tti_guard_use_program(guard, program);
    for (size_t i = 0; i < sizeof samplers / sizeof *samplers; i++) {
        gl->Uniform1i(gl->GetUniformLocation(program, samplers[i].name), samplers[i].unit);
    }
}

static struct program *add_program(struct program_set *set, struct program_key key, twotri_error *error) {
    if (!ARRAY_RESERVE(set->heap, set->programs, set->programs.count ? set->programs.count + 1 : USUAL_PROGRAMS)) {
        fail_memory(error);
        return NULL;
    }
    const GladGLContext *gl = &set->guard->api->gl;
    GLuint name = gl->CreateProgram();
    if (!attach_shader(set, name, GL_VERTEX_SHADER, key, error) ||
        !attach_shader(set, name, GL_FRAGMENT_SHADER, key, error) || !link_program(gl, name, set->hook, error) ||
        !tti_api_check(set->guard->api, "building a program", error)) {
        gl->DeleteProgram(name);
        return NULL;
    }
    assign_units(set->guard, name);
    set->programs.items[set->programs.count] =
        (struct program){.key = key,
                         .name = name,
                         .constants = gl->GetUniformLocation(name, "tt_constants"),
                         .rectangles = gl->GetUniformLocation(name, "tt_rectangles")};
    return &set->programs.items[set->programs.count++];
}

/// Lower is better: a needless feature costs a little in each frame, but a first use is a stall.
static int cost_of_standing_in(const struct program *program, struct program_key key, enum program_use use) {
    int cost = program->uses & use ? 0 : 32;
    for (unsigned needless = program->key.features & ~key.features; needless; needless &= needless - 1) {
        cost++;
    }
    return cost;
}

struct program *tti_program(struct program_set *set, struct program_key key, enum program_use use, bool may_stand_in,
                            twotri_error *error) {
    unsigned must_match = may_stand_in ? key.features | EXACT_FEATURES : ~0U;
    struct program *best = NULL;
    for (size_t i = 0; i < set->programs.count; i++) {
        struct program *program = &set->programs.items[i];
        if (program->key.kind == key.kind && !((program->key.features ^ key.features) & must_match) &&
            (!best || cost_of_standing_in(program, key, use) < cost_of_standing_in(best, key, use))) {
            best = program;
        }
    }
    return best ? best : add_program(set, key, error);
}

void tti_program_set_free(struct program_set *set, const struct api *api) {
    for (size_t i = 0; i < set->programs.count; i++) {
        if (api) {
            api->gl.DeleteProgram(set->programs.items[i].name);
        }
        heap_free(set->heap, set->programs.items[i].hook_locations);
    }
    heap_free(set->heap, set->programs.items);
}
