#include "gl/scene.h"

#include "gl/hook.h"
#include "map/tile_ids.h"
#include "map/tiles/animation.h"
#include "map/view/view.h"

twotri_scene *twotri_scene_create(twotri_renderer *renderer, const twotri_map *map, twotri_error *error) {
    if (!renderer || !map) {
        set_error(error, TWOTRI_ERROR_ARGUMENT, "a scene needs a renderer and a map");
        return NULL;
    }
    twotri_scene *scene = heap_zeroed(&renderer->heap, 1, sizeof *scene);
    if (!scene) {
        fail_memory(error);
        return NULL;
    }
    scene->renderer = renderer;
    scene->frame.cache.packer =
        (struct packer){.heap = &renderer->heap, .device = &renderer->device, .atlas = &renderer->atlas, .map = map};
    renderer->refs++;
    refs_add(&map->refs, 1);
    return scene;
}

void twotri_scene_destroy(twotri_scene *scene) {
    if (!scene) {
        return;
    }
    twotri_renderer *renderer = scene->renderer;
    tti_frame_free(&scene->frame);
    twotri_map_destroy((twotri_map *)scene->frame.cache.packer.map);
    tti_atlas_leave(&renderer->atlas, &scene->frame.cache.packer);
    heap_free(&renderer->heap, scene);
    twotri_renderer_destroy(renderer);
}

void twotri_scene_set_options(twotri_scene *scene, const twotri_scene_options *options) {
    scene->frame.cache.budget = options ? options->gpu_budget : 0;
    scene->frame.keep_pixels =
        options && (options->method ? options->method == TWOTRI_METHOD_PAGES : options->keep_pixels);
}

static uint64_t revision_of(const twotri_map *map) {
    struct tile_revisions tiles = tti_map_tile_revisions(map);
    return map->revision + tiles.tiles + tiles.pixels;
}

bool tti_scene_begin(twotri_scene *scene, const twotri_view *view, twotri_error *error) {
    if (!scene) {
        return FAIL_ARGUMENT(error, "the scene is NULL");
    }
    scene->last_draw = (twotri_stats){0};
    if (view->hook && view->hook->renderer != scene->renderer) {
        return FAIL_ARGUMENT(error, "the view's hook was made for another renderer");
    }
    return tti_view_check(view, error);
}

bool tti_scene_draw_part(twotri_scene *scene, const twotri_view *view, struct box part, struct xy corner,
                         twotri_error *error) {
    twotri_renderer *renderer = scene->renderer;
    struct xy target_offset = {corner.x, view->top_down ? corner.y : -corner.y};
    renderer->device.bytes_written = 0;
    bool ok = tti_frame_plan(&scene->frame, view, part, target_offset, error) &&
              tti_renderer_draw(renderer, &scene->frame, corner, &scene->last_draw.draw_calls, error);
    scene->last_draw.bytes_uploaded += renderer->device.bytes_written;
    scene->last_draw.passes = ok ? scene->frame.pass_count : 0;
    scene->has_drawn = ok;
    scene->drawn_revision = revision_of(scene->frame.cache.packer.map);
    return ok;
}

bool twotri_scene_draw(twotri_scene *scene, const twotri_view *view, twotri_error *error) {
    view = view_or_default(view);
    if (!tti_scene_begin(scene, view, error)) {
        return false;
    }
    if (!view->width || !view->height) {
        return true;
    }
    if (!tti_renderer_enter(scene->renderer, error)) {
        return false;
    }
    struct xy corner = {view->x, view->top_down ? view->y : view->y + view->height};
    bool ok = tti_scene_draw_part(scene, view, (struct box){0, 0, view->width, view->height}, corner, error);
    tti_guard_end(&scene->renderer->guard);
    return ok;
}

double twotri_scene_next_change(const twotri_scene *scene, const twotri_view *view) {
    const twotri_map *map = scene->frame.cache.packer.map;
    view = view_or_default(view);
    if (!scene->has_drawn || scene->drawn_revision != revision_of(map)) {
        return view->time;
    }
    int64_t drawn = scene->frame.time;
    int64_t next = tti_next_animation(map, view, min64(drawn, tti_microseconds(view->time)));
    if (next <= drawn) {
        // The clock was set back past a frame.
        return view->time;
    }
    return next == NEVER ? INFINITY : (double)next / 1e6;
}

twotri_stats twotri_scene_stats(const twotri_scene *scene) {
    twotri_stats stats = scene->last_draw;
    stats.gpu_bytes = tti_cache_gpu_bytes(&scene->frame.cache);
    stats.atlas_bytes = texture_bytes(&scene->renderer->atlas.store);
    return stats;
}
