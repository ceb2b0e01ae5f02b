// Contexts that are lost, too old or missing, and what twotri leaves behind in one.
#include "scenery.h"
#include "snapshot.h"
#include "support/counting_allocator.h"

#include <string.h>

enum { NAMES = 64 };

struct resources {
    struct scenery scenery;
    twotri_scene *scene;
    twotri_hook *hook;
};

// Draws in each way that makes GL objects.
static struct resources create_resources(struct host *host) {
    struct resources resources = {.scenery = scenery_create()};
    resources.scene = twotri_scene_create(host->renderer, resources.scenery.map, NULL);
    resources.hook = twotri_hook_create(
        host->renderer, "uniform float k; vec4 recolor(vec4 c, vec2 p, float t) { return c * k; }", NULL);
    assert_true(resources.scene && resources.hook);
    twotri_view view = scenery_view(&resources.scenery);
    uint8_t pixels[SCENERY_BYTES];
    assert_true(twotri_scene_capture(resources.scene, &view, NULL, pixels, NULL));
    view.filter = TWOTRI_FILTER_SMOOTH;
    view.hook = resources.hook;
    assert_true(twotri_scene_capture(resources.scene, &view, NULL, pixels, NULL));
    return resources;
}

static void use_and_destroy_abandoned(twotri_renderer *renderer, struct resources *resources) {
    twotri_view view = scenery_view(&resources->scenery);
    uint8_t pixels[SCENERY_BYTES];
    assert_fails(twotri_scene_draw(resources->scene, &view, &error), TWOTRI_ERROR_GL, "abandoned");
    assert_fails(twotri_scene_capture(resources->scene, &view, NULL, pixels, &error), TWOTRI_ERROR_GL, "abandoned");
    assert_fails(twotri_renderer_read_pixels(renderer, &view, pixels, &error), TWOTRI_ERROR_GL, "abandoned");
    assert_fails(twotri_hook_create(renderer, "", &error), TWOTRI_ERROR_GL, "abandoned");
    twotri_hook_set_uniform(resources->hook, "k", &(float){1}, 1, NULL);
    twotri_scene_set_options(resources->scene, &(twotri_scene_options){.gpu_budget = 1});
    twotri_hook_destroy(resources->hook);
    twotri_scene_destroy(resources->scene);
    twotri_renderer_destroy(renderer);
}

// GL hands out names from 1, so these take the names that the lost context's objects had.
static void take_first_names(const GladGLContext *gl) {
    for (int i = 0; i < NAMES; i++) {
        GLuint name;
        gl->GenTextures(1, &name);
        gl->BindTexture(GL_TEXTURE_2D, name);
        gl->GenBuffers(1, &name);
        gl->BindBuffer(GL_ARRAY_BUFFER, name);
        gl->GenFramebuffers(1, &name);
        gl->BindFramebuffer(GL_FRAMEBUFFER, name);
        gl->GenRenderbuffers(1, &name);
        gl->BindRenderbuffer(GL_RENDERBUFFER, name);
        gl->GenVertexArrays(1, &name);
        gl->BindVertexArray(name);
        gl->CreateProgram();
    }
}

static int count_objects(const GladGLContext *gl) {
    int count = 0;
    for (GLuint name = 1; name <= NAMES * 64; name++) {
        count += gl->IsTexture(name) + gl->IsBuffer(name) + gl->IsFramebuffer(name) + gl->IsRenderbuffer(name) +
                 gl->IsVertexArray(name) + gl->IsProgram(name) + gl->IsShader(name) + gl->IsSampler(name);
    }
    return count;
}

static void after_a_lost_context_the_edited_picture_comes_back_and_no_stale_name_is_deleted(void **state) {
    struct host *host = *state;
    struct resources resources = create_resources(host);
    scenery_edit(&resources.scenery);
    twotri_renderer *lost = host->renderer;
    context_destroy(host->gpu.context);
    twotri_renderer_abandon(lost);

    host_setup(state);
    take_first_names(&host->gpu.gl);
    int objects = count_objects(&host->gpu.gl);
    assert_true(objects >= NAMES * 6);
    use_and_destroy_abandoned(lost, &resources);
    assert_int_equal(count_objects(&host->gpu.gl), objects);

    twotri_view view = scenery_view(&resources.scenery);
    target_create(host, view.width, view.height, GL_RGBA8, 0);
    draw_map(host->renderer, resources.scenery.map, &view);
    assert_viewport_is_right(host->renderer, resources.scenery.map, &view);
    scenery_destroy(&resources.scenery);
}

