#include "gl/renderer.h"

#include "gl/program.h"

enum { LEAST_TEXTURE_SIZE = 256 };

static bool check_options(const twotri_renderer_options *options, twotri_error *error) {
    if (!options || (!options->get_proc && !options->get_proc_pointer)) {
        return FAIL_ARGUMENT(error, "a renderer needs get_proc, such as glfwGetProcAddress");
    }
    return !options->max_texture_size || options->max_texture_size >= LEAST_TEXTURE_SIZE ||
           FAIL_ARGUMENT(error, "max_texture_size is %d, but must be at least %d", options->max_texture_size,
                         LEAST_TEXTURE_SIZE);
}

twotri_renderer *twotri_renderer_create(const twotri_renderer_options *options, twotri_error *error) {
    twotri_renderer *renderer =
        check_options(options, error) ? heap_new_owner(options->allocator, sizeof *renderer, error) : NULL;
    if (!renderer) {
        return NULL;
    }
    struct api *api = &renderer->api;
    if (!tti_api_load(api, options, error)) {
        heap_free(&renderer->heap, renderer);
        return NULL;
    }
    renderer->refs = 1;
    renderer->restores_state = !options->skip_state_guard;
    api->check_errors = options->check_gl_errors;
    GLint viewport[2] = {0};
    api->gl.GetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport);
    int64_t side = get_integer(api, GL_MAX_TEXTURE_SIZE);
    renderer->device.max_side = (int32_t)min64(side, options->max_texture_size ? options->max_texture_size : side);
    renderer->device.max_viewport = (int32_t)min64(viewport[0], viewport[1]);
    renderer->atlas = (struct atlas){.heap = &renderer->heap, .device = &renderer->device};
    tti_renderer_attach_textures(renderer);
    if (renderer->device.max_side < LEAST_TEXTURE_SIZE || renderer->device.max_viewport < LEAST_TEXTURE_SIZE) {
        set_error(error, TWOTRI_ERROR_UNSUPPORTED, "the context is lost, or its textures are under %d texels wide",
                  LEAST_TEXTURE_SIZE);
        heap_free(&renderer->heap, renderer);
        return NULL;
    }
    api->gl.GenVertexArrays(1, &renderer->vertex_array);
    return renderer;
}

bool tti_renderer_enter(twotri_renderer *renderer, twotri_error *error) {
    if (renderer->abandoned) {
        return FAIL(error, TWOTRI_ERROR_GL, "the renderer was abandoned");
    }
    tti_guard_begin(&renderer->guard, &renderer->api, renderer->restores_state);
    return true;
}

void twotri_renderer_abandon(twotri_renderer *renderer) {
    if (renderer) {
        renderer->abandoned = true;
    }
}

// Deleting what is not bound changes none of the host's state, so destroying needs no guard.
void twotri_renderer_destroy(twotri_renderer *renderer) {
    if (!renderer || --renderer->refs) {
        return;
    }
    tti_atlas_free(&renderer->atlas);
    tti_programs_free(renderer, &renderer->programs);
    if (!renderer->abandoned) {
        renderer->api.gl.DeleteVertexArrays(1, &renderer->vertex_array);
        renderer->api.gl.DeleteBuffers(1, &renderer->vertex_buffer);
    }
    device_release(&renderer->device, &renderer->no_words);
    heap_free(&renderer->heap, renderer);
}
