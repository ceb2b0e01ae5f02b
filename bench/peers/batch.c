#include "peers/batch.h"

#include "must.h"
#include "peers/quad_buffers.h"
#include "peers/quads.h"

struct batch {
    const struct crowd *crowd;
    struct quad_buffers buffers;
    struct corner *vertices;
};

struct batch *batch_create(const struct gpu *gpu, const struct crowd *crowd) {
    static const uint32_t pattern[] = {0, 1, 3, 0, 3, 2};
    const twotri_image_desc *sheet = twotri_image_describe(crowd->sheet);
    struct batch *batch = zeroed(1, sizeof *batch);
    *batch = (struct batch){crowd,
                            quad_buffers_create(gpu, (const twotri_color *)sheet->pixels, sheet->width, sheet->height),
                            zeroed(crowd->count * 4, sizeof *batch->vertices)};
    uint32_t *indices = zeroed(crowd->count, sizeof pattern);
    for (uint32_t i = 0; i < crowd->count * 6; i++) {
        indices[i] = i / 6 * 4 + pattern[i % 6];
    }
    gpu->gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(crowd->count * sizeof pattern), indices, GL_STATIC_DRAW);
    free(indices);
    return batch;
}

void batch_destroy(struct batch *batch) {
    if (batch) {
        quad_buffers_destroy(&batch->buffers);
        free(batch->vertices);
        free(batch);
    }
}

void batch_draw(const struct batch *batch, const twotri_view *view) {
    const GladGLContext *gl = batch->buffers.gl;
    size_t count = batch->crowd->count;
    for (size_t i = 0; i < count; i++) {
        const struct walker *walker = &batch->crowd->walkers[i];
        for (int k = 0; k < 4; k++) {
            twotri_cell corner = {k % 2 * walker->source.width, k / 2 * walker->source.height};
            batch->vertices[i * 4 + (size_t)k] =
                (struct corner){(float)(walker->at.x + corner.x), (float)(walker->at.y + corner.y),
                                (uint16_t)(walker->source.x + corner.x), (uint16_t)(walker->source.y + corner.y)};
        }
    }
    quad_buffers_bind(&batch->buffers, view);
    gl->BindBuffer(GL_ARRAY_BUFFER, batch->buffers.vertices);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(struct shape)), batch->vertices, GL_STREAM_DRAW);
    gl->Enable(GL_BLEND);
    gl->DrawElements(GL_TRIANGLES, (GLsizei)count * 6, GL_UNSIGNED_INT, NULL);
}