// Between glBegin and glEnd, every call that twotri could make is an error.
static void an_abandoned_renderer_makes_no_gl_call_at_all(void **state) {
    typedef void(GLAD_API_PTR * begin)(GLenum);
    typedef void(GLAD_API_PTR * end)(void);
    struct host *host = *state;
    struct resources resources = create_resources(host);
    target_create(host, SCENERY_WIDTH, SCENERY_HEIGHT, GL_RGBA8, 0);
    end finish = (end)context_get_proc("glEnd");
    ((begin)context_get_proc("glBegin"))(GL_POINTS);
    twotri_renderer_abandon(host->renderer);
    use_and_destroy_abandoned(host->renderer, &resources);
    host->renderer = NULL;
    finish();
    assert_int_equal(host->gpu.gl.GetError(), GL_NO_ERROR);
    scenery_destroy(&resources.scenery);
}

static void destroying_in_any_order_leaves_no_gl_object_behind(void **state) {
    struct host *host = *state;
    struct resources resources = create_resources(host);
    assert_true(count_objects(&host->gpu.gl) > 0);
    twotri_renderer_destroy(host->renderer);
    host->renderer = NULL;
    scenery_destroy(&resources.scenery);
    twotri_scene_destroy(resources.scene);
    twotri_hook_destroy(resources.hook);
    assert_int_equal(count_objects(&host->gpu.gl), 0);
}

static void the_hosts_allocator_serves_the_renderer_and_gets_every_block_back(void **state) {
    struct host *host = *state;
    struct allocations allocations = {0};
    twotri_renderer_destroy(host->renderer);
    twotri_renderer_options options = {.get_proc = context_get_proc};
    options.allocator = counting_allocator(&allocations);
    host->renderer = twotri_renderer_create(&options, NULL);
    size_t renderers_blocks = allocations.live_blocks;
    struct resources resources = create_resources(host);
    assert_true(renderers_blocks > 0 && allocations.live_blocks > renderers_blocks);
    twotri_hook_destroy(resources.hook);
    twotri_scene_destroy(resources.scene);
    twotri_renderer_destroy(host->renderer);
    host->renderer = NULL;
    assert_int_equal(allocations.live_blocks, 0);
    scenery_destroy(&resources.scenery);
}

static struct {
    const char *version;
    const char *missing_function;
    PFNGLGETSTRINGPROC get_string;
} pretence;

static const GLubyte *GLAD_API_PTR get_pretended_string(GLenum name) {
    return name == GL_VERSION ? (const GLubyte *)pretence.version : pretence.get_string(name);
}

static twotri_proc get_pretended_proc(const char *name) {
    if (strcmp(name, pretence.missing_function) == 0) {
        return NULL;
    }
    return strcmp(name, "glGetString") == 0 ? (twotri_proc)get_pretended_string : context_get_proc(name);
}

static twotri_renderer *create_on_pretence(const struct host *host, const char *version, const char *missing,
                                           twotri_error *error) {
    pretence.version = version;
    pretence.missing_function = missing;
    pretence.get_string = host->gpu.gl.GetString;
    return twotri_renderer_create(&(twotri_renderer_options){.get_proc = get_pretended_proc}, error);
}

static void a_context_too_old_is_refused_with_its_version(void **state) {
    const char *versions[] = {"2.1 Metal - 88", "3.2.0 NVIDIA 195.36", "1.1.0", "OpenGL ES 2.0 (WebGL 1.0)",
                              "OpenGL ES-CM 1.1"};
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        assert_fails(create_on_pretence(*state, versions[i], "", &error), TWOTRI_ERROR_UNSUPPORTED, versions[i]);
    }
}

static void no_current_context_is_an_error_and_not_a_crash(void **state) {
    assert_fails(create_on_pretence(*state, NULL, "", &error), TWOTRI_ERROR_GL, "context");
    assert_fails(create_on_pretence(*state, NULL, "glGetString", &error), TWOTRI_ERROR_GL, "context");
}

