#include "pack/draws/batch.h"

#include "map/geometry/placement.h"
#include "map/sprites/sprites.h"
#include "map/tiles/animation.h"
#include "pack/draws/constants.h"
#include "pack/draws/cover.h"
#include "pack/draws/lookup.h"
#include "pack/draws/sprite_texels.h"
#include "pack/draws/wanted.h"

/// The stacks under a batch are asked for in squares of this many pixels, so that their window seldom changes.
enum { PATCH_STEP = 256 };

struct batch tti_batch_begin(struct frame *frame, struct sampling sampling) {
    struct affine to_points = tti_projection_affine(&sampling.projection);
    frame->memory->sprites.count = 0;
    return (struct batch){
        .frame = frame, .sampling = sampling, .to_points = to_points, .to_view = affine_inverse(to_points)};
}

bool tti_tile_picture(const struct packer *packer, twotri_tile tile, struct sprite_picture *picture) {
    uint32_t id = 0;
    *picture = (struct sprite_picture){.tileset = twotri_map_find_tile(packer->map, tile, &id)};
    if (picture->tileset) {
        picture->size = tti_tile_subimage(picture->tileset, id).source;
        picture->frame = tti_tile_at_time(picture->tileset, id, packer->time).subimage;
    }
    return picture->tileset != NULL;
}

/// The pixels whose middle, or for the smooth filter whose square, can touch the sprite.
static struct box pixels_of(const struct batch *batch, struct affine placement, twotri_area size) {
    const twotri_view *view = batch->frame->view;
    struct affine a = affine_then(placement, batch->to_view);
    twotri_point middle = affine_apply(a, size.width / 2.0, size.height / 2.0);
    double reach = view->filter == TWOTRI_FILTER_SMOOTH ? 1 : 1 / 256.0 - 0.5;
    double across = (fabs(a.xu) * size.width + fabs(a.xv) * size.height) / 2 + reach;
    double down = (fabs(a.yu) * size.width + fabs(a.yv) * size.height) / 2 + reach;
    struct box pixels = {floor64(middle.x - across), floor64(middle.y - down), ceil64(middle.x + across),
                         ceil64(middle.y + down)};
    return box_intersection(pixels, (struct box){0, 0, view->width, view->height});
}

static uint32_t color_pair(const double *channels) {
    return pair_word((int64_t)(channels[0] * UINT16_MAX + 0.5), (int64_t)(channels[1] * UINT16_MAX + 0.5));
}

static struct batched_sprite sprite_with_look(const twotri_view *view, const struct sprite_look *look) {
    twotri_color flash = look->flash;
    return (struct batched_sprite){
        .flash = flash.a ? pair_word(flash.r | flash.g << 8, flash.b | flash.a << 8) : 0,
        .color = {color_pair(look->color), color_pair(look->color + 2)},
        .order = look->order,
        .state = {.blend = look->blend, .hooked = view->hook && !look->no_hook, .interpolated = look->interpolate},
        .clipped = look->clipped};
}

static bool push_sprite(struct batch *batch, const struct batched_sprite *sprite) {
    struct frame *frame = batch->frame;
    batch->sampling.reads_backdrop |=
        batch->sampling.packed ? sprite->state.blend != TWOTRI_BLEND_NORMAL : blend_reads_backdrop(sprite->state.blend);
    batch->pixels = box_union(batch->pixels, box_intersection(sprite->pixels, frame->part));
    return ARRAY_PUSH(frame->packer->heap, frame->memory->sprites, *sprite) || out_of_memory(frame->packer);
}

bool tti_batch_add(struct batch *batch, const struct sprite_picture *picture, struct affine placement,
                   const struct sprite_look *look) {
    struct frame *frame = batch->frame;
    struct packer *packer = frame->packer;
    twotri_area source = picture->frame.source;
    bool is_resized = source.width != picture->size.width || source.height != picture->size.height;
    struct batched_sprite sprite = sprite_with_look(frame->view, look);
    sprite.placement = is_resized ? place_frame(placement, picture->size, source) : placement;
    sprite.pixels = pixels_of(batch, placement, picture->size);
    sprite.size = pair_word(source.width, source.height);
    sprite.state.smooth = frame->view->filter == TWOTRI_FILTER_SMOOTH;
    sprite.state.own_texture = picture->own_texture;
    if (box_is_empty(box_intersection(sprite.pixels, frame->part)) || affine_is_flat(sprite.placement) ||
        look->color[3] == 0) {
        return true;
    }
    if (picture->own_texture) {
        sprite.address = pair_word(source.x, source.y);
        return push_sprite(batch, &sprite);
    }
    sprite.stride = (uint32_t)picture->frame.image->desc.width;
    return tti_atlas_place(packer->atlas, packer, picture->tileset, picture->frame, &sprite.address, packer->error) &&
           push_sprite(batch, &sprite);
}

