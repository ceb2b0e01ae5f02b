#include "pack/draws/sprite_draws.h"

#include "map/layers/layer_list.h"
#include "map/sprites/foot.h"
#include "map/sprites/sprites.h"
#include "map/view/view.h"
#include "pack/draws/batch.h"
#include "pack/draws/lookup.h"
#include "pack/draws/smooth.h"

/// The first keys of sprites that have no layer.
#define ON_TOP (INT64_MAX - 1)
#define ON_SCREEN INT64_MAX

/// A sprite's first key: twice its layer's position, and 1 more if it is above the layer.
static int64_t key_of_layer(const struct layer *layer) {
    return 2 * (int64_t)layer->position;
}

bool tti_sort_sprites(struct frame *frame) {
    const twotri_sprites *sprites = frame->view->sprites;
    struct packer *packer = frame->packer;
    sort_list *order = &frame->memory->sprite_order;
    order->count = 0;
    if (sprites && sprites->map != packer->map) {
        return FAIL_ARGUMENT(packer->error, "the view's sprites were made for another map");
    }
    for (size_t i = 0; sprites && i < sprites->queue.count; i++) {
        const twotri_sprite *sprite = &sprites->queue.items[i];
        if (!tti_sprite_check_layer(packer->map, sprite, packer->error)) {
            return false;
        }
        frame->sprite_revisions += sprite->image ? sprite->image->revision : 0;
        const struct layer *layer = sprite_has_layer(sprite) ? tti_layer_find(packer->map, sprite->layer) : NULL;
        struct sort_item item = {{sprite->place == TWOTRI_SPRITE_ON_TOP ? ON_TOP : ON_SCREEN}, i};
        if (layer && sprite->place == TWOTRI_SPRITE_ABOVE_LAYER) {
            item = (struct sort_item){{key_of_layer(layer) + 1, INT64_MAX}, i};
        } else if (layer) {
            double depth = sprite_depth(packer->map, sprite_ground(frame->view, sprite), sprite);
            int64_t key = key_of_layer(layer) + (sprite->place != TWOTRI_SPRITE_IN_LAYER);
            item = (struct sort_item){{key, sort_key(depth), sort_key(sprite->z)}, i};
        }
        if ((!layer || tti_view_shows(frame->view, layer)) && !ARRAY_PUSH(packer->heap, *order, item)) {
            return out_of_memory(packer);
        }
    }
    return tti_sort(packer->heap, order) || out_of_memory(packer);
}

/// Moves `*rank` on to that of the last shown layer that is not in front of the key.
static void find_rank(const struct pass *pass, int64_t key, size_t *rank) {
    for (size_t next = *rank + 1; next < pass->layers.count; next++) {
        const struct layer *layer = pass->layers.items[next].layer;
        if (layer && key_of_layer(layer) > key) {
            return;
        }
        *rank = layer ? next : *rank;
    }
}

/// Where the sprite comes among the pass's tiles. `ground` counts from the projection's origin.
static struct words order_in_pass(const twotri_map *map, size_t rank, bool above, twotri_point ground,
                                  const twotri_sprite *sprite) {
    const double farthest = 1 << 30;
    double depth = fmax(-farthest, fmin(sprite_depth(map, ground, sprite), farthest));
    // Tiles have whole depths, so a sprite between two is in front of every tile at the lower, whatever its z.
    int64_t z = depth == floor(depth) ? floor64(sprite->z) : INT32_MAX;
    return whole_words(2 * (int64_t)rank + above, floor64(depth), z, 0);
}

/// False for a tile that the map no longer has.
static bool find_picture(const struct packer *packer, const twotri_sprite *sprite, struct sprite_picture *picture) {
    *picture = (struct sprite_picture){.frame = {sprite->image, sprite->source}, .own_texture = sprite->texture};
    if (!tile_is_empty(sprite->tile)) {
        return tti_tile_picture(packer, sprite->tile, picture);
    }
    if (sprite->image && !(sprite->source.width && sprite->source.height)) {
        tti_image_check_source(sprite->image, &picture->frame.source, NULL);
    }
    picture->size = picture->frame.source;
    return true;
}

static bool add_shape(struct batch *batch, const twotri_sprite *shape, struct affine placement,
                      const struct sprite_look *look) {
    const struct frame *frame = batch->frame;
    double width = shape->line_width * or_one(frame->camera->pixel_ratio);
    if (width > 0 && frame->view != frame->camera) {
        width = fmax(width / tti_view_scale(frame->camera), 1); // Thinner lines would break up at low resolution.
    }
    return tti_batch_add_shape(batch, shape, placement, width, look);
}

