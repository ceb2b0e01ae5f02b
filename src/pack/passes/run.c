#include "pack/passes/run.h"

#include "map/view/view.h"

enum { MOST_LAYERS_IN_PASS = UINT16_MAX };

bool tti_layer_is_drawn(const twotri_view *view, const struct layer *layer) {
    return (layer->desc.kind == TWOTRI_TILE_LAYER || layer->desc.image || layer->objects.drawn_count) &&
           tti_view_shows(view, layer);
}

bool tti_layer_is_drawn_as_sprites(const struct layer *layer) {
    bool scaled = or_one(layer->desc.scale.x) != 1 || or_one(layer->desc.scale.y) != 1;
    return layer->desc.kind == TWOTRI_OBJECT_LAYER || (layer->desc.kind == TWOTRI_IMAGE_LAYER && scaled);
}

static bool same_point(twotri_point a, twotri_point b) {
    return a.x == b.x && a.y == b.y;
}

static twotri_point fraction_of(twotri_point point) {
    return (twotri_point){point.x - floor(point.x), point.y - floor(point.y)};
}

static bool move_together(const struct layer *a, const struct layer *b) {
    return same_point(a->style.total.lag, b->style.total.lag) &&
           (same_point(a->style.total.lag, (twotri_point){0, 0}) ||
            same_point(a->desc.parallax_origin, b->desc.parallax_origin));
}

/// A clip can be packed only if it keeps its place among the layer's pixels, and the picture need not repeat.
static bool can_pack_clip(const twotri_view *view, const struct layer *layer) {
    const twotri_point zero = {0, 0};
    return (view->no_parallax || same_point(layer->style.total.lag, zero)) &&
           same_point(fraction_of(layer->style.total.offset), zero) && !layer->desc.wrap_x && !layer->desc.wrap_y;
}

static bool clips_can_share(const twotri_view *view, const struct layer *a, const struct layer *b) {
    struct box first = layer_clip(a), second = layer_clip(b);
    return memcmp(&first, &second, sizeof first) == 0 || can_pack_clip(view, a);
}

/// Tile layers share a pass if both blend normally, and they move, wrap, are clipped and are hooked alike.
static bool can_share_pass(const twotri_view *view, const struct layer *a, const struct layer *b) {
    bool wraps = a->desc.wrap_x || a->desc.wrap_y;
    return a->desc.kind == TWOTRI_TILE_LAYER && b->desc.kind == TWOTRI_TILE_LAYER &&
           a->desc.blend == TWOTRI_BLEND_NORMAL && b->desc.blend == TWOTRI_BLEND_NORMAL &&
           a->desc.no_hook == b->desc.no_hook && clips_can_share(view, a, b) &&
           (view->no_parallax || move_together(a, b)) &&
           same_point(fraction_of(a->style.total.offset), fraction_of(b->style.total.offset)) &&
           a->desc.wrap_x == b->desc.wrap_x && a->desc.wrap_y == b->desc.wrap_y &&
           (!wraps || (a->grid.width == b->grid.width && a->grid.height == b->grid.height));
}

/// The rearmost layer, unless more than half have another offset. This is Boyer and Moore's vote.
static const struct layer *find_origin(const struct run *run) {
    const struct layer *leader = run->layers.items[0];
    size_t lead = 0, votes = 0;
    for (size_t i = 0; i < run->layers.count; i++) {
        leader = lead ? leader : run->layers.items[i];
        lead = same_point(leader->style.total.offset, run->layers.items[i]->style.total.offset) ? lead + 1 : lead - 1;
    }
    for (size_t i = 0; i < run->layers.count; i++) {
        votes += same_point(leader->style.total.offset, run->layers.items[i]->style.total.offset);
    }
    return 2 * votes > run->layers.count ? leader : run->layers.items[0];
}

bool tti_run_collect(struct heap *heap, struct run *run, const twotri_map *map, const twotri_view *view,
                     size_t *position) {
    const struct layer *first = map->layers.items[(*position)++];
    run->layers.count = 0;
    if (!ARRAY_PUSH(heap, run->layers, first)) {
        return false;
    }
    for (; *position < map->layers.count && run->layers.count < MOST_LAYERS_IN_PASS; ++*position) {
        const struct layer *layer = map->layers.items[*position];
        if (!tti_layer_is_drawn(view, layer)) {
            continue;
        }
        if (!can_share_pass(view, first, layer)) {
            break;
        }
        if (!ARRAY_PUSH(heap, run->layers, layer)) {
            return false;
        }
    }
    run->origin = find_origin(run);
    run->clips_on_screen = layer_has_clip(first) && !can_pack_clip(view, first);
    return true;
}

size_t tti_count_passes(const twotri_map *map, const twotri_view *view) {
    size_t count = 0;
    const struct layer *last = NULL;
    for (size_t position = 0; position < map->layers.count; position++) {
        const struct layer *layer = map->layers.items[position];
        if (tti_layer_is_drawn(view, layer)) {
            count += !tti_layer_is_drawn_as_sprites(layer) && !(last && can_share_pass(view, last, layer));
            last = layer;
        }
    }
    return count;
}
