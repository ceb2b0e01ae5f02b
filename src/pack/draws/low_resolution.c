#include "pack/draws/low_resolution.h"

#include "map/view/camera.h"
#include "pack/draws/batch.h"

/// In map pixels: as far as the smooth filter reads.
enum { MARGIN = 1 };

struct box tti_low_resolution_pixels(const twotri_view *view, struct box part) {
    struct projection projection = tti_project_pixels(view, (twotri_point){0, 0});
    return box_grown(projected_box(&projection, part), MARGIN);
}

bool tti_low_resolution_begin(struct frame *frame, twotri_view *small) {
    const twotri_view *camera = frame->camera;
    // A whole centre and even sides put its pixels on the map's.
    twotri_point center = tti_view_center(camera), span = tti_camera_span(camera);
    struct xy middle = {floor64(center.x), floor64(center.y)};
    struct xy half = {ceil64(span.x) + MARGIN + 1, ceil64(span.y) + MARGIN + 1};
    *small = *camera;
    small->width = (int32_t)(2 * half.x);
    small->height = (int32_t)(2 * half.y);
    small->center_x = (double)middle.x;
    small->center_y = (double)middle.y;
    small->zoom = small->pixel_ratio = 1;
    small->rotation = 0;
    small->filter = TWOTRI_FILTER_NEAREST;
    small->top_down = true;
    frame->view = small;
    frame->part = box_moved(tti_low_resolution_pixels(camera, frame->part), half.x - middle.x, half.y - middle.y);

    struct draw_list *list = &frame->memory->list;
    list->low_resolution.part = frame->part;
    list->low_resolution.texture = tti_cache_picture(frame->cache, box_width(frame->part), box_height(frame->part));
    return list->low_resolution.texture != NULL;
}

bool tti_low_resolution_show(struct frame *frame) {
    struct draw_list *list = &frame->memory->list;
    list->low_resolution.draws = list->draws.count;

    const twotri_point no_shift = {0, 0};
    struct box pixels = tti_low_resolution_pixels(frame->view, frame->part);
    twotri_area size = {0, 0, (int32_t)box_width(pixels), (int32_t)box_height(pixels)};
    struct sprite_picture picture = {
        .frame.source = size, .size = size, .own_texture = list->low_resolution.texture->name};
    struct batch batch =
        tti_batch_begin(frame, (struct sampling){.projection = tti_project_pixels(frame->view, no_shift)});
    twotri_point corner = batch_point(&batch, (twotri_point){(double)pixels.x0, (double)pixels.y0}, no_shift);
    return tti_batch_add(&batch, &picture, affine_moved(affine_scaling(1, 1), corner.x, corner.y),
                         &(struct sprite_look){.color = {1, 1, 1, 1}, .no_hook = true}) &&
           tti_batch_end(&batch);
}
