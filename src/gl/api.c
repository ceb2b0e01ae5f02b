#include "gl/api.h"

#include "gl/needed.h"

#include <string.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

#ifdef __APPLE__
#define ADVICE "; macOS gives 2.1 unless you ask for a forward-compatible core profile"
#else
#define ADVICE ""
#endif

/// A lost context may report errors for ever.
enum { MOST_PENDING_ERRORS = 32 };

static twotri_proc find_proc(const twotri_renderer_options *host, const char *name) {
    if (host->get_proc) {
        return host->get_proc(name);
    }
    // ISO C has no cast from an object pointer to a function pointer.
    union {
        void *object;
        twotri_proc function;
    } address = {host->get_proc_pointer(name)};
    return address.function;
}

static bool has_extension(const struct api *api, const char *name) {
    GLint count = get_integer(api, GL_NUM_EXTENSIONS);
    for (GLint i = 0; i < count; i++) {
        const char *extension = (const char *)api->gl.GetStringi(GL_EXTENSIONS, (GLuint)i);
        if (extension && strcmp(extension, name) == 0) {
            return true;
        }
    }
    return false;
}

/// `suffix` is NULL if the context lacks the function: get_proc may answer for any name at all.
static void load_function(const twotri_renderer_options *host, void *function, const char *name, const char *suffix) {
    char full_name[64];
    (void)snprintf(full_name, sizeof full_name, "%s%s", name, suffix ? suffix : "");
    twotri_proc address = suffix ? find_proc(host, full_name) : NULL;
    memcpy(function, &address, sizeof address);
}

static const char *suffix_for(const struct api *api, bool in_core, const char *extension, const char *suffix) {
    return in_core ? "" : !api->web && has_extension(api, extension) ? suffix : NULL;
}

#ifdef __EMSCRIPTEN__
// Emscripten has no binding for this extension. With 0, this only asks whether it is there.
// clang-format off
EM_JS(int, tti_webgl_provoking_vertex, (GLenum vertex), {
    var extension = GLctx.getExtension("WEBGL_provoking_vertex");
    if (extension && vertex) {
        extension["provokingVertexWEBGL"](vertex);
    }
    return extension ? 1 : 0;
})
// clang-format on

static void set_provoking_vertex(GLenum vertex) {
    tti_webgl_provoking_vertex(vertex);
}
#endif

static void load_provoking_vertex(struct api *api, const twotri_renderer_options *host) {
    load_function(host, &api->later.ProvokingVertex, "glProvokingVertex",
                  suffix_for(api, false, "GL_ANGLE_provoking_vertex", "ANGLE"));
#ifdef __EMSCRIPTEN__
    api->later.ProvokingVertex = tti_webgl_provoking_vertex(0) ? set_provoking_vertex : NULL;
#endif
    api->provoking_vertex = api->later.ProvokingVertex ? get_integer(api, GL_PROVOKING_VERTEX) : 0;
}

static void load_later_functions(struct api *api, const twotri_renderer_options *host, int version) {
    struct later_functions *later = &api->later;
    const char *indexed = suffix_for(api, !api->es || version >= 32, "GL_OES_draw_buffers_indexed", "OES");
    const char *blend = api->es ? indexed : suffix_for(api, version >= 40, "GL_ARB_draw_buffers_blend", "ARB");
    load_function(host, &later->Enablei, "glEnablei", indexed);
    load_function(host, &later->Disablei, "glDisablei", indexed);
    load_function(host, &later->IsEnabledi, "glIsEnabledi", indexed);
    load_function(host, &later->ColorMaski, "glColorMaski", indexed);
    load_function(host, &later->BlendFuncSeparatei, "glBlendFuncSeparatei", blend);
    load_function(host, &later->BlendEquationi, "glBlendEquationi", blend);
    load_function(host, &later->BlendEquationSeparatei, "glBlendEquationSeparatei", blend);
    load_function(host, &later->ViewportIndexedfv, "glViewportIndexedfv",
                  api->es ? suffix_for(api, false, "GL_OES_viewport_array", "OES")
                          : suffix_for(api, version >= 41, "GL_ARB_viewport_array", ""));
    load_function(host, &later->ClipControl, "glClipControl",
                  api->es ? suffix_for(api, false, "GL_EXT_clip_control", "EXT")
                          : suffix_for(api, version >= 45, "GL_ARB_clip_control", ""));
    load_function(host, &later->PixelTransferf, "glPixelTransferf", api->compatibility ? "" : NULL);
    // These are used together or not at all.
    if (!later->Enablei || !later->Disablei || !later->IsEnabledi) {
        later->Enablei = later->Disablei = NULL;
    }
    if (!later->BlendEquationSeparatei) {
        later->BlendEquationi = NULL;
    }
}

