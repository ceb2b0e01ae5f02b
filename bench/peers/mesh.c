// The culled static mesh: the whole map in one vertex buffer, uploaded once, and one multi-draw a layer.
// Its fragment shader is a single fetch, and an opaque layer is not blended.
#include "peers/peer.h"

#include "must.h"

#include <math.h>

// Positions are taken from a whole pixel near the centre before they are scaled, so that floats stay exact.
static const char vertex_source[] = "layout(location = 0) in vec2 position;\n"
                                    "layout(location = 1) in vec2 texel;\n"
                                    "uniform mat4 view;\n"
                                    "uniform vec2 origin, texel_size;\n"
                                    "out vec2 uv;\n"
                                    "void main() {\n"
                                    "    uv = texel * texel_size;\n"
                                    "    gl_Position = vec4((view * vec4(position - origin, 0, 1)).xy, 0, 1);\n"
                                    "}\n";

static const char fragment_source[] = "uniform sampler2D atlas;\n"
                                      "in vec2 uv;\n"
                                      "out vec4 color;\n"
                                      "void main() {\n"
                                      "    color = texture(atlas, uv);\n"
                                      "}\n";

struct mesh {
    const GladGLContext *gl;
    const struct quads *quads;
    GLuint program, vertex_array, buffers[2], texture;
    GLint view_location, origin_location;
    struct span *spans;
    GLsizei *index_counts;
    GLint *first_vertices;
    const void **index_offsets; ///< All NULL.
};

static void upload_atlas(struct mesh *self, const struct stage *stage) {
    const struct atlas *atlas = &self->quads->atlas;
    size_t count = (size_t)atlas->width * (size_t)atlas->height;
    twotri_color *premultiplied = zeroed(count, sizeof *premultiplied);
    for (size_t i = 0; i < count; i++) {
        twotri_color c = atlas->pixels[i];
        premultiplied[i] = (twotri_color){scale_byte(c.r, c.a), scale_byte(c.g, c.a), scale_byte(c.b, c.a), c.a};
    }
    self->texture = stage_texture(stage, atlas->width, atlas->height, (const uint8_t *)premultiplied);
    free(premultiplied);
    self->gl->Uniform2f(self->gl->GetUniformLocation(self->program, "texel_size"), 1.0F / (float)atlas->width,
                        1.0F / (float)atlas->height);
}

static void upload_vertices(const struct mesh *self) {
    const GladGLContext *gl = self->gl;
    const struct quads *quads = self->quads;
    GLsizeiptr size = (GLsizeiptr)((quads->count + 1) * sizeof(struct shape));
    gl->BindBuffer(GL_ARRAY_BUFFER, self->buffers[0]);
    gl->BufferData(GL_ARRAY_BUFFER, size, NULL, GL_STATIC_DRAW);
    struct corner *vertex = must_have(gl->MapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY));
    for (size_t i = 0; i < quads->count; i++) {
        struct quad quad = quads->items[i];
        for (int k = 0; k < 4; k++) {
            struct corner corner = quads->shapes[quad.shape].corners[k];
            *vertex++ = (struct corner){quad.x + corner.x, quad.y + corner.y, corner.u, corner.v};
        }
    }
    gl->UnmapBuffer(GL_ARRAY_BUFFER);
    const void *texel_offset = (void *)offsetof(struct corner, u); // NOLINT(performance-no-int-to-ptr): GL's way
    gl->VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof *vertex, NULL);
    gl->VertexAttribPointer(1, 2, GL_UNSIGNED_SHORT, GL_FALSE, sizeof *vertex, texel_offset);
    gl->EnableVertexAttribArray(0);
    gl->EnableVertexAttribArray(1);

    uint16_t *indices = quad_indices();
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, self->buffers[1]);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof *indices * 6 * QUAD_BATCH, indices, GL_STATIC_DRAW);
    free(indices);
}

static void *open_mesh(const struct course *course, const char **absence) {
    (void)absence;
    const GladGLContext *gl = &course->stage->gl;
    size_t most_draws = course->quads->strip_count + course->quads->count / QUAD_BATCH;
    struct mesh *self = zeroed(1, sizeof *self);
    *self = (struct mesh){.gl = gl,
                          .quads = course->quads,
                          .program = stage_program(course->stage, vertex_source, fragment_source),
                          .spans = zeroed(course->quads->strip_count, sizeof *self->spans),
                          .index_counts = zeroed(most_draws, sizeof *self->index_counts),
                          .first_vertices = zeroed(most_draws, sizeof *self->first_vertices),
                          .index_offsets = zeroed(most_draws, sizeof *self->index_offsets)};
    self->view_location = gl->GetUniformLocation(self->program, "view");
    self->origin_location = gl->GetUniformLocation(self->program, "origin");
    gl->UseProgram(self->program);
    gl->GenVertexArrays(1, &self->vertex_array);
    gl->BindVertexArray(self->vertex_array);
    gl->GenBuffers(2, self->buffers);
    upload_atlas(self, course->stage);
    upload_vertices(self);
    return self;
}

static void close_mesh(void *state) {
    struct mesh *self = state;
    self->gl->UseProgram(0);
    self->gl->DeleteProgram(self->program);
    self->gl->DeleteVertexArrays(1, &self->vertex_array);
    self->gl->DeleteBuffers(2, self->buffers);
    self->gl->DeleteTextures(1, &self->texture);
    free(self->spans);
    free(self->index_counts);
    free(self->first_vertices);
    free((void *)self->index_offsets);
    free(self);
}

static void draw_layer(const struct mesh *self, const struct quad_layer *layer, const twotri_view *view) {
    GLsizei draws = 0;
    size_t span_count = quads_cull(self->quads, layer, view, self->spans);
    for (size_t i = 0; i < span_count; i++) {
        struct span span = self->spans[i];
        for (size_t done = 0; done < span.count; done += QUAD_BATCH) {
            self->index_counts[draws] = (GLsizei)(span.count - done < QUAD_BATCH ? span.count - done : QUAD_BATCH) * 6;
            self->first_vertices[draws++] = (GLint)(span.first + done) * 4;
        }
    }
    (layer->opaque ? self->gl->Disable : self->gl->Enable)(GL_BLEND);
    self->gl->MultiDrawElementsBaseVertex(GL_TRIANGLES, self->index_counts, GL_UNSIGNED_SHORT, self->index_offsets,
                                          draws, self->first_vertices);
}

static void draw_mesh(void *state, const twotri_view *view) {
    const struct mesh *self = state;
    const GladGLContext *gl = self->gl;
    twotri_point origin = {floor(view->center_x), floor(view->center_y)};
    float matrix[16];
    twotri_view_matrix(view, origin, matrix);
    gl->UseProgram(self->program);
    gl->UniformMatrix4fv(self->view_location, 1, GL_FALSE, matrix);
    gl->Uniform2f(self->origin_location, (float)origin.x, (float)origin.y);
    gl->BindVertexArray(self->vertex_array);
    gl->BindTexture(GL_TEXTURE_2D, self->texture);
    gl->BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (size_t i = 0; i < self->quads->layer_count; i++) {
        draw_layer(self, &self->quads->layers[i], view);
    }
}

const struct peer mesh_peer = {
    .name = "mesh", .likeness = DRAWS_THE_SAME, .open = open_mesh, .close = close_mesh, .draw = draw_mesh};