bool tti_batch_add_shape(struct batch *batch, const twotri_sprite *shape, struct affine placement, double line_width,
                         const struct sprite_look *look) {
    struct frame *frame = batch->frame;
    struct packer *packer = frame->packer;
    struct shape_scan *scan = &frame->memory->shape;
    struct box view = {0, 0, frame->view->width, frame->view->height};
    if (!tti_scan_shape(packer->heap, scan, shape, affine_then(placement, batch->to_view), line_width, view,
                        frame->part)) {
        return out_of_memory(packer);
    }
    struct batched_sprite sprite = sprite_with_look(frame->view, look);
    sprite.size = pair_word(1, 1);
    sprite.is_shape = true;
    struct subimage white = {frame->view->sprites->white, {0, 0, 1, 1}};
    bool ok =
        !scan->trapezoids.count || tti_atlas_place(packer->atlas, packer, NULL, white, &sprite.address, packer->error);
    for (size_t i = 0; ok && i < scan->trapezoids.count; i++) {
        sprite.pixels = scan->trapezoids.items[i].pixels;
        sprite.placement = scan->trapezoids.items[i].to_unit_square;
        ok = push_sprite(batch, &sprite);
    }
    return ok;
}

static bool same_state(struct sprite_state a, struct sprite_state b) {
    return a.blend == b.blend && a.own_texture == b.own_texture && a.hooked == b.hooked && a.smooth == b.smooth &&
           a.interpolated == b.interpolated;
}

static struct draw draw_for(const struct frame *frame, struct draw draw, struct sprite_state state, bool covered) {
    enum program_kind kind = covered ? (state.smooth ? PROGRAM_COVERED_SMOOTH_SPRITES : PROGRAM_COVERED_SPRITES)
                                     : (state.smooth ? PROGRAM_SMOOTH_SPRITES : PROGRAM_SPRITES);
    unsigned features = tti_blend_features(state.blend, state.hooked) | (state.own_texture ? TT_OWN_TEXTURE : 0) |
                        (state.interpolated ? TT_INTERPOLATED : 0);
    if (covered) {
        draw.constants[TT_DRAW].w = (features & TT_HOOKED ? 0 : TT_UNHOOKED_SPRITES) |
                                    (draw.program.features & TT_HOOKED ? 0 : TT_UNHOOKED_TILES);
        features |= state.blend == TWOTRI_BLEND_NORMAL ? 0 : TT_READS_BACKDROP;
    }
    draw.program = tti_program_key(kind, draw.program.features | features);
    draw.textures[UNIT_ATLAS] = covered || !state.own_texture ? &frame->packer->atlas->texture : NULL;
    draw.own_texture = state.own_texture;
    draw.constants[TT_DRAW].y = (uint32_t)frame->memory->list.sprite_texels.count;
    draw.blend = state.blend;
    return draw;
}

/// Adds draws like `model` for the sprites that are covered, or for those that are not.
static bool draw_sprites(const struct batch *batch, const struct patch *patch, const struct draw *model, bool covered) {
    struct frame *frame = batch->frame;
    struct draw draw = {0};
    const struct sprite_state *state = NULL;
    for (size_t i = 0; i < frame->memory->sprites.count; i++) {
        const struct batched_sprite *sprite = &frame->memory->sprites.items[i];
        // Outside a pass's clip, its tiles cover nothing.
        bool is_covered = sprite->covered && !box_is_empty(patch->range), is_split = is_covered && frame->has_clip;
        enum sprite_part part = sprite->clipped || (is_split && covered) ? INSIDE_CLIP
                                : is_split                               ? OUTSIDE_CLIP
                                                                         : WHOLE_SPRITE;
        if (is_covered != covered && !is_split) {
            continue;
        }
        if (!state || !same_state(*state, sprite->state)) {
            if (!frame_add_draw(frame, &draw)) {
                return false;
            }
            state = &sprite->state;
            draw = draw_for(frame, *model, *state, covered);
        }
        draw.program.features |= sprite->flash || ~(sprite->color[0] & sprite->color[1]) ? TT_STYLED : 0;
        if (!tti_add_sprite_texels(frame, &batch->sampling, &batch->to_points, patch, sprite, part, &draw)) {
            return out_of_memory(frame->packer);
        }
    }
    return frame_add_draw(frame, &draw);
}

static bool draw_batched_patch(const struct batch *batch, const struct patch *patch) {
    struct frame *frame = batch->frame;
    const struct sampling *sampling = &batch->sampling;
    struct draw plain = tti_patch_draw(frame, sampling, patch, NULL), covered;
    if (box_is_empty(patch->range)) {
        return draw_sprites(batch, patch, &plain, false);
    }
    struct xy heading, axis = depth_axis(&frame->packer->map->grid);
    struct window_request request = tti_patch_request(frame, sampling, patch, 0);
    struct window *window = tti_request_window(frame, sampling, &request, &heading);
    if (!window || !tti_find_covered(frame, sampling, patch, window) ||
        !tti_lookup_draw(frame, sampling, patch, window, &covered)) {
        return false;
    }
    covered.constants[TT_DEPTH_AXIS] = whole_words(0, 0, axis.x, axis.y);
    return draw_sprites(batch, patch, &plain, false) && draw_sprites(batch, patch, &covered, true);
}

bool tti_batch_end(struct batch *batch) {
    struct box pixels = box_scaled(box_divided(batch->pixels, PATCH_STEP, PATCH_STEP), PATCH_STEP, PATCH_STEP);
    struct patch_cursor cursor =
        tti_patches_in(batch->frame, &batch->sampling, box_intersection(pixels, batch->frame->part));
    for (struct patch patch; tti_patches_next(&cursor, &patch);) {
        if (!draw_batched_patch(batch, &patch)) {
            return false;
        }
    }
    return true;
}
