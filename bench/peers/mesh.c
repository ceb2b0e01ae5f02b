// The culled static mesh: the whole map in one vertex buffer, uploaded once, and one multi-draw a layer.
// Its fragment shader is a single fetch, and an opaque layer is not blended. Sprites go through the batch.
#include "peers/peer.h"

#include "must.h"
#include "peers/batch.h"
#include "peers/quad_buffers.h"

struct mesh {
    const GladGLContext *gl;
    const struct quads *quads;
    struct quad_buffers buffers;
    struct animator animator;
    struct batch *batch;
    struct span *spans;
    GLsizei *index_counts;
    GLint *first_vertices;
    const void **index_offsets; ///< All NULL.
};

static void upload_frame(void *state, twotri_area area, twotri_color *pixels) {
    const struct mesh *self = state;
    premultiply(pixels, pixels, (size_t)area.width * (size_t)area.height);
    self->gl->TexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE,
                            pixels);
}

static void upload_vertices(const struct mesh *self) {
    const GladGLContext *gl = self->gl;
    const struct quads *quads = self->quads;
    GLsizeiptr size = (GLsizeiptr)((quads->count + 1) * sizeof(struct shape));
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
}

static void *open_mesh(const struct workload *workload, const char **absence) {
    (void)absence;
    const struct atlas *atlas = &workload->quads->atlas;
    size_t most_draws = workload->quads->strip_count + workload->quads->count / QUAD_BATCH;
    struct mesh *self = zeroed(1, sizeof *self);
    *self = (struct mesh){.gl = &workload->gpu->gl,
                          .quads = workload->quads,
                          .animator = {atlas, upload_frame, self, 0},
                          .batch = workload->crowd ? batch_create(workload->gpu, workload->crowd) : NULL,
                          .spans = zeroed(workload->quads->strip_count, sizeof *self->spans),
                          .index_counts = zeroed(most_draws, sizeof *self->index_counts),
                          .first_vertices = zeroed(most_draws, sizeof *self->first_vertices),
                          .index_offsets = zeroed(most_draws, sizeof *self->index_offsets)};
    self->buffers = quad_buffers_create(workload->gpu, atlas->pixels, atlas->width, atlas->height);
    uint16_t *indices = quad_indices();
    self->gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof *indices * 6 * QUAD_BATCH, indices, GL_STATIC_DRAW);
    free(indices);
    upload_vertices(self);
    return self;
}

static void close_mesh(void *state) {
    struct mesh *self = state;
    quad_buffers_destroy(&self->buffers);
    batch_destroy(self->batch);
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
    struct mesh *self = state;
    quad_buffers_bind(&self->buffers, view);
    animate(&self->animator, view->time);
    for (size_t i = 0; i < self->quads->layer_count; i++) {
        draw_layer(self, &self->quads->layers[i], view);
    }
    if (self->batch) {
        batch_draw(self->batch, view);
    }
}

const struct peer mesh_peer = {.name = "mesh",
                               .likeness = DRAWS_THE_SAME,
                               .draws_sprites = true,
                               .allowance = 30,
                               .open = open_mesh,
                               .close = close_mesh,
                               .draw = draw_mesh};
