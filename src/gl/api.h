// The functions and abilities of one GL context.
#ifndef TWOTRI_GL_API_H
#define TWOTRI_GL_API_H

#include "base/fail.h"

#include <glad/gl.h>

/// Later additions to GL, through which a host can leave state that we must keep. NULL where the context lacks them.
struct later_functions {
    void(GLAD_API_PTR *Enablei)(GLenum, GLuint);
    void(GLAD_API_PTR *Disablei)(GLenum, GLuint);
    GLboolean(GLAD_API_PTR *IsEnabledi)(GLenum, GLuint);
    void(GLAD_API_PTR *ColorMaski)(GLuint, GLboolean, GLboolean, GLboolean, GLboolean);
    void(GLAD_API_PTR *BlendFuncSeparatei)(GLuint, GLenum, GLenum, GLenum, GLenum);
    void(GLAD_API_PTR *BlendEquationi)(GLuint, GLenum);
    void(GLAD_API_PTR *BlendEquationSeparatei)(GLuint, GLenum, GLenum);
    void(GLAD_API_PTR *ViewportIndexedfv)(GLuint, const GLfloat *);
    void(GLAD_API_PTR *ClipControl)(GLenum, GLenum);
    /// Only on ANGLE and WebGL, which are slow to emulate GL's default, the last vertex. The first serves us as well,
    /// since our flat varyings are the same at every vertex.
    void(GLAD_API_PTR *ProvokingVertex)(GLenum);
    void(GLAD_API_PTR *PixelTransferf)(GLenum, GLfloat);
};

struct api {
    GladGLContext gl;
    struct later_functions later;
    bool es, web, compatibility;
    bool is_software; ///< llvmpipe or SwiftShader.
    bool has_srgb_switch, has_sample_mask;
    GLint clip_distances;
    GLint provoking_vertex; ///< The host's, when the renderer was made.
    bool check_errors;
};

/// Fails if no context is current, if it is too old, or if get_proc lacks a function that we need.
bool tti_api_load(struct api *api, const twotri_renderer_options *host, twotri_error *error);
/// If errors are checked, throws away those that the host left.
void tti_api_forget_errors(const struct api *api);
/// If errors are checked, fails on one. `doing` completes "while ...".
bool tti_api_check(const struct api *api, const char *doing, twotri_error *error);

static inline GLint get_integer(const struct api *api, GLenum name) {
    GLint value = 0;
    api->gl.GetIntegerv(name, &value);
    return value;
}

#endif
