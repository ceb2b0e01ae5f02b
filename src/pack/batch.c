#include "pack/batch.h"

#include "map/tiles/animation.h"

struct batch tti_batch_begin(struct frame *frame, struct job job) {
    struct batch batch = {.frame = frame, .job = job, .to_points = tti_projection_affine(&job.projection)};
    batch.to_view = affine_inverse(batch.to_points);
    batch.job.step.variant.sprites = true;
    batch.job.step.variant.smooth = frame->view->filter == TWOTRI_FILTER_SMOOTH;
    batch.job.step.opaque = false;
    batch.job.step.first_sprite = frame->sprite_count;
    return batch;
}

struct batch tti_batch_begin_plain(struct frame *frame, struct projection projection) {
    struct step step = {.variant.hooked = frame->view->hook != NULL};
    return tti_batch_begin(frame, (struct job){.step = step, .projection = projection});
}

const twotri_tileset *tti_batch_tile(const struct batch *batch, twotri_tile tile, struct subimage *subimage,
                                     twotri_area *size) {
    uint32_t id = 0;
    const twotri_tileset *tileset = twotri_map_find_tile(batch->frame->cache.packer.map, tile, &id);
    if (tileset) {
        *size = tti_tile_subimage(tileset, id).source;
        *subimage = tti_tile_at_time(tileset, id, batch->frame->time).subimage;
    }
    return tileset;
}

/// The pixels whose middle, or for the smooth filter whose square, can touch the sprite.
static struct box pixels_of(const struct batch *batch, const struct batch_sprite *sprite) {
    twotri_area size = sprite->subimage.source;
    struct box pixels = affine_bounds(affine_then(sprite->placement, batch->to_view), size.width, size.height);
    return box_intersection(box_grown(pixels, batch->job.step.variant.smooth ? 1 : 0), batch->frame->part);
}

bool tti_batch_add(struct batch *batch, const struct batch_sprite *sprite, twotri_error *error) {
    struct frame *frame = batch->frame;
    struct packer *packer = &frame->cache.packer;
    struct box pixels = pixels_of(batch, sprite);
    if (box_is_empty(pixels) || affine_is_flat(sprite->placement) || sprite->color[3] == 0) {
        return true;
    }
    size_t first = frame->sprite_count * TT_SPRITE_TEXELS;
    if (!tti_atlas_place(packer->atlas, packer, sprite->subimage.image, error)) {
        return false;
    }
    if (!tti_table_extend(packer->heap, &frame->cache.sprites, first + TT_SPRITE_TEXELS)) {
        return fail_memory(error);
    }
    // The anchor is in the part of the sprite that the whole view shows, so that parts of a capture join exactly.
    twotri_area size = sprite->subimage.source;
    struct box shown =
        box_intersection(affine_bounds(affine_then(sprite->placement, batch->to_view), size.width, size.height),
                         (struct box){0, 0, frame->view->width, frame->view->height});
    twotri_point middle =
        affine_apply(batch->to_points, (double)(shown.x0 + shown.x1) / 2, (double)(shown.y0 + shown.y1) / 2);
    struct xy anchor = {floor64(middle.x), floor64(middle.y)};
    struct affine to_texels = affine_inverse(affine_moved(sprite->placement, -(double)anchor.x, -(double)anchor.y));
    struct xy whole = {whole_part(to_texels.x), whole_part(to_texels.y)};

    struct words texels[TT_SPRITE_TEXELS];
    texels[TT_SPRITE_BOX] = whole_words(pixels.x0, pixels.y0, pixels.x1, pixels.y1);
    texels[TT_SPRITE_MATRIX] = float_words(to_texels.xu, to_texels.yu, to_texels.xv, to_texels.yv);
    texels[TT_SPRITE_ANCHOR] = whole_words(anchor.x, anchor.y, float_word(to_texels.x - (double)whole.x),
                                           float_word(to_texels.y - (double)whole.y));
    texels[TT_SPRITE_PICTURE] =
        whole_words(tti_atlas_address(packer->atlas, sprite->subimage), sprite->subimage.image->desc.width,
                    pair_word(size.width, size.height), pair_word(whole.x, whole.y));
    texels[TT_SPRITE_COLOR] = float_words(sprite->color[0], sprite->color[1], sprite->color[2], sprite->color[3]);
    texels[TT_SPRITE_ORDER] = sprite->order;
    texels[TT_SPRITE_ORDER].w = affine_is_whole(sprite->placement);
    for (size_t i = 0; i < TT_SPRITE_TEXELS; i++) {
        tti_table_set(&frame->cache.sprites, first + i, texels[i]);
    }
    frame->sprite_count++;
    return true;
}

bool tti_batch_end(struct batch *batch, twotri_error *error) {
    struct step *step = &batch->job.step;
    step->sprite_count = batch->frame->sprite_count - step->first_sprite;
    return !step->sprite_count || tti_frame_add_job(batch->frame, &batch->job, error);
}
