// The GL context and the framebuffer that all runners draw into.
#ifndef TWOTRI_BENCH_GPU_H
#define TWOTRI_BENCH_GPU_H

#include <glad/gl.h>
#include <twotri.h>

struct gpu {
    struct context *context;
    GladGLContext gl;
    twotri_renderer *renderer;
    GLuint framebuffer, target;
    GLuint timer; ///< 0 where the driver has no timer queries.
    int32_t width, height;
};

void gpu_open(struct gpu *gpu, int32_t width, int32_t height);
void gpu_close(struct gpu *gpu);
void gpu_clear(const struct gpu *gpu);
/// Premultiplied RGBA, top row first.
void gpu_read(const struct gpu *gpu, uint8_t *pixels);

GLuint gpu_program(const struct gpu *gpu, const char *vertex_source, const char *fragment_source);
/// With nearest filters.
GLuint gpu_texture(const struct gpu *gpu, int32_t width, int32_t height, const uint8_t *pixels);
/// The same with a renderer of its own, so that it starts with no program and an empty atlas.
struct gpu gpu_with_new_renderer(const struct gpu *gpu, twotri_proc (*get_proc)(const char *name));
twotri_scene *gpu_scene(const struct gpu *gpu, const twotri_map *map, twotri_scene_options options);
void draw_view(twotri_scene *scene, twotri_view view);

#endif
