#include "gl/needed.h"

#include <stddef.h>
#include <string.h>

#define NEEDED(name)                                                                                                   \
    { "gl" #name, offsetof(GladGLContext, name) }

/// A test holds this list to the calls in this directory.
static const struct {
    const char *name;
    size_t offset;
} needed_functions[] = {
    // clang-format off
    NEEDED(ActiveTexture), NEEDED(AttachShader), NEEDED(BindBuffer), NEEDED(BindFramebuffer), NEEDED(BindRenderbuffer),
    NEEDED(BindSampler), NEEDED(BindTexture), NEEDED(BindVertexArray), NEEDED(BlendEquation),
    NEEDED(BlendEquationSeparate), NEEDED(BlendFuncSeparate), NEEDED(BlitFramebuffer), NEEDED(BufferData),
    NEEDED(CheckFramebufferStatus), NEEDED(ClearBufferfv), NEEDED(ColorMask), NEEDED(CompileShader),
    NEEDED(CopyTexSubImage2D), NEEDED(CopyTexSubImage3D), NEEDED(CreateProgram), NEEDED(CreateShader),
    NEEDED(DeleteBuffers), NEEDED(DeleteFramebuffers), NEEDED(DeleteProgram), NEEDED(DeleteRenderbuffers),
    NEEDED(DeleteShader), NEEDED(DeleteTextures), NEEDED(DeleteVertexArrays), NEEDED(Disable), NEEDED(DrawArrays),
    NEEDED(Enable), NEEDED(EnableVertexAttribArray), NEEDED(FramebufferRenderbuffer), NEEDED(FramebufferTexture2D),
    NEEDED(FramebufferTextureLayer), NEEDED(GenBuffers), NEEDED(GenFramebuffers), NEEDED(GenRenderbuffers),
    NEEDED(GenTextures), NEEDED(GenVertexArrays), NEEDED(GetActiveUniform), NEEDED(GetBooleanv), NEEDED(GetError),
    NEEDED(GetFloatv), NEEDED(GetFramebufferAttachmentParameteriv), NEEDED(GetIntegerv), NEEDED(GetProgramInfoLog),
    NEEDED(GetProgramiv), NEEDED(GetRenderbufferParameteriv), NEEDED(GetShaderInfoLog), NEEDED(GetShaderiv),
    NEEDED(GetStringi), NEEDED(GetUniformLocation), NEEDED(IsEnabled), NEEDED(IsProgram), NEEDED(LinkProgram),
    NEEDED(PixelStorei), NEEDED(ReadBuffer), NEEDED(ReadPixels), NEEDED(RenderbufferStorage), NEEDED(ShaderSource),
    NEEDED(TexImage2D), NEEDED(TexImage3D), NEEDED(TexParameteri), NEEDED(TexSubImage2D), NEEDED(TexSubImage3D),
    NEEDED(Uniform1fv), NEEDED(Uniform1i), NEEDED(Uniform1iv), NEEDED(Uniform2fv), NEEDED(Uniform2uiv),
    NEEDED(Uniform3fv), NEEDED(Uniform4fv), NEEDED(Uniform4uiv), NEEDED(UniformMatrix2fv), NEEDED(UniformMatrix3fv),
    NEEDED(UniformMatrix4fv), NEEDED(UseProgram), NEEDED(VertexAttribPointer), NEEDED(Viewport),
    // clang-format on
};

const char *tti_missing_function(const GladGLContext *gl, bool es) {
    for (size_t i = 0; i < sizeof needed_functions / sizeof *needed_functions; i++) {
        GLADapiproc address;
        memcpy(&address, (const char *)gl + needed_functions[i].offset, sizeof address);
        if (!address) {
            return needed_functions[i].name;
        }
    }
    return es || gl->PolygonMode ? NULL : "glPolygonMode";
}
