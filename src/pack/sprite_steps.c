// The view's sprites, in their order among the layers.
#include "map/geometry/placement.h"
#include "map/layers/layer_list.h"
#include "map/sprites/sprites.h"
#include "map/view/view.h"
#include "pack/batch.h"
#include "pack/depth.h"

/// A sprite's first key: twice its layer's position, and 1 more if it is above the layer.
#define ON_TOP (INT64_MAX - 1)
#define ON_SCREEN INT64_MAX

static int64_t key_of_layer(const struct layer *layer) {
    return 2 * (int64_t)layer->position;
}

static twotri_point ground_of(const twotri_view *view, const twotri_sprite *sprite) {
    bool snaps = view->snap && sprite->place != TWOTRI_SPRITE_ON_SCREEN;
    return snaps ? (twotri_point){round_half_up(sprite->x), round_half_up(sprite->y)}
                 : (twotri_point){sprite->x, sprite->y};
}

static double depth_of(const twotri_map *map, twotri_point ground, const twotri_sprite *sprite) {
    struct xy axis = depth_axis(&map->grid);
    return ground.x * (double)axis.x + (ground.y + sprite->foot_offset) * (double)axis.y;
}

bool tti_frame_sort_sprites(struct frame *frame, twotri_error *error) {
    const twotri_sprites *sprites = frame->view->sprites;
    const twotri_map *map = frame->cache.packer.map;
    frame->sprite_order.count = 0;
    if (sprites && sprites->map != map) {
        return FAIL_ARGUMENT(error, "the view's sprites were made for another map");
    }
    for (size_t i = 0; sprites && i < sprites->queue.count; i++) {
        const twotri_sprite *sprite = &sprites->queue.items[i];
        if (!tti_sprite_check_layer(map, sprite, error)) {
            return false;
        }
        const struct layer *layer = sprite_has_layer(sprite) ? tti_layer_find(map, sprite->layer) : NULL;
        struct sort_item item = {{sprite->place == TWOTRI_SPRITE_ON_TOP ? ON_TOP : ON_SCREEN}, i};
        if (layer && sprite->place == TWOTRI_SPRITE_IN_LAYER) {
            double depth = depth_of(map, ground_of(frame->view, sprite), sprite);
            item = (struct sort_item){{key_of_layer(layer), sort_key(depth), sort_key(sprite->z)}, i};
        } else if (layer) {
            item.keys[0] = key_of_layer(layer) + 1;
        }
        if ((!layer || tti_view_shows(frame->view, layer)) &&
            !ARRAY_PUSH(frame->cache.packer.heap, frame->sprite_order, item)) {
            return fail_memory(error);
        }
    }
    return tti_sort(frame->cache.packer.heap, &frame->sprite_order) || fail_memory(error);
}

/// Where the sprite comes among the pass's tiles. `ground` counts from the projection's origin.
static struct words order_in_pass(const twotri_map *map, const struct pass *pass, int64_t key, twotri_point ground,
                                  const twotri_sprite *sprite) {
    size_t rank = 0;
    while (rank + 1 < pass->layers.count && key_of_layer(pass->layers.items[rank + 1].layer) <= key) {
        rank++;
    }
    const double farthest = 1 << 30;
    double depth = fmax(-farthest, fmin(depth_of(map, ground, sprite), farthest));
    // Tiles have whole depths, so a sprite between two is in front of the whole of the nearer one's column.
    int64_t z = depth == floor(depth) ? floor64(sprite->z) : INT32_MAX;
    return whole_words(2 * (int64_t)rank + key % 2, floor64(depth), z, 0);
}

