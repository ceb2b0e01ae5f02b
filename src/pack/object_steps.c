// Tile objects and scaled images, which are drawn as sprites.
#include "map/geometry/placement.h"
#include "map/objects/find.h"
#include "map/view/camera.h"
#include "map/view/view.h"
#include "pack/batch.h"

static struct batch_sprite sprite_of_layer(const struct layer *layer) {
    struct batch_sprite sprite = {0};
    memcpy(sprite.color, layer->style.color, sizeof sprite.color);
    return sprite;
}

static bool add_image(struct batch *batch, const struct layer *layer, twotri_point shift, twotri_error *error) {
    struct batch_sprite sprite = sprite_of_layer(layer);
    twotri_point corner = batch_point(batch, (twotri_point){0, 0}, shift);
    sprite.subimage = tti_layer_subimage(layer);
    sprite.placement =
        affine_moved(affine_scaling(or_one(layer->desc.scale.x), or_one(layer->desc.scale.y)), corner.x, corner.y);
    return tti_batch_add(batch, &sprite, error);
}

static bool add_object(struct batch *batch, const struct layer *layer, const twotri_object *object, twotri_point shift,
                       twotri_error *error) {
    const twotri_map *map = batch->frame->cache.packer.map;
    struct batch_sprite sprite = sprite_of_layer(layer);
    twotri_area size = {0};
    const twotri_tileset *tileset = tti_batch_tile(batch, object->tile, &sprite.subimage, &size);
    if (!tileset) {
        return true;
    }
    twotri_point anchor = batch_point(batch, tti_object_anchor(map, (twotri_point){object->x, object->y}), shift);
    struct affine placement = place_frame(tti_place_object(map, tileset, size, object), size, sprite.subimage.source);
    sprite.placement = affine_moved(placement, anchor.x, anchor.y);
    sprite.color[3] *= 1 - object->transparency;
    return tti_batch_add(batch, &sprite, error);
}

static bool sort_objects(struct frame *frame, const struct layer *layer, twotri_point shift) {
    twotri_point center = tti_view_center(frame->view), span = tti_camera_span(frame->view);
    struct box pixels = {floor64(center.x - shift.x - span.x), floor64(center.y - shift.y - span.y),
                         ceil64(center.x - shift.x + span.x), ceil64(center.y - shift.y + span.y)};
    return tti_objects_in(frame->cache.packer.heap, frame->cache.packer.map, layer,
                          box_grown(pixels, ceil64(4 / tti_view_scale(frame->view))), &frame->object_order);
}

bool tti_frame_add_objects(struct frame *frame, const struct layer *layer, twotri_error *error) {
    twotri_point shift = tti_layer_shift(frame->cache.packer.map, layer, frame->view);
    struct batch batch = tti_batch_begin_plain(frame, project_pixels(frame->view, (twotri_point){0, 0}));
    batch.job.step.blend = layer->desc.blend;
    bool ok = (sort_objects(frame, layer, shift) || fail_memory(error)) &&
              (!layer->desc.image || add_image(&batch, layer, shift, error));
    for (size_t i = 0; ok && i < frame->object_order.count; i++) {
        ok = add_object(&batch, layer, layer_object(layer, frame->object_order.items[i].index), shift, error);
    }
    return ok && tti_batch_end(&batch, error);
}