static void a_function_that_get_proc_lacks_is_named(void **state) {
    struct host *host = *state;
    const char *version = (const char *)host->gpu.gl.GetString(GL_VERSION);
    const char *names[] = {"glBindSampler", "glGetIntegerv", "glGetStringi", "glViewport", "glPolygonMode"};
    for (size_t i = 0; i < COUNT_OF(names) - host->gles; i++) {
        assert_fails(create_on_pretence(host, version, names[i], &error), TWOTRI_ERROR_UNSUPPORTED, names[i]);
    }
}

static void a_later_function_that_get_proc_lacks_is_done_without(void **state) {
    struct host *host = *state;
    const char *version = (const char *)host->gpu.gl.GetString(GL_VERSION);
    const char *names[] = {"glEnablei", "glDisablei", "glBlendEquationSeparatei", "glViewportIndexedfv"};
    struct scenery scenery = scenery_create();
    twotri_view view = scenery_view(&scenery);
    host->gpu.gl.BlendEquationSeparate(GL_FUNC_SUBTRACT, GL_MIN);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        twotri_renderer *renderer;
        assert_succeeds(renderer = create_on_pretence(host, version, names[i], &error));
        target_create(host, view.width, view.height, GL_RGBA8, 0);
        draw_map(renderer, scenery.map, &view);
        assert_viewport_is_right(renderer, scenery.map, &view);
        twotri_renderer_destroy(renderer);
    }
    scenery_destroy(&scenery);
}

static PFNGLGETINTEGERVPROC real_get_integers;

static void GLAD_API_PTR get_integers_without_profile(GLenum name, GLint *values) {
    real_get_integers(name, values);
    *values = name == GL_CONTEXT_PROFILE_MASK ? 0 : *values;
}

static twotri_proc get_proc_without_profile(const char *name) {
    return strcmp(name, "glGetIntegerv") == 0 ? (twotri_proc)get_integers_without_profile : context_get_proc(name);
}

// Taken for core, a compatibility context keeps its alpha test; taken for compatibility, a core one gives errors.
static void a_context_that_names_no_profile_is_known_by_its_extensions(void **state) {
    enum { ALPHA_TEST = 0x0BC0 };
    struct host *host = *state;
    if (host_api == CONTEXT_COMPATIBILITY) {
        host->gpu.gl.Enable(ALPHA_TEST);
        ((void(GLAD_API_PTR *)(GLenum, GLfloat))context_get_proc("glAlphaFunc"))(GL_NEVER, 0);
    }
    real_get_integers = host->gpu.gl.GetIntegerv;
    twotri_renderer_options options = {.get_proc = get_proc_without_profile};
    twotri_renderer *renderer;
    assert_succeeds(renderer = twotri_renderer_create(&options, &error));
    const twotri_color green = {0, 255, 0, 255};
    twotri_map *map = flat_map_create(1, &green);
    target_create(host, 8, 8, GL_RGBA8, 0);
    draw_map(renderer, map, &ONE_CELL);
    assert_color_near(target_pixel(host, 4, 4), green, 0);
    twotri_map_destroy(map);
    twotri_renderer_destroy(renderer);
}

static void a_renderer_without_get_proc_is_refused(void **state) {
    (void)state;
    assert_fails(twotri_renderer_create(NULL, &error), TWOTRI_ERROR_ARGUMENT, "get_proc");
}

int run_context_tests(void) {
    const struct CMUnitTest tests[] = {
        host_test(after_a_lost_context_the_edited_picture_comes_back_and_no_stale_name_is_deleted),
        host_test(destroying_in_any_order_leaves_no_gl_object_behind),
        host_test(the_hosts_allocator_serves_the_renderer_and_gets_every_block_back),
        host_test(a_context_too_old_is_refused_with_its_version),
        host_test(no_current_context_is_an_error_and_not_a_crash),
        host_test(a_function_that_get_proc_lacks_is_named),
        host_test(a_later_function_that_get_proc_lacks_is_done_without),
        host_test(a_context_that_names_no_profile_is_known_by_its_extensions),
        cmocka_unit_test(a_renderer_without_get_proc_is_refused),
    };
    const struct CMUnitTest with_begin_and_end[] = {host_test(an_abandoned_renderer_makes_no_gl_call_at_all)};
    return cmocka_run_group_tests(tests, NULL, NULL) +
           (host_api == CONTEXT_COMPATIBILITY ? cmocka_run_group_tests(with_begin_and_end, NULL, NULL) : 0);
}
