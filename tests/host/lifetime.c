#include "lifetime.h"
#include "disturbances.h"

#include <string.h>

static const char hook_source[] = "uniform sampler2D shade;\n"
                                  "uniform float strength;\n"
                                  "vec4 recolor(vec4 color, vec2 position, float time) {\n"
                                  "    return color * mix(vec4(1), texture(shade, vec2(0.5)), strength);\n"
                                  "}\n";

struct run {
    const struct lifetime_options *options;
    struct host host;
    struct snapshot before;
    struct scenery scenery;
    struct lifetime_pictures *result;
    size_t pictures;
    twotri_error error;
};

// A software rasterizer ignores some switches that a GPU obeys, so these are looked at as each draw is made.
static struct {
    const struct host *host;
    int draws, careless_draws;
} watch;

static void watch_draw(void) {
    const GladGLContext *gl = &watch.host->gpu.gl;
    bool careless = gl->IsEnabled(GL_DITHER) || (!watch.host->gles && gl->IsEnabled(GL_POLYGON_SMOOTH));
    for (GLenum plane = 0; !watch.host->gles && plane < 8; plane++) {
        careless |= gl->IsEnabled(GL_CLIP_DISTANCE0 + plane);
    }
    watch.draws++;
    watch.careless_draws += careless;
}

static void GLAD_API_PTR watched_draw(GLenum mode, GLint first, GLsizei count) {
    watch_draw();
    watch.host->gpu.gl.DrawArrays(mode, first, count);
}

static void GLAD_API_PTR watched_instanced_draw(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    watch_draw();
    watch.host->gpu.gl.DrawArraysInstanced(mode, first, count, instances);
}

static twotri_proc get_watched_proc(const char *name) {
    return strcmp(name, "glDrawArrays") == 0            ? (twotri_proc)watched_draw
           : strcmp(name, "glDrawArraysInstanced") == 0 ? (twotri_proc)watched_instanced_draw
                                                        : context_get_proc(name);
}

static void leave_error_if_asked(struct run *run) {
    gpu_check(&run->host.gpu);
    if (run->options->pending_error) {
        run->host.gpu.gl.LineWidth(-1);
        run->host.gpu.fault[0] = '\0';
    }
}

static void after(struct run *run, const char *step, bool succeeded) {
    if (!succeeded) {
        fail_test("%s failed: %s", step, run->error.message);
    }
    GLenum expected = run->options->pending_error ? GL_INVALID_VALUE : GL_NO_ERROR;
    GLenum first = run->host.gpu.gl.GetError();
    GLenum second = run->host.gpu.gl.GetError();
    if (first != expected || second != GL_NO_ERROR) {
        fail_test("after %s GL's errors are 0x%x and 0x%x, not 0x%x and none", step, first, second, expected);
    }
    static struct snapshot now;
    snapshot_take(&run->host, run->options->skip_state_guard, &now);
    assert_snapshots_equal(&run->before, &now, step);
    leave_error_if_asked(run);
}

static void keep_picture(struct run *run, const twotri_view *view) {
    const uint8_t *pixels = run->result->pictures[run->pictures++];
    if (run->options->check_pictures && !view->hook) {
        assert_picture_is_right(run->scenery.map, view, pixels);
    }
}

// Each picture has a viewport of its own, as the host's state would get in the way of clearing.
static void draw_and_read(struct run *run, const char *step, twotri_scene *scene, twotri_view view) {
    view.x = SCISSOR_MARGIN + SCENERY_WIDTH * (int32_t)run->pictures;
    view.y = SCISSOR_MARGIN;
    after(run, step, twotri_scene_draw(scene, &view, &run->error));
    after(run, "reading back",
          twotri_renderer_read_pixels(run->host.renderer, &view, run->result->pictures[run->pictures], &run->error));
    keep_picture(run, &view);
}

static void capture(struct run *run, twotri_scene *scene, const twotri_view *view) {
    after(run, "a capture",
          twotri_scene_capture(scene, view, &(twotri_capture_options){.premultiplied = true},
                               run->result->pictures[run->pictures], &run->error));
    keep_picture(run, view);
}

