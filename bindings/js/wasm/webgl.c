#include "webgl.h"

#include "results.h"

#include <GLES3/gl3.h>
#include <string.h>

// Those that src/gl/needed.c asks for. Only hooks, captures and other platforms call the unused ones.
// clang-format off
#define FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindFramebuffer) X(BindRenderbuffer) X(BindSampler) \
    X(BindTexture) X(BindVertexArray) X(BlendEquation) X(BlendEquationSeparate) X(BlendFuncSeparate) \
    X(BlitFramebuffer) X(BufferData) X(CheckFramebufferStatus) X(ClearBufferfv) X(ColorMask) X(CompileShader) \
    X(CopyTexSubImage2D) X(CopyTexSubImage3D) X(CreateProgram) X(CreateShader) X(DeleteBuffers) \
    X(DeleteFramebuffers) X(DeleteProgram) X(DeleteRenderbuffers) X(DeleteShader) X(DeleteTextures) \
    X(DeleteVertexArrays) X(Disable) X(DrawArrays) X(Enable) X(EnableVertexAttribArray) X(FramebufferRenderbuffer) \
    X(FramebufferTexture2D) X(FramebufferTextureLayer) X(GenBuffers) X(GenFramebuffers) X(GenRenderbuffers) \
    X(GenTextures) X(GenVertexArrays) X(GetBooleanv) X(GetError) X(GetFloatv) X(GetFramebufferAttachmentParameteriv) \
    X(GetIntegerv) X(GetProgramInfoLog) X(GetProgramiv) X(GetRenderbufferParameteriv) X(GetShaderInfoLog) \
    X(GetShaderiv) X(GetString) X(GetUniformLocation) X(IsEnabled) X(IsProgram) X(LinkProgram) X(PixelStorei) \
    X(ReadBuffer) X(RenderbufferStorage) X(ShaderSource) X(TexImage2D) X(TexImage3D) X(TexParameteri) \
    X(TexSubImage2D) X(TexSubImage3D) X(Uniform1i) X(Uniform2uiv) X(Uniform4uiv) X(UseProgram) \
    X(VertexAttribPointer) X(Viewport)
#define UNUSED_FUNCTIONS(X) \
    X(GetActiveUniform) X(GetStringi) X(ReadPixels) X(Uniform1fv) X(Uniform1iv) X(Uniform2fv) X(Uniform3fv) \
    X(Uniform4fv) X(UniformMatrix2fv) X(UniformMatrix3fv) X(UniformMatrix4fv)
// clang-format on

#define DECLARE(name) IMPORT("gl", #name) __typeof__(gl##name) webgl_##name;
FUNCTIONS(DECLARE)

static void trap(void) {
    __builtin_trap();
}

#define LIST_UNUSED(name) {"gl" #name, trap},
#define LIST(name) {"gl" #name, (twotri_proc)webgl_##name},
static const struct {
    const char *name;
    twotri_proc function;
} functions[] = {FUNCTIONS(LIST) UNUSED_FUNCTIONS(LIST_UNUSED)};

twotri_proc js_get_proc(const char *name) {
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        if (strcmp(functions[i].name, name) == 0) {
            return functions[i].function;
        }
    }
    return NULL;
}
