#include "pack/draws/plan.h"

#include "map/layers/bounds.h"
#include "map/layers/layer_list.h"
#include "map/tiles/animation.h"
#include "map/view/view.h"
#include "pack/draws/low_resolution.h"
#include "pack/draws/object_draws.h"
#include "pack/draws/pass_draws.h"
#include "pack/draws/sprite_draws.h"

/// With more passes than this, as in a world of levels, most are likely to be far from the view.
enum { FEW_PASSES = 16 };

/// Tells views apart that sort the layers into other passes.
static uint64_t key_of_view(const twotri_view *view) {
    uint64_t key = hash_xy((struct xy){view->no_parallax, view->layers != NULL});
    for (size_t i = 0; view->layers && i < view->layer_count; i++) {
        key = hash_xy((struct xy){(int64_t)key, view->layers[i]});
    }
    return key;
}

static bool run_is_in_view(const struct frame *frame, const struct run *run) {
    const twotri_map *map = frame->packer->map;
    for (size_t i = 0; i < run->layers.count; i++) {
        const struct layer *layer = run->layers.items[i];
        struct box in_view = tti_pixels_in_view(frame->view, frame_layer_shift(frame, layer));
        if (!box_is_empty(box_intersection(tti_layer_bounds(map, layer), in_view))) {
            return true;
        }
    }
    return false;
}

/// Takes the layer's clip, if there is a layer and it has one. False if all of that is out of view.
static bool set_clip(struct frame *frame, const struct layer *layer) {
    frame->has_clip = layer && layer_has_clip(layer);
    if (frame->has_clip) {
        frame->clip = tti_clip(frame->view, layer_clip(layer));
    }
    return !frame->has_clip || !box_is_empty(frame->clip.area);
}

static bool draw_run(struct frame *frame, size_t *position, uint64_t view_key) {
    struct packer *packer = frame->packer;
    struct run *run = &frame->memory->run;
    if (!tti_run_collect(packer->heap, run, packer->map, frame->view, position)) {
        return out_of_memory(packer);
    }
    if (frame->pass_count > FEW_PASSES && !run_is_in_view(frame, run)) {
        return true;
    }
    if (!set_clip(frame, run->clips_on_screen ? run->origin : NULL)) {
        return true;
    }
    struct packed_pass *packed = tti_cache_pass(frame->cache, run, view_key);
    twotri_point shift = frame_layer_shift(frame, run->origin);
    return packed && tti_draw_pass(frame, packed, shift) && tti_draw_sprites_in(frame, packed, shift);
}

static bool draw_layers(struct frame *frame, uint64_t view_key) {
    const twotri_map *map = frame->packer->map;
    bool ok = true;
    for (size_t position = 0; ok && position < map->layers.count;) {
        const struct layer *layer = map->layers.items[position];
        if (!tti_layer_is_drawn(frame->view, layer)) {
            position++;
        } else if (tti_layer_is_drawn_as_sprites(layer)) {
            ok = tti_draw_sprites_behind(frame, layer) && (!set_clip(frame, layer) || tti_draw_objects(frame, layer));
            position++;
        } else {
            ok = tti_draw_sprites_behind(frame, layer) && draw_run(frame, &position, view_key);
        }
    }
    return ok && tti_draw_sprites_behind(frame, NULL);
}

static bool draw_map(struct frame *frame, uint64_t view_key) {
    if (!is_low_resolution(frame->view)) {
        return draw_layers(frame, view_key);
    }
    twotri_view small;
    struct box part = frame->part;
    bool ok = tti_low_resolution_begin(frame, &small) && draw_layers(frame, view_key);
    frame->view = frame->camera;
    frame->part = part;
    return ok && tti_low_resolution_show(frame);
}

static bool upload_sprites(struct frame *frame, uint64_t view_key) {
    struct draw_list *list = &frame->memory->list;
    if (!list->sprite_texels.count) {
        return true;
    }
    uint64_t key = view_key ^ hash_xy((struct xy){frame->view->x, frame->view->y});
    const struct texture *texture =
        tti_sprite_texture(frame->packer, &frame->cache->sprite_tables, list->sprite_texels.items,
                           list->sprite_texels.count, key, frame->cache->draw);
    for (size_t i = 0; i < list->draws.count; i++) {
        struct draw *draw = &list->draws.items[i];
        draw->textures[UNIT_SPRITES] = program_draws_sprites(draw->program.kind) ? texture : NULL;
    }
    return texture != NULL;
}

/// Enough for most views, so that a camera that moves on allocates nothing.
static bool make_room_for_rectangles(struct frame *frame) {
    struct heap *heap = frame->packer->heap;
    return (ARRAY_RESERVE(heap, frame->memory->boxes, TT_MOST_RECTANGLES) &&
            ARRAY_RESERVE(heap, frame->memory->list.rectangles, 2 * (size_t)TT_MOST_RECTANGLES) &&
            ARRAY_RESERVE(heap, frame->memory->list.draws, 8)) ||
           out_of_memory(frame->packer);
}

static bool try_to_plan(struct frame *frame, twotri_error *error) {
    struct draw_list *list = &frame->memory->list;
    uint64_t view_key = key_of_view(frame->view);
    list->draws.count = list->rectangles.count = list->sprite_texels.count = 0;
    list->low_resolution.texture = NULL;
    frame->next_sprite = frame->pixels_filled = 0;
    tti_atlas_begin(frame->packer->atlas);
    tti_cache_begin(frame->cache, tti_microseconds(frame->view->time), error);
    if (make_room_for_rectangles(frame) && draw_map(frame, view_key) && tti_draw_sprites_on_screen(frame) &&
        upload_sprites(frame, view_key) && tti_cache_make_room(frame->cache, 0) &&
        tti_atlas_upload(frame->packer->atlas, error)) {
        return true;
    }
    tti_abandon_frame(frame);
    return false;
}

static bool check_layers(const twotri_map *map, const twotri_view *view, twotri_error *error) {
    for (size_t i = 0; view->layers && i < view->layer_count; i++) {
        if (!tti_layer_need_any(map, view->layers[i], error)) {
            return false;
        }
    }
    return true;
}

bool tti_plan_frame(struct frame *frame, twotri_error *error) {
    frame->packer->error = error;
    frame->pass_count = tti_count_passes(frame->packer->map, frame->view);
    if (!check_layers(frame->packer->map, frame->view, error) || !tti_sort_sprites(frame)) {
        return false;
    }
    twotri_error fault = {0};
    bool ok = try_to_plan(frame, &fault);
    if (!ok && fault.code == TWOTRI_ERROR_LIMIT) {
        // What earlier views made large, or pages that the nearest filter can do without, may be all that is in the
        // way.
        frame->method = TWOTRI_METHOD_LOOKUP;
        ok = try_to_plan(frame, &fault);
    }
    frame->packer->error = NULL;
    return ok || FAIL(error, fault.code, "%s", fault.message);
}

void tti_abandon_frame(struct frame *frame) {
    tti_cache_clear(frame->cache);
    tti_atlas_cancel(frame->packer->atlas);
}

void tti_frame_memory_free(struct heap *heap, struct frame_memory *memory) {
    heap_free(heap, memory->list.draws.items);
    heap_free(heap, memory->list.rectangles.items);
    heap_free(heap, memory->list.sprite_texels.items);
    heap_free(heap, (void *)memory->run.layers.items);
    heap_free(heap, memory->boxes.items);
    heap_free(heap, memory->sprites.items);
    heap_free(heap, memory->sprite_order.items);
    heap_free(heap, memory->object_order.items);
    tti_shape_scan_free(heap, &memory->shape);
}
