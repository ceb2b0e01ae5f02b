#include "pack/draws/object_draws.h"

#include "map/geometry/placement.h"
#include "map/objects/find.h"
#include "map/view/camera.h"
#include "map/view/view.h"
#include "pack/draws/sprite_draws.h"

/// The smooth filter reaches this many screen pixels past the viewport.
#define FILTER_REACH 4

struct box tti_pixels_in_view(const twotri_view *view, twotri_point shift) {
    twotri_point center = tti_view_center(view), span = tti_camera_span(view);
    struct box pixels = {floor64(center.x - shift.x - span.x), floor64(center.y - shift.y - span.y),
                         ceil64(center.x - shift.x + span.x), ceil64(center.y - shift.y + span.y)};
    return box_grown(pixels, ceil64(FILTER_REACH / tti_view_scale(view)));
}

static struct sprite_look look_of(const struct layer *layer, double opacity) {
    const double *tint = layer->style.total.color;
    return (struct sprite_look){.color = {tint[0], tint[1], tint[2], tint[3] * opacity},
                                .blend = layer->desc.blend,
                                .no_hook = layer->desc.no_hook,
                                .interpolate = layer->desc.image && layer->desc.interpolate,
                                .clipped = layer_has_clip(layer)};
}

static bool batch_image_layer(struct batch *batch, const struct layer *layer, twotri_point shift) {
    struct subimage image = tti_layer_subimage(layer);
    twotri_point corner = batch_point(batch, (twotri_point){0, 0}, shift);
    struct sprite_look look = look_of(layer, 1);
    return tti_batch_add(batch, &(struct sprite_picture){.frame = image, .size = image.source},
                         affine_moved(place_image(layer), corner.x, corner.y), &look);
}

static twotri_point anchor_of(const twotri_map *map, const twotri_object *object) {
    return tti_object_anchor(map, (twotri_point){object->x, object->y});
}

static bool add_object(struct batch *batch, const struct layer *layer, const twotri_object *object,
                       twotri_point shift) {
    const twotri_map *map = batch->frame->packer->map;
    struct sprite_picture picture;
    if (!tti_tile_picture(batch->frame->packer, object->tile, &picture)) {
        return true;
    }
    twotri_point anchor = batch_point(batch, anchor_of(map, object), shift);
    struct sprite_look look = look_of(layer, 1 - object->transparency);
    return tti_batch_add(batch, &picture,
                         affine_moved(tti_place_object(map, picture.tileset, picture.size, object), anchor.x, anchor.y),
                         &look);
}

bool tti_draw_objects(struct frame *frame, const struct layer *layer) {
    struct packer *packer = frame->packer;
    sort_list *objects = &frame->memory->object_order;
    twotri_point shift = frame_layer_shift(frame, layer);
    if (!tti_objects_in(packer->heap, packer->map, layer, tti_pixels_in_view(frame->view, shift), objects) ||
        (objects->count && tti_has_sprites_in(frame, layer) &&
         !tti_sort_objects_by_foot(packer->heap, packer->map, layer, objects))) {
        return out_of_memory(packer);
    }
    if (!objects->count && !layer->desc.image) {
        return true;
    }
    struct batch batch =
        tti_batch_begin(frame, (struct sampling){.projection = tti_project_pixels(frame->view, (twotri_point){0, 0})});
    bool ok = !layer->desc.image || batch_image_layer(&batch, layer, shift);
    for (size_t i = 0; ok && i < objects->count; i++) {
        ok = tti_batch_sprites_in(&batch, layer, objects->items[i].keys[0]) &&
             add_object(&batch, layer, layer_object(layer, objects->items[i].index), shift);
    }
    return ok && tti_batch_sprites_in(&batch, layer, INT64_MAX) && tti_batch_end(&batch);
}