/// Given glGetStringi, glad copies every extension's name with malloc, past the host's allocator, and uses none.
static GLADapiproc get_proc_for_glad(void *host, const char *name) {
    return strcmp(name, "glGetStringi") == 0 ? NULL : find_proc(host, name);
}

static bool load_needed_functions(struct api *api, const twotri_renderer_options *host, twotri_error *error) {
    // The desktop loader would leave functions out on ES.
    (api->es ? gladLoadGLES2ContextUserPtr : gladLoadGLContextUserPtr)(&api->gl, get_proc_for_glad, (void *)host);
    api->gl.GetStringi = (PFNGLGETSTRINGIPROC)find_proc(host, "glGetStringi");
    const char *missing = tti_missing_function(&api->gl, api->es);
    return !missing || FAIL(error, TWOTRI_ERROR_UNSUPPORTED, "get_proc gives no %s, which twotri needs", missing);
}

/// 33 for "3.3"; 0 if the text has no version.
static int version_of(const char *text) {
    const char *digit = text + strcspn(text, "0123456789");
    return digit[0] && digit[1] == '.' && digit[2] ? (digit[0] - '0') * 10 + (digit[2] - '0') : 0;
}

/// A context that was made the old way, without asking for a profile, may name none.
static bool has_compatibility_profile(const struct api *api) {
    GLint profile = get_integer(api, GL_CONTEXT_PROFILE_MASK);
    return profile ? profile & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT : has_extension(api, "GL_ARB_compatibility");
}

bool tti_api_load(struct api *api, const twotri_renderer_options *host, twotri_error *error) {
    PFNGLGETSTRINGPROC get_string = (PFNGLGETSTRINGPROC)find_proc(host, "glGetString");
    if (!get_string) { // GLFW's get_proc gives nothing while no context is current.
        return FAIL(error, TWOTRI_ERROR_GL, "get_proc gives no glGetString: is an OpenGL context current?");
    }
    const char *text = (const char *)get_string(GL_VERSION);
    if (!text) {
        return FAIL(error, TWOTRI_ERROR_GL, "no OpenGL context is current on this thread");
    }
    int version = version_of(text);
    api->es = strncmp(text, "OpenGL ES", strlen("OpenGL ES")) == 0;
    api->web = strstr(text, "WebGL") != NULL;
    if (version < (api->es ? 30 : 33)) {
        return FAIL(error, TWOTRI_ERROR_UNSUPPORTED,
                    "the context is too old: it is \"%s\", and twotri needs OpenGL 3.3, OpenGL ES 3.0 or WebGL2" ADVICE,
                    text);
    }
    if (!load_needed_functions(api, host, error)) {
        return false;
    }
    const char *name = (const char *)get_string(GL_RENDERER);
    api->is_software = name && (strstr(name, "llvmpipe") || strstr(name, "SwiftShader"));
    api->compatibility = !api->es && has_compatibility_profile(api);
    api->has_srgb_switch = suffix_for(api, !api->es, "GL_EXT_sRGB_write_control", "") != NULL;
    api->has_sample_mask = version >= 31;
    api->clip_distances =
        suffix_for(api, !api->es, "GL_EXT_clip_cull_distance", "") ? get_integer(api, GL_MAX_CLIP_DISTANCES) : 0;
    load_later_functions(api, host, version);
    load_provoking_vertex(api, host);
    return true;
}

/// The first pending error, or out of memory if that is among them.
static GLenum take_errors(const struct api *api) {
    GLenum worst = GL_NO_ERROR;
    for (int i = 0; api->check_errors && i < MOST_PENDING_ERRORS; i++) {
        GLenum code = api->gl.GetError();
        if (code == GL_NO_ERROR) {
            break;
        }
        worst = worst == GL_NO_ERROR || code == GL_OUT_OF_MEMORY ? code : worst;
    }
    return worst;
}

void tti_api_forget_errors(const struct api *api) {
    take_errors(api);
}

bool tti_api_check(const struct api *api, const char *doing, twotri_error *error) {
    GLenum code = take_errors(api);
    if (code == GL_OUT_OF_MEMORY) {
        return FAIL(error, TWOTRI_ERROR_MEMORY, "GL ran out of memory while %s", doing);
    }
    return code == GL_NO_ERROR || FAIL(error, TWOTRI_ERROR_GL, "GL reported error 0x%04X while %s", code, doing);
}
