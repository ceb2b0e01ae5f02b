#include "gl/scene.h"

#include "gl/color_buffer.h"
#include "gl/hook.h"
#include "map/sprites/sprites.h"
#include "map/tiles/animation.h"
#include "map/view/view.h"
#include "pack/draws/low_resolution.h"
#include "pack/draws/next_frame.h"
#include "pack/draws/plan.h"
#include "pack/draws/warm_up.h"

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
    scene->map = map;
    scene->cache.packer = (struct packer){
        .heap = &renderer->heap, .device = &renderer->device.base, .atlas = &renderer->atlas, .map = map};
    renderer->refs++;
    refs_add(&map->refs, 1);
    return scene;
}

void twotri_scene_destroy(twotri_scene *scene) {
    if (!scene) {
        return;
    }
    twotri_renderer *renderer = scene->renderer;
    tti_cache_free(&scene->cache);
    tti_frame_memory_free(&renderer->heap, &scene->memory);
    twotri_map_destroy((twotri_map *)scene->map);
    tti_atlas_leave(&renderer->atlas, &scene->cache.packer);
    heap_free(&renderer->heap, scene);
    twotri_renderer_destroy(renderer);
}

void twotri_scene_set_options(twotri_scene *scene, const twotri_scene_options *options) {
    scene->options = options ? *options : (twotri_scene_options){0};
    if (scene->options.keep_pixels && scene->options.method == TWOTRI_METHOD_AUTO) {
        scene->options.method = TWOTRI_METHOD_PAGES;
    }
    scene->cache.budget = scene->options.gpu_budget;
}

static struct revisions revisions_of(const twotri_map *map) {
    struct tile_revisions tiles = tti_map_tile_revisions(map);
    struct revisions total = {map->revision + tiles.tiles, tiles.pixels};
    for (size_t position = 0; position < map->layers.count; position++) {
        const twotri_image *image = map->layers.items[position]->desc.image;
        total.pixels += image ? image->revision : 0;
    }
    return total;
}

bool tti_scene_begin(twotri_scene *scene, const twotri_view *view, twotri_error *error) {
    if (!scene) {
        return FAIL_ARGUMENT(error, "the scene is NULL");
    }
    scene->last_draw = (twotri_stats){0};
    if (view->hook && view->hook->renderer != scene->renderer) {
        return FAIL_ARGUMENT(error, "the view's hook was made for another renderer");
    }
    if ((unsigned)scene->options.method > TWOTRI_METHOD_PAGES) {
        return FAIL_ARGUMENT(error, "the scene's options have %d, which is not a method", (int)scene->options.method);
    }
    if (!(scene->options.max_build_seconds >= 0)) {
        return FAIL_ARGUMENT(error, "the scene's max_build_seconds must be 0 or more");
    }
    return tti_view_check(view, error);
}

static struct frame frame_for(twotri_scene *scene, const twotri_view *view, struct box part) {
    return (struct frame){.cache = &scene->cache,
                          .packer = &scene->cache.packer,
                          .memory = &scene->memory,
                          .view = view,
                          .camera = view,
                          .part = part,
                          .method = scene->options.method,
                          .limit = NO_LIMIT};
}

static bool fits_a_texture(const twotri_renderer *renderer, struct box pixels) {
    return max64(box_width(pixels), box_height(pixels)) <= renderer->device.base.max_side;
}

bool tti_scene_draw_part(twotri_scene *scene, const twotri_view *view, struct box part, struct screen screen,
                         twotri_error *error) {
    twotri_renderer *renderer = scene->renderer;
    if (is_low_resolution(view) && !fits_a_texture(renderer, tti_low_resolution_pixels(view, part))) {
        struct box halves[2];
        box_halve(part, halves);
        return tti_scene_draw_part(scene, view, halves[0], screen, error) &&
               tti_scene_draw_part(scene, view, halves[1], screen, error);
    }
    struct frame frame = frame_for(scene, view, part);
    frame.preparing = screen.preparing;
    if (scene->options.max_build_seconds > 0 && !screen.framebuffer && !screen.preparing) {
        frame.limit.deadline = clock_seconds() + scene->options.max_build_seconds;
    }
    renderer->device.base.bytes_written = 0;
    twotri_stats *stats = &scene->last_draw;
    bool ok = tti_plan_frame(&frame, error);
    if (ok && !tti_play_draws(renderer, &scene->memory.list, view->hook, screen, &stats->draw_calls, error)) {
        tti_abandon_frame(&frame);
        ok = false;
    }
    stats->bytes_uploaded += renderer->device.base.bytes_written;
    stats->pixels_filled += frame.pixels_filled;
    stats->passes = ok ? frame.pass_count : 0;
    stats->incomplete = ok && (stats->incomplete || frame.limit.ran_out);
    scene->is_up_to_date = ok && !stats->incomplete && !screen.preparing;
    scene->drawn = revisions_of(scene->map);
    scene->drawn_sprites = frame.sprite_revisions;
    scene->drawn_time = tti_microseconds(view->time);
    return ok;
}