static void draw_with_hook(struct run *run, twotri_scene *scene, twotri_view view, GLuint shade) {
    view.hook = twotri_hook_create(run->host.renderer, hook_source, &run->error);
    after(run, "creating a hook", view.hook);
    after(run, "setting a uniform", twotri_hook_set_uniform(view.hook, "strength", &(float){0.75F}, 1, &run->error));
    after(run, "setting a texture", twotri_hook_set_texture(view.hook, "shade", shade, &run->error));
    draw_and_read(run, "a draw with a hook", scene, view);
    twotri_hook_destroy(view.hook);
    after(run, "destroying a hook", true);
    after(run, "a refused hook", !twotri_hook_create(run->host.renderer, "nonsense", NULL));
}

static void use_scene(struct run *run, twotri_scene *scene, GLuint shade) {
    twotri_view nearest = scenery_view(&run->scenery);
    twotri_view smooth = nearest;
    smooth.filter = TWOTRI_FILTER_SMOOTH;
    twotri_view far = smooth;
    far.zoom = 0.3;
    if (run->options->prepares) {
        nearest.x = nearest.y = SCISSOR_MARGIN;
        after(run, "preparing", twotri_scene_prepare(scene, &nearest, &run->error));
    }
    draw_and_read(run, "the first draw", scene, nearest);
    draw_and_read(run, "a smooth draw", scene, smooth);
    scenery_edit(&run->scenery);
    draw_and_read(run, "a draw after an edit", scene, nearest);
    draw_and_read(run, "a smooth draw after an edit", scene, smooth);
    draw_and_read(run, "a smooth draw from afar", scene, far);
    draw_with_hook(run, scene, nearest, shade);
    capture(run, scene, &nearest);
    capture(run, scene, &smooth);
    twotri_scene_set_options(scene, &(twotri_scene_options){.keep_pixels = true});
    draw_and_read(run, "a draw from kept pixels", scene, nearest);
    nearest.zoom = -1;
    after(run, "a refused draw", !twotri_scene_draw(scene, &nearest, NULL));
}

void run_lifetime(const struct lifetime_options *options, struct lifetime_pictures *result) {
    static struct run run;
    run = (struct run){.options = options, .result = result, .scenery = scenery_create()};
    struct host *host = &run.host;
    host_open(host);
    GLuint shade = host_texture(host, (twotri_color){255, 128, 64, 255});
    target_create(host, SCISSOR_MARGIN + SCENERY_WIDTH * LIFETIME_PICTURES, SCISSOR_MARGIN + SCENERY_HEIGHT, GL_RGBA8,
                  options->multisampled ? 4 : 0);
    if (options->disturb) {
        options->disturb(host, options->detail);
    }
    snapshot_take(host, options->skip_state_guard, &run.before);
    assert_int_equal(host->gpu.gl.GetError(), GL_NO_ERROR);
    watch.host = host;
    watch.draws = watch.careless_draws = 0;
    leave_error_if_asked(&run);

    twotri_renderer_options renderer_options = {.get_proc = get_watched_proc,
                                                .skip_state_guard = options->skip_state_guard};
    host->renderer = twotri_renderer_create(&renderer_options, &run.error);
    after(&run, "creating a renderer", host->renderer);
    twotri_scene *scene = twotri_scene_create(host->renderer, run.scenery.map, &run.error);
    after(&run, "creating a scene", scene);
    use_scene(&run, scene, shade);
    twotri_scene_destroy(scene);
    after(&run, "destroying a scene", true);
    twotri_renderer_destroy(host->renderer);
    host->renderer = NULL;
    after(&run, "destroying a renderer", true);
    assert_int_equal(host->gpu.gl.GetError(), options->pending_error ? GL_INVALID_VALUE : GL_NO_ERROR);

    assert_int_equal(run.pictures, LIFETIME_PICTURES);
    assert_true(watch.draws >= LIFETIME_PICTURES);
    assert_int_equal(watch.careless_draws, 0);
    scenery_destroy(&run.scenery);
    host_close(host);
}
