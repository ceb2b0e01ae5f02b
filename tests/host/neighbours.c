// The host's own copies of stb_image and glad, under their usual names.
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

#include <app/platform/context.h>
#include <glad/gl.h>

bool own_glad_loads(void) {
    GladGLContext gl;
    return gladLoadGLContext(&gl, context_get_proc) && gl.GetString(GL_VERSION);
}