/// OpenGL ES always encodes into an sRGB buffer, unless an extension can switch that off.
static bool encodes_srgb_unasked(twotri_scene *scene, const twotri_view *view) {
    const twotri_renderer *renderer = scene->renderer;
    twotri_area viewport = {view->x, view->y, view->width, view->height};
    if (renderer->api.has_srgb_switch || view->framebuffer) {
        return !renderer->api.has_srgb_switch && view->framebuffer->srgb;
    }
    if (renderer->restores_state || memcmp(&viewport, &scene->last_screen.viewport, sizeof viewport) != 0) {
        scene->last_screen.viewport = viewport;
        scene->last_screen.srgb = tti_color_buffer(&renderer->api).srgb;
    }
    return scene->last_screen.srgb;
}

static bool warm_up(twotri_scene *scene, const twotri_view *view, struct screen screen, twotri_error *error) {
    twotri_renderer *renderer = scene->renderer;
    struct frame frame = frame_for(scene, view, (struct box){0});
    struct blank_textures blanks;
    screen.preparing = false; // These draws must reach the host's framebuffer. Their triangles have no area.
    bool ok = tti_blank_textures_create(&renderer->device.base, &blanks, error);
    twotri_hook *hook = NULL;
    do {
        ok = ok && (tti_list_warm_up(&frame, &blanks, hook ? TT_HOOKED : 0) || fail_memory(error)) &&
             tti_play_draws(renderer, &scene->memory.list, hook, screen, &scene->last_draw.draw_calls, error);
        hook = hook ? hook->next : renderer->first_hook;
    } while (hook);
    tti_blank_textures_release(&renderer->device.base, &blanks);
    return ok;
}

static bool draw_or_prepare(twotri_scene *scene, const twotri_view *view, bool preparing, twotri_error *error) {
    if (!tti_scene_begin(scene, view, error)) {
        return false;
    }
    if (!view->width || !view->height) {
        return true;
    }
    twotri_renderer *renderer = scene->renderer;
    if (!tti_renderer_enter(renderer, error)) {
        return false;
    }
    renderer->guard.framebuffer = view->framebuffer;
    struct screen screen = {.corner = {view->x, view->top_down ? view->y : view->y + view->height},
                            .top_down = view->top_down,
                            .decodes_srgb = encodes_srgb_unasked(scene, view),
                            .preparing = preparing};
    // While it prepares, each draw gets the very program that it asks for.
    bool was_prepared = renderer->prepared;
    renderer->prepared = was_prepared && !preparing;
    bool ok = tti_scene_draw_part(scene, view, (struct box){0, 0, view->width, view->height}, screen, error) &&
              (!preparing || warm_up(scene, view, screen, error));
    renderer->prepared = was_prepared || (preparing && ok);
    tti_guard_end(&renderer->guard);
    return ok;
}

bool twotri_scene_draw(twotri_scene *scene, const twotri_view *view, twotri_error *error) {
    return draw_or_prepare(scene, view_or_default(view), false, error);
}

bool twotri_scene_prepare(twotri_scene *scene, const twotri_view *view, twotri_error *error) {
    return draw_or_prepare(scene, view_or_default(view), true, error);
}

double twotri_scene_next_change(const twotri_scene *scene, const twotri_view *view) {
    view = view_or_default(view);
    struct revisions now = revisions_of(scene->map);
    uint64_t sprites = 0;
    for (size_t i = 0; view->sprites && i < view->sprites->queue.count; i++) {
        const twotri_image *image = view->sprites->queue.items[i].image;
        sprites += image ? image->revision : 0;
    }
    if (!scene->is_up_to_date || scene->drawn.map != now.map || scene->drawn.pixels != now.pixels ||
        scene->drawn_sprites < sprites) {
        return view->time;
    }
    int64_t next = tti_next_frame(&scene->cache, view, min64(scene->drawn_time, tti_microseconds(view->time)));
    if (next <= scene->drawn_time) {
        // The clock was set back past a frame.
        return view->time;
    }
    return next == NEVER ? INFINITY : (double)next / 1e6;
}

twotri_stats twotri_scene_stats(const twotri_scene *scene) {
    twotri_stats stats = scene->last_draw;
    stats.gpu_bytes = tti_cache_gpu_bytes(&scene->cache);
    stats.atlas_bytes = texture_bytes(&scene->renderer->atlas.texture);
    return stats;
}
