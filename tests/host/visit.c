#include "visit.h"
#include "disturbances.h"

#include <string.h>

static const char hook_source[] = "uniform sampler2D shade;\n"
                                  "uniform float strength;\n"
                                  "vec4 recolor(vec4 color, vec2 position, float time) {\n"
                                  "    return color * mix(vec4(1), texture(shade, vec2(0.5)), strength);\n"
                                  "}\n";

struct stay {
    const struct visit_plan *plan;
    struct host host;
    struct snapshot before;
    struct scenery scenery;
    struct visit_album *album;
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

static void leave_error_if_planned(struct stay *stay) {
    gpu_check(&stay->host.gpu);
    if (stay->plan->pending_error) {
        stay->host.gpu.gl.LineWidth(-1);
        stay->host.gpu.fault[0] = '\0';
    }
}

static void after(struct stay *stay, const char *step, bool succeeded) {
    if (!succeeded) {
        fail_test("%s failed: %s", step, stay->error.message);
    }
    GLenum expected = stay->plan->pending_error ? GL_INVALID_VALUE : GL_NO_ERROR;
    GLenum first = stay->host.gpu.gl.GetError();
    GLenum second = stay->host.gpu.gl.GetError();
    if (first != expected || second != GL_NO_ERROR) {
        fail_test("after %s GL's errors are 0x%x and 0x%x, not 0x%x and none", step, first, second, expected);
    }
    static struct snapshot now;
    snapshot_take(&stay->host, stay->plan->skip_state_guard, &now);
    assert_snapshots_equal(&stay->before, &now, step);
    leave_error_if_planned(stay);
}

static void keep_picture(struct stay *stay, const twotri_view *view) {
    const uint8_t *pixels = stay->album->pictures[stay->pictures++];
    if (stay->plan->check_pictures && !view->hook) {
        assert_picture_is_right(stay->scenery.map, view, pixels);
    }
}

// Each picture has a viewport of its own, as the host's state would get in the way of clearing.
static void draw_and_read(struct stay *stay, const char *step, twotri_scene *scene, twotri_view view) {
    view.x = SCISSOR_MARGIN + SCENERY_WIDTH * (int32_t)stay->pictures;
    view.y = SCISSOR_MARGIN;
    after(stay, step, twotri_scene_draw(scene, &view, &stay->error));
    after(stay, "reading back",
          twotri_renderer_read_pixels(stay->host.renderer, &view, stay->album->pictures[stay->pictures], &stay->error));
    keep_picture(stay, &view);
}

static void capture(struct stay *stay, twotri_scene *scene, const twotri_view *view) {
    after(stay, "a capture",
          twotri_scene_capture(scene, view, &(twotri_capture_options){.premultiplied = true},
                               stay->album->pictures[stay->pictures], &stay->error));
    keep_picture(stay, view);
}

static void draw_with_hook(struct stay *stay, twotri_scene *scene, twotri_view view, GLuint shade) {
    view.hook = twotri_hook_create(stay->host.renderer, hook_source, &stay->error);
    after(stay, "creating a hook", view.hook);
    after(stay, "setting a uniform", twotri_hook_set_uniform(view.hook, "strength", &(float){0.75F}, 1, &stay->error));
    after(stay, "setting a texture", twotri_hook_set_texture(view.hook, "shade", shade, &stay->error));
    draw_and_read(stay, "a draw with a hook", scene, view);
    twotri_hook_destroy(view.hook);
    after(stay, "destroying a hook", true);
    after(stay, "a refused hook", !twotri_hook_create(stay->host.renderer, "nonsense", NULL));
}

static void use_scene(struct stay *stay, twotri_scene *scene, GLuint shade) {
    twotri_view nearest = scenery_view(&stay->scenery);
    twotri_view smooth = nearest;
    smooth.filter = TWOTRI_FILTER_SMOOTH;
    twotri_view far = smooth;
    far.zoom = 0.3;
    if (stay->plan->prepares) {
        nearest.x = nearest.y = SCISSOR_MARGIN;
        after(stay, "preparing", twotri_scene_prepare(scene, &nearest, &stay->error));
    }
    draw_and_read(stay, "the first draw", scene, nearest);
    draw_and_read(stay, "a smooth draw", scene, smooth);
    scenery_edit(&stay->scenery);
    draw_and_read(stay, "a draw after an edit", scene, nearest);
    draw_and_read(stay, "a smooth draw after an edit", scene, smooth);
    draw_and_read(stay, "a smooth draw from afar", scene, far);
    draw_with_hook(stay, scene, nearest, shade);
    capture(stay, scene, &nearest);
    capture(stay, scene, &smooth);
    twotri_scene_set_options(scene, &(twotri_scene_options){.keep_pixels = true});
    draw_and_read(stay, "a draw from kept pixels", scene, nearest);
    nearest.zoom = -1;
    after(stay, "a refused draw", !twotri_scene_draw(scene, &nearest, NULL));
}

void visit(const struct visit_plan *plan, struct visit_album *album) {
    static struct stay stay;
    stay = (struct stay){.plan = plan, .album = album, .scenery = scenery_create()};
    struct host *host = &stay.host;
    host_open(host);
    GLuint shade = host_texture(host, (twotri_color){255, 128, 64, 255});
    target_create(host, SCISSOR_MARGIN + SCENERY_WIDTH * VISIT_PICTURES, SCISSOR_MARGIN + SCENERY_HEIGHT, GL_RGBA8,
                  plan->multisampled ? 4 : 0);
    if (plan->disturb) {
        plan->disturb(host, plan->detail);
    }
    snapshot_take(host, plan->skip_state_guard, &stay.before);
    assert_int_equal(host->gpu.gl.GetError(), GL_NO_ERROR);
    watch.host = host;
    watch.draws = watch.careless_draws = 0;
    leave_error_if_planned(&stay);

    twotri_renderer_options options = {.get_proc = get_watched_proc, .skip_state_guard = plan->skip_state_guard};
    host->renderer = twotri_renderer_create(&options, &stay.error);
    after(&stay, "creating a renderer", host->renderer);
    twotri_scene *scene = twotri_scene_create(host->renderer, stay.scenery.map, &stay.error);
    after(&stay, "creating a scene", scene);
    use_scene(&stay, scene, shade);
    twotri_scene_destroy(scene);
    after(&stay, "destroying a scene", true);
    twotri_renderer_destroy(host->renderer);
    host->renderer = NULL;
    after(&stay, "destroying a renderer", true);
    assert_int_equal(host->gpu.gl.GetError(), plan->pending_error ? GL_INVALID_VALUE : GL_NO_ERROR);

    assert_int_equal(stay.pictures, VISIT_PICTURES);
    assert_true(watch.draws >= VISIT_PICTURES);
    assert_int_equal(watch.careless_draws, 0);
    scenery_destroy(&stay.scenery);
    host_close(host);
}
