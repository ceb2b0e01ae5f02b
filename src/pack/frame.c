// Sorting a view's layers into passes, and listing their steps.
#include "pack/frame.h"

#include "map/layers/layer_list.h"
#include "map/tiles/animation.h"
#include "map/view/view.h"
#include "pack/pieces.h"

enum { MOST_LAYERS_IN_PASS = UINT16_MAX };

static bool draws_something(const twotri_view *view, const struct layer *layer) {
    return (layer->desc.kind == TWOTRI_TILE_LAYER || layer->desc.image || layer->objects.drawn_count) &&
           tti_view_shows(view, layer);
}

static bool is_drawn_as_sprites(const struct layer *layer) {
    bool scaled = or_one(layer->desc.scale.x) != 1 || or_one(layer->desc.scale.y) != 1;
    return layer->desc.kind == TWOTRI_OBJECT_LAYER || (layer->desc.kind == TWOTRI_IMAGE_LAYER && scaled);
}

static bool same_fraction(double a, double b) {
    return a - floor(a) == b - floor(b);
}

/// Stacks can say anything but that two layers move apart or blend differently.
static bool can_share_pass(const twotri_view *view, const struct layer *a, const struct layer *b) {
    bool wraps = a->desc.wrap_x || a->desc.wrap_y;
    return a->desc.kind == TWOTRI_TILE_LAYER && b->desc.kind == TWOTRI_TILE_LAYER &&
           a->desc.blend == TWOTRI_BLEND_NORMAL && b->desc.blend == TWOTRI_BLEND_NORMAL &&
           (view->no_parallax || (a->style.lag.x == b->style.lag.x && a->style.lag.y == b->style.lag.y)) &&
           same_fraction(a->style.offset.x, b->style.offset.x) && same_fraction(a->style.offset.y, b->style.offset.y) &&
           a->desc.wrap_x == b->desc.wrap_x && a->desc.wrap_y == b->desc.wrap_y &&
           (!wraps || (a->grid.width == b->grid.width && a->grid.height == b->grid.height));
}

/// Puts the layers of the pass that starts at `*position` in `frame->run`, and moves past them.
static bool collect_run(struct frame *frame, size_t *position) {
    const twotri_map *map = frame->cache.packer.map;
    const struct layer *first = map->layers.items[*position];
    frame->run.count = 0;
    for (; *position < map->layers.count && frame->run.count < MOST_LAYERS_IN_PASS; ++*position) {
        const struct layer *layer = map->layers.items[*position];
        if (!draws_something(frame->view, layer)) {
            continue;
        }
        if (layer != first && !can_share_pass(frame->view, first, layer)) {
            break;
        }
        struct pass_layer entry = {.layer = layer,
                                   .id = layer->id,
                                   .offset = {floor64(layer->style.offset.x) - floor64(first->style.offset.x),
                                              floor64(layer->style.offset.y) - floor64(first->style.offset.y)}};
        if (!ARRAY_PUSH(frame->cache.packer.heap, frame->run, entry)) {
            return false;
        }
    }
    return true;
}

static size_t count_passes(const twotri_map *map, const twotri_view *view) {
    size_t count = 0;
    const struct layer *last = NULL;
    for (size_t position = 0; position < map->layers.count; position++) {
        const struct layer *layer = map->layers.items[position];
        if (draws_something(view, layer)) {
            count += !is_drawn_as_sprites(layer) && !(last && can_share_pass(view, last, layer));
            last = layer;
        }
    }
    return count;
}

static bool add_pass(struct frame *frame, size_t *position, twotri_error *error) {
    struct packer *packer = &frame->cache.packer;
    if (!collect_run(frame, position)) {
        return fail_memory(error);
    }
    struct pass *pass = tti_cache_pass(&frame->cache, frame->run.items, frame->run.count, frame->time, error);
    if (!pass) {
        return false;
    }
    twotri_point shift = tti_layer_shift(packer->map, frame->run.items[0].layer, frame->view);
    struct job job = tti_choose_job(frame, pass, shift);
    bool reads_table = pass->palette.animated.count || (pass->styled && pass->form.lookup != TT_LOOKUP_PLAIN);
    return tti_frame_add_job(frame, &job, error) && tti_frame_add_sprites_in(frame, pass, shift, error) &&
           tti_upload_nodes(packer, pass, error) &&
           (!reads_table || tti_table_flush(packer->device, &pass->table, error));
}

static bool add_layers(struct frame *frame, twotri_error *error) {
    const twotri_map *map = frame->cache.packer.map;
    bool ok = true;
    for (size_t position = 0; ok && position < map->layers.count;) {
        const struct layer *layer = map->layers.items[position];
        if (!draws_something(frame->view, layer)) {
            position++;
        } else if (is_drawn_as_sprites(layer)) {
            ok = tti_frame_add_sprites_behind(frame, layer, error) && tti_frame_add_objects(frame, layer, error);
            position++;
        } else {
            ok = tti_frame_add_sprites_behind(frame, layer, error) && add_pass(frame, &position, error);
        }
    }
    return ok && tti_frame_add_sprites_behind(frame, NULL, error);
}

static bool check_layers(const twotri_map *map, const twotri_view *view, twotri_error *error) {
    for (size_t i = 0; view->layers && i < view->layer_count; i++) {
        if (!tti_layer_need_any(map, view->layers[i], error)) {
            return false;
        }
    }
    return true;
}

static bool plan(struct frame *frame, twotri_error *error) {
    struct cache *cache = &frame->cache;
    frame->steps.count = frame->sprite_count = frame->next_sprite = 0;
    return tti_cache_begin(cache, error) && add_layers(frame, error) && tti_atlas_flush(cache->packer.atlas, error) &&
           tti_table_flush(cache->packer.device, &cache->sprites, error) && tti_cache_make_room(cache, 0, error);
}

bool tti_frame_plan(struct frame *frame, const twotri_view *view, struct box part, struct xy target_offset,
                    twotri_error *error) {
    const twotri_map *map = frame->cache.packer.map;
    frame->view = view;
    frame->time = tti_microseconds(view->time);
    frame->part = part;
    frame->target_offset = target_offset;
    frame->pass_count = count_passes(map, view);
    if (!check_layers(map, view, error) || !tti_frame_sort_sprites(frame, error)) {
        return false;
    }
    twotri_error fault = {0};
    bool had_data = tti_cache_gpu_bytes(&frame->cache) != 0;
    bool ok = plan(frame, &fault);
    if (!ok && fault.code == TWOTRI_ERROR_LIMIT) {
        // Windows and stores that earlier views made large may be all that is in the way.
        tti_cache_clear(&frame->cache);
        ok = had_data && plan(frame, &fault);
    }
    if (!ok && fault.code == TWOTRI_ERROR_LIMIT) {
        tti_cache_clear(&frame->cache);
    }
    return ok || FAIL(error, fault.code, "%s", fault.message);
}

void tti_frame_free(struct frame *frame) {
    struct heap *heap = frame->cache.packer.heap;
    tti_cache_free(&frame->cache);
    heap_free(heap, frame->steps.items);
    heap_free(heap, frame->run.items);
    heap_free(heap, frame->sprite_order.items);
    heap_free(heap, frame->object_order.items);
}
