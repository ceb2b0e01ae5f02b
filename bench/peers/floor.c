// The floor: one texture fetch a pixel, with no uniform and no blending. No textured picture costs less.
#include "peers/peer.h"

#include "art.h"
#include "must.h"

static const char vertex_source[] = "void main() {\n"
                                    "    gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1);\n"
                                    "}\n";

static const char fragment_source[] = "uniform sampler2D sheet;\n"
                                      "out vec4 color;\n"
                                      "void main() {\n"
                                      "    color = texelFetch(sheet, ivec2(gl_FragCoord.xy) & 127, 0);\n"
                                      "}\n";

struct floor {
    const GladGLContext *gl;
    GLuint program, vertex_array, texture;
};

static void *open_floor(const struct workload *workload, const char **absence) {
    (void)absence;
    struct floor *self = zeroed(1, sizeof *self);
    self->gl = &workload->gpu->gl;
    self->program = gpu_program(workload->gpu, vertex_source, fragment_source);
    self->gl->GenVertexArrays(1, &self->vertex_array);
    twotri_image *sheet = art_sheet(ART_SQUARES);
    const twotri_image_desc *image = twotri_image_describe(sheet);
    self->texture = gpu_texture(workload->gpu, image->width, image->height, image->pixels);
    twotri_image_destroy(sheet);
    return self;
}

static void close_floor(void *state) {
    struct floor *self = state;
    self->gl->UseProgram(0);
    self->gl->DeleteProgram(self->program);
    self->gl->DeleteVertexArrays(1, &self->vertex_array);
    self->gl->DeleteTextures(1, &self->texture);
    free(self);
}

static void draw_floor(void *state, const twotri_view *view) {
    (void)view;
    const struct floor *self = state;
    self->gl->UseProgram(self->program);
    self->gl->BindVertexArray(self->vertex_array);
    self->gl->BindTexture(GL_TEXTURE_2D, self->texture);
    self->gl->Disable(GL_BLEND);
    self->gl->DrawArrays(GL_TRIANGLES, 0, 3);
}

const struct peer floor_peer = {
    .name = "floor", .likeness = DRAWS_NO_MAP, .open = open_floor, .close = close_floor, .draw = draw_floor};
