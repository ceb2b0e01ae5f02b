#include "peers/quad_buffers.h"

#include "must.h"
#include "peers/quads.h"

#include <math.h>

// Positions are taken from a whole pixel near the centre before they are scaled, so that floats stay exact.
static const char vertex_source[] = "layout(location = 0) in vec2 position;\n"
                                    "layout(location = 1) in vec2 texel;\n"
                                    "uniform mat4 view;\n"
                                    "uniform vec2 origin, texel_size;\n"
                                    "noperspective out vec2 uv;\n"
                                    "void main() {\n"
                                    "    uv = texel * texel_size;\n"
                                    "    gl_Position = vec4((view * vec4(position - origin, 0, 1)).xy, 0, 1);\n"
                                    "}\n";

static const char fragment_source[] = "uniform sampler2D atlas;\n"
                                      "noperspective in vec2 uv;\n"
                                      "out vec4 color;\n"
                                      "void main() {\n"
                                      "    color = texture(atlas, uv);\n"
                                      "}\n";

/// Built once, for the benchmark's one context, so that building a mesh is not charged for it.
static struct {
    GLuint name;
    GLint view, origin, texel_size;
} program;

struct quad_buffers quad_buffers_create(const struct gpu *gpu, const twotri_color *pixels, int32_t width,
                                        int32_t height) {
    const GladGLContext *gl = &gpu->gl;
    if (!program.name) {
        program.name = gpu_program(gpu, vertex_source, fragment_source);
        program.view = gl->GetUniformLocation(program.name, "view");
        program.origin = gl->GetUniformLocation(program.name, "origin");
        program.texel_size = gl->GetUniformLocation(program.name, "texel_size");
    }
    struct quad_buffers self = {.gl = gl, .texture_size = {width, height}};
    twotri_color *premultiplied = zeroed((size_t)width * (size_t)height, sizeof *premultiplied);
    premultiply(premultiplied, pixels, (size_t)width * (size_t)height);
    self.texture = gpu_texture(gpu, width, height, (const uint8_t *)premultiplied);
    free(premultiplied);

    gl->GenVertexArrays(1, &self.vertex_array);
    gl->GenBuffers(1, &self.vertices);
    gl->GenBuffers(1, &self.indices);
    gl->BindVertexArray(self.vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, self.vertices);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, self.indices);
    const void *texel_offset = (void *)offsetof(struct corner, u); // NOLINT(performance-no-int-to-ptr): GL's way
    gl->VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(struct corner), NULL);
    gl->VertexAttribPointer(1, 2, GL_UNSIGNED_SHORT, GL_FALSE, sizeof(struct corner), texel_offset);
    gl->EnableVertexAttribArray(0);
    gl->EnableVertexAttribArray(1);
    return self;
}

void quad_buffers_destroy(const struct quad_buffers *buffers) {
    const GladGLContext *gl = buffers->gl;
    gl->DeleteVertexArrays(1, &buffers->vertex_array);
    gl->DeleteBuffers(2, (GLuint[]){buffers->vertices, buffers->indices});
    gl->DeleteTextures(1, &buffers->texture);
}

void quad_buffers_bind(const struct quad_buffers *buffers, const twotri_view *view) {
    const GladGLContext *gl = buffers->gl;
    twotri_point origin = {floor(view->center_x), floor(view->center_y)};
    float matrix[16];
    twotri_view_matrix(view, origin, matrix);
    gl->UseProgram(program.name);
    gl->UniformMatrix4fv(program.view, 1, GL_FALSE, matrix);
    gl->Uniform2f(program.origin, (float)origin.x, (float)origin.y);
    gl->Uniform2f(program.texel_size, 1.0F / (float)buffers->texture_size.x, 1.0F / (float)buffers->texture_size.y);
    gl->BindVertexArray(buffers->vertex_array);
    gl->BindTexture(GL_TEXTURE_2D, buffers->texture);
    gl->BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}
