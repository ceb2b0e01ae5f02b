#include "gl/renderer.h"

#include "pack/textures/folded.h"

/// Places in a window must fit 16 bits.
enum { LEAST_TEXTURE_SIZE = 256, LARGEST_TEXTURE = 16384 };

static bool check_options(const twotri_renderer_options *options, twotri_error *error) {
    if (!options || (!options->get_proc && !options->get_proc_pointer)) {
        return FAIL_ARGUMENT(error, "a renderer needs get_proc, such as glfwGetProcAddress");
    }
    return !options->max_texture_size || options->max_texture_size >= LEAST_TEXTURE_SIZE ||
           FAIL_ARGUMENT(error, "max_texture_size is %d, but must be at least %d", options->max_texture_size,
                         LEAST_TEXTURE_SIZE);
}

static bool find_limits(twotri_renderer *renderer, int32_t max_texture_size, twotri_error *error) {
    struct device *device = &renderer->device.base;
    GLint viewport[2] = {0};
    renderer->api.gl.GetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport);
    device->max_viewport = (int32_t)min64(viewport[0], viewport[1]);
    // A window is drawn into, so it must fit a viewport too.
    int64_t side =
        min64(get_integer(&renderer->api, GL_MAX_TEXTURE_SIZE), min64(device->max_viewport, LARGEST_TEXTURE));
    device->max_side = (int32_t)min64(side, max_texture_size ? max_texture_size : side);
    return device->max_side >= LEAST_TEXTURE_SIZE ||
           FAIL(error, TWOTRI_ERROR_UNSUPPORTED, "the context is lost, or its textures are under %d texels wide",
                LEAST_TEXTURE_SIZE);
}

/// See tt_corner in corner.glsl.
struct corner {
    GLubyte x, y, quad_low, quad_high;
};

/// Some drivers draw nothing, or emulate the draw, unless attribute 0 is an array. So the corners come from one.
static bool make_vertex_array(twotri_renderer *renderer, twotri_error *error) {
    static const GLubyte quad[QUAD_VERTICES][2] = {{0, 0}, {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}};
    const size_t count = FIRST_VERTEX + (size_t)MOST_QUADS * QUAD_VERTICES;
    const GladGLContext *gl = &renderer->api.gl;
    struct corner *corners = heap_zeroed(&renderer->heap, count, sizeof *corners);
    if (!corners) {
        return fail_memory(error);
    }
    for (size_t i = 0; FIRST_VERTEX + i < count; i++) {
        size_t number = i / QUAD_VERTICES;
        const GLubyte *at = quad[i % QUAD_VERTICES];
        corners[FIRST_VERTEX + i] = (struct corner){at[0], at[1], (GLubyte)number, (GLubyte)(number >> 8)};
    }
    GLint vertex_array = get_integer(&renderer->api, GL_VERTEX_ARRAY_BINDING);
    GLint buffer = get_integer(&renderer->api, GL_ARRAY_BUFFER_BINDING);
    gl->GenVertexArrays(1, &renderer->vertex_array);
    gl->GenBuffers(1, &renderer->corners);
    gl->BindVertexArray(renderer->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, renderer->corners);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *corners), corners, GL_STATIC_DRAW);
    gl->VertexAttribPointer(0, 4, GL_UNSIGNED_BYTE, GL_FALSE, sizeof *corners, NULL);
    gl->EnableVertexAttribArray(0);
    gl->BindBuffer(GL_ARRAY_BUFFER, (GLuint)buffer);
    gl->BindVertexArray((GLuint)vertex_array);
    heap_free(&renderer->heap, corners);
    return tti_api_check(&renderer->api, "making a vertex buffer", error);
}

twotri_renderer *twotri_renderer_create(const twotri_renderer_options *options, twotri_error *error) {
    twotri_renderer *renderer =
        check_options(options, error) ? heap_new_owner(options->allocator, sizeof *renderer, error) : NULL;
    if (!renderer) {
        return NULL;
    }
    struct api *api = &renderer->api;
    if (!tti_api_load(api, options, error) || !find_limits(renderer, options->max_texture_size, error)) {
        heap_free(&renderer->heap, renderer);
        return NULL;
    }
    struct device *device = &renderer->device.base;
    renderer->refs = 1;
    renderer->restores_state = !options->skip_state_guard;
    api->check_errors = options->check_gl_errors;
    tti_guard_begin(&renderer->guard, api, renderer->restores_state);
    tti_gl_device_init(&renderer->device, &renderer->guard);
    renderer->atlas = (struct atlas){.heap = &renderer->heap, .device = device};
    renderer->programs = (struct program_set){.heap = &renderer->heap,
                                              .guard = &renderer->guard,
                                              .dialect = {api->es, tti_folded_bits(device, TEXEL_COLOR),
                                                          tti_folded_bits(device, TEXEL_FOUR_WORDS), api->is_software}};
    if (!make_vertex_array(renderer, error)) {
        twotri_renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

bool tti_renderer_enter(twotri_renderer *renderer, twotri_error *error) {
    if (renderer->device.abandoned) {
        return FAIL(error, TWOTRI_ERROR_GL, "the renderer was abandoned");
    }
    tti_guard_begin(&renderer->guard, &renderer->api, renderer->restores_state);
    return true;
}

void twotri_renderer_abandon(twotri_renderer *renderer) {
    if (renderer) {
        renderer->device.abandoned = true;
    }
}

// Deleting what is not bound changes none of the host's state, so destroying needs no guard.
void twotri_renderer_destroy(twotri_renderer *renderer) {
    if (!renderer || --renderer->refs) {
        return;
    }
    const struct api *api = renderer->device.abandoned ? NULL : &renderer->api;
    tti_atlas_free(&renderer->atlas);
    tti_program_set_free(&renderer->programs, api);
    if (api) {
        tti_backdrop_free(api, &renderer->host_backdrop);
        tti_backdrop_free(api, &renderer->own_backdrop);
        api->gl.DeleteVertexArrays(1, &renderer->vertex_array);
        api->gl.DeleteBuffers(1, &renderer->corners);
        api->gl.DeleteFramebuffers(1, &renderer->device.framebuffer);
    }
    heap_free(&renderer->heap, renderer);
}