/// `origin` is the shift that the batch's projection already has.
static bool add_sprite(struct batch *batch, const struct sort_item *item, twotri_point origin, twotri_error *error) {
    const twotri_view *view = batch->frame->view;
    const twotri_map *map = batch->frame->cache.packer.map;
    const twotri_sprite *sprite = &view->sprites->queue.items[item->index];
    twotri_color tint = sprite->has_tint ? sprite->tint : word_to_tint(0);
    struct batch_sprite drawn = {
        .subimage = {sprite->image, sprite->source},
        .color = {tint.r / 255.0, tint.g / 255.0, tint.b / 255.0, tint.a / 255.0 * (1 - sprite->transparency)}};
    twotri_area size = {0};
    if (sprite->image) {
        tti_image_check_source(sprite->image, &drawn.subimage.source, NULL);
        size = drawn.subimage.source;
    } else if (!tti_batch_tile(batch, sprite->tile, &drawn.subimage, &size)) {
        return true;
    }
    const struct layer *layer = sprite_has_layer(sprite) ? map->layers.items[item->keys[0] / 2] : NULL;
    twotri_point shift = tti_layer_shift(map, layer, view);
    twotri_point ground =
        batch_point(batch, ground_of(view, sprite), (twotri_point){shift.x - origin.x, shift.y - origin.y});
    double lift = sprite->place == TWOTRI_SPRITE_ON_SCREEN ? 0 : sprite->z * map->desc.elevation_step;
    lift = view->snap ? -round_half_up(-lift) : lift;
    drawn.placement = affine_moved(place_frame(tti_place_sprite(sprite, size), size, drawn.subimage.source), ground.x,
                                   ground.y - lift);
    if (sprite->place == TWOTRI_SPRITE_ON_SCREEN) {
        drawn.placement =
            affine_then(drawn.placement, affine_scaling(or_one(view->pixel_ratio), or_one(view->pixel_ratio)));
    }
    if (batch->job.pass) {
        drawn.order = order_in_pass(map, batch->job.pass, item->keys[0], ground, sprite);
    }
    return tti_batch_add(batch, &drawn, error);
}

static bool has_sprite_up_to(const struct frame *frame, int64_t key) {
    return frame->next_sprite < frame->sprite_order.count &&
           frame->sprite_order.items[frame->next_sprite].keys[0] <= key;
}

static bool add_sprites_up_to(struct batch *batch, int64_t key, twotri_point origin, twotri_error *error) {
    struct frame *frame = batch->frame;
    while (has_sprite_up_to(frame, key)) {
        if (!add_sprite(batch, &frame->sprite_order.items[frame->next_sprite++], origin, error)) {
            return false;
        }
    }
    return tti_batch_end(batch, error);
}

bool tti_frame_add_sprites_in(struct frame *frame, struct pass *pass, twotri_point shift, twotri_error *error) {
    int64_t last = key_of_layer(pass->layers.items[pass->layers.count - 1].layer);
    if (!has_sprite_up_to(frame, last)) {
        return true;
    }
    struct job job = tti_lookup_job(frame, pass, shift);
    if (frame->view->filter == TWOTRI_FILTER_SMOOTH) {
        if (!tti_lookup_is_affordable(frame, &job)) {
            return true; // They are drawn in front of the pass.
        }
        job.margin = ceil64(0.5 / tti_view_scale(frame->view)) + 1;
    }
    struct batch batch = tti_batch_begin(frame, job);
    return add_sprites_up_to(&batch, last, shift, error);
}

bool tti_frame_add_sprites_behind(struct frame *frame, const struct layer *layer, twotri_error *error) {
    const twotri_point no_shift = {0, 0};
    int64_t last = layer ? key_of_layer(layer) - 1 : ON_TOP;
    if (has_sprite_up_to(frame, last)) {
        struct batch batch = tti_batch_begin_plain(frame, project_pixels(frame->view, no_shift));
        if (!add_sprites_up_to(&batch, last, no_shift, error)) {
            return false;
        }
    }
    if (layer || !has_sprite_up_to(frame, ON_SCREEN)) {
        return true;
    }
    struct batch batch = tti_batch_begin_plain(frame, tti_project_screen());
    batch.job.step.variant.hooked = false;
    return add_sprites_up_to(&batch, ON_SCREEN, no_shift, error);
}
