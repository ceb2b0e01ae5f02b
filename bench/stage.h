// The GL context and the framebuffer that all runners draw into.
#ifndef TWOTRI_BENCH_STAGE_H
#define TWOTRI_BENCH_STAGE_H

#include <glad/gl.h>
#include <twotri.h>

struct stage {
    struct context *context;
    GladGLContext gl;
    twotri_renderer *renderer;
    size_t allocations; ///< How often the renderer and its scenes have asked for memory.
    GLuint framebuffer, target;
    GLuint timer; ///< 0 where the driver has no timer queries.
    int32_t width, height;
};

void stage_open(struct stage *stage, int32_t width, int32_t height);
void stage_close(struct stage *stage);
void stage_resize(struct stage *stage, int32_t width, int32_t height);
void stage_clear(const struct stage *stage);
/// Premultiplied RGBA, top row first.
void stage_read(const struct stage *stage, uint8_t *pixels);

GLuint stage_program(const struct stage *stage, const char *vertex_source, const char *fragment_source);
/// With nearest filters.
GLuint stage_texture(const struct stage *stage, int32_t width, int32_t height, const uint8_t *pixels);
twotri_renderer *stage_renderer(struct stage *stage);
twotri_scene *stage_scene(const struct stage *stage, const twotri_map *map, twotri_scene_options options);

#endif