/// `origin` is the shift that the batch's projection already has.
static bool add_sprite(struct batch *batch, const struct sort_item *item, size_t rank, twotri_point origin) {
    const twotri_view *view = batch->frame->view;
    const twotri_map *map = batch->frame->packer->map;
    const twotri_sprite *sprite = &view->sprites->queue.items[item->index];
    struct sprite_picture picture;
    if (!find_picture(batch->frame->packer, sprite, &picture)) {
        return true;
    }
    const struct layer *layer = sprite_has_layer(sprite) ? map->layers.items[item->keys[0] / 2] : NULL;
    twotri_point shift = layer ? frame_layer_shift(batch->frame, layer) : (twotri_point){0, 0};
    twotri_point ground =
        batch_point(batch, sprite_ground(view, sprite), (twotri_point){shift.x - origin.x, shift.y - origin.y});
    bool on_screen = sprite->place == TWOTRI_SPRITE_ON_SCREEN;
    double lift = sprite_lift(map, view, sprite);
    struct affine placement = affine_moved(tti_place_sprite(sprite, picture.size), ground.x, ground.y - lift);
    if (on_screen) {
        placement = affine_then(placement, affine_scaling(or_one(view->pixel_ratio), or_one(view->pixel_ratio)));
    }
    twotri_color tint = sprite->has_tint ? sprite->tint : word_to_tint(0);
    const double byte = 1.0 / UINT8_MAX;
    struct sprite_look look = {
        .color = {tint.r * byte, tint.g * byte, tint.b * byte, tint.a * byte * (1 - sprite->transparency)},
        .flash = sprite->flash,
        .blend = sprite->blend,
        .no_hook = sprite->no_hook || on_screen};
    if (batch->sampling.packed) {
        // An object layer that draws nothing lies inside the pass, but has no rank.
        bool above = item->keys[0] % 2 || !layer || layer->desc.kind != TWOTRI_TILE_LAYER;
        look.order = order_in_pass(map, rank, above, ground, sprite);
    }
    return sprite->point_count ? add_shape(batch, sprite, placement, &look)
                               : tti_batch_add(batch, &picture, placement, &look);
}

static bool has_sprite_up_to(const struct frame *frame, int64_t key) {
    const sort_list *order = &frame->memory->sprite_order;
    return frame->next_sprite < order->count && order->items[frame->next_sprite].keys[0] <= key;
}

static bool draw_sprites_up_to(struct batch *batch, int64_t key, twotri_point origin) {
    struct frame *frame = batch->frame;
    size_t rank = 0;
    while (has_sprite_up_to(frame, key)) {
        const struct sort_item *item = &frame->memory->sprite_order.items[frame->next_sprite++];
        if (batch->sampling.packed) {
            find_rank(&batch->sampling.packed->pass, item->keys[0], &rank);
        }
        if (!add_sprite(batch, item, rank, origin)) {
            return false;
        }
    }
    return tti_batch_end(batch);
}

bool tti_draw_sprites_in(struct frame *frame, struct packed_pass *packed, twotri_point shift) {
    const struct run *run = &frame->memory->run;
    int64_t last = key_of_layer(run->layers.items[run->layers.count - 1]);
    if (!has_sprite_up_to(frame, last)) {
        return true;
    }
    struct sampling stacks = tti_stacks_sampling(frame->view, packed, shift);
    if (frame->view->filter == TWOTRI_FILTER_SMOOTH && !tti_can_average_stacks(frame, &stacks)) {
        return true; // They are drawn in front of the pass.
    }
    struct batch batch = tti_batch_begin(frame, stacks);
    return draw_sprites_up_to(&batch, last, shift);
}

bool tti_has_sprites_in(const struct frame *frame, const struct layer *layer) {
    return has_sprite_up_to(frame, key_of_layer(layer));
}

bool tti_batch_sprites_in(struct batch *batch, const struct layer *layer, int64_t depth_key) {
    struct frame *frame = batch->frame;
    const struct sort_item *items = frame->memory->sprite_order.items;
    bool ok = true;
    while (ok && tti_has_sprites_in(frame, layer) && items[frame->next_sprite].keys[1] < depth_key) {
        ok = add_sprite(batch, &items[frame->next_sprite++], 0, (twotri_point){0, 0});
    }
    return ok;
}

static bool draw_uncovered(struct frame *frame, int64_t last) {
    const twotri_point no_shift = {0, 0};
    if (!has_sprite_up_to(frame, last)) {
        return true;
    }
    struct projection projection = last == ON_SCREEN ? tti_project_screen() : tti_project_pixels(frame->view, no_shift);
    struct batch batch = tti_batch_begin(frame, (struct sampling){.projection = projection});
    return draw_sprites_up_to(&batch, last, no_shift);
}

bool tti_draw_sprites_behind(struct frame *frame, const struct layer *layer) {
    return draw_uncovered(frame, layer ? key_of_layer(layer) - 1 : ON_TOP);
}

bool tti_draw_sprites_on_screen(struct frame *frame) {
    return draw_uncovered(frame, ON_SCREEN);
}
