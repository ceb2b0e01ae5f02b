// The GL objects with which the mesh and the sprite batch draw textured quads.
#ifndef TWOTRI_BENCH_PEERS_QUAD_BUFFERS_H
#define TWOTRI_BENCH_PEERS_QUAD_BUFFERS_H

#include "gpu.h"

struct quad_buffers {
    const GladGLContext *gl;
    GLuint vertex_array, vertices, indices, texture;
    twotri_cell texture_size;
};

/// Leaves both buffers bound and empty. A vertex is a `struct corner` in map pixels. `pixels` have straight alpha.
struct quad_buffers quad_buffers_create(const struct gpu *gpu, const twotri_color *pixels, int32_t width,
                                        int32_t height);
void quad_buffers_destroy(const struct quad_buffers *buffers);
void quad_buffers_bind(const struct quad_buffers *buffers, const twotri_view *view);

#endif
