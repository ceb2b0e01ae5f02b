#include "pack/draws/sprite_texels.h"

#include "pack/draws/gradients.h"

enum {
    STEP_BITS = 20,              ///< A pixel's step has this many bits,
    LONGEST_STEPPED_SIDE = 1024, ///< so that over this many pixels its rounding stays under 1/500 of one.
    MOST_FRACTION_BITS = 30,
};
_Static_assert((LONGEST_STEPPED_SIDE / SMALLEST_GRADIENT + 2) * (LONGEST_STEPPED_SIDE / SMALLEST_GRADIENT + 2) <=
                   MOST_QUADS,
               "a part's gradients fit one draw");

struct encoder {
    struct frame *frame;
    const struct sampling *sampling;
    const struct affine *to_points;
    const struct patch *patch;
    const struct batched_sprite *sprite;
    enum sprite_part part;
    struct draw *draw;
    struct words words[TT_COVERED_SPRITE_TEXELS]; ///< Of the present rectangle, except for its corners.
    bool as_gradients;
};

/// For a sprite that lies 1:1 on whole map pixels: one of the view's own axes, so that it is as exact as a tile.
/// Its texel 0 starts at `edge`, and the others follow in the direction of `sign`.
static struct fixed_axis copied_axis(struct fixed_axis axis, double sign, double edge) {
    axis.origin = -(int64_t)edge;
    return sign > 0 ? axis : (struct fixed_axis){-axis.origin, -axis.start - 1, -axis.right, -axis.down, axis.shift};
}

/// `at` is the texel at `pixel`.
static struct fixed_axis rounded_axis(double right, double down, double at, struct xy pixel) {
    int exponent = 0;
    (void)frexp(fabs(right) > fabs(down) ? right : down, &exponent);
    struct fixed_axis axis = {.origin = floor64(at),
                              .shift = (int)max64(0, min64(STEP_BITS - exponent, MOST_FRACTION_BITS))};
    double one = (double)((int64_t)1 << axis.shift);
    axis.right = floor64(right * one + 0.5);
    axis.down = floor64(down * one + 0.5);
    axis.start = floor64((at - (double)axis.origin) * one + 0.5) - pixel.x * axis.right - pixel.y * axis.down;
    return axis;
}

static struct projection project_to_texels(const struct encoder *encoder, struct box pixels) {
    const struct projection *view = &encoder->sampling->projection;
    struct affine placement = encoder->sprite->placement;
    bool is_shape = encoder->sprite->is_shape, is_whole = !is_shape && affine_is_whole(placement);
    if (is_whole && placement.xu != 0) {
        return (struct projection){copied_axis(view->x, placement.xu, placement.x),
                                   copied_axis(view->y, placement.yv, placement.y)};
    }
    if (is_whole) {
        return (struct projection){copied_axis(view->y, placement.yu, placement.y),
                                   copied_axis(view->x, placement.xv, placement.x)};
    }
    struct affine to_texels = is_shape ? placement : affine_then(*encoder->to_points, affine_inverse(placement));
    struct xy middle = {(pixels.x0 + pixels.x1) / 2, (pixels.y0 + pixels.y1) / 2};
    twotri_point at = affine_apply(to_texels, (double)middle.x + 0.5, (double)middle.y + 0.5);
    return (struct projection){rounded_axis(to_texels.xu, to_texels.xv, at.x, middle),
                               rounded_axis(to_texels.yu, to_texels.yv, at.y, middle)};
}

/// A sprite that is far thinner than a pixel shows nothing, and its steps would not fit.
static bool is_too_thin(const struct fixed_axis *axis) {
    return max64(llabs(axis->right), llabs(axis->down)) > 1 << (STEP_BITS + 5);
}

static bool add_sprite_rectangle(void *user, struct box pixels, bool inside) {
    const struct encoder *encoder = user;
    struct draw_list *list = &encoder->frame->memory->list;
    size_t count = sprite_texel_count(encoder->draw->program.kind);
    if (inside == (encoder->part == OUTSIDE_CLIP)) {
        return true;
    }
    if (encoder->as_gradients) {
        return tti_draw_gradients(encoder->frame, encoder->draw, encoder->words, pixels);
    }
    if (!ARRAY_RESERVE(encoder->frame->packer->heap, list->sprite_texels, list->sprite_texels.count + count)) {
        return false;
    }
    struct words *words =
        memcpy(list->sprite_texels.items + list->sprite_texels.count, encoder->words, count * sizeof *words);
    struct rectangle place = rectangle_in(encoder->patch->pixels, pixels);
    words[TT_SPRITE_PLACE].x = place.top_left;
    words[TT_SPRITE_PLACE].y = place.bottom_right;
    list->sprite_texels.count += count;
    encoder->draw->count++;
    return true;
}

/// `pixels` is a part of the sprite's box in the whole view, so that the parts of a capture join exactly.
static bool encode_sprite(struct encoder *encoder, struct box pixels) {
    struct box patch = encoder->patch->pixels, shown = box_intersection(pixels, patch);
    if (box_is_empty(shown)) {
        return true;
    }
    struct projection texels = project_to_texels(encoder, pixels);
    if (is_too_thin(&texels.x) || is_too_thin(&texels.y)) {
        return true;
    }
    // An interpolated image is alone in its batch, so its draws can be added at once.
    encoder->as_gradients = encoder->sprite->state.interpolated && tti_suits_gradients(&texels);
    if (encoder->as_gradients) {
        texels.x.start -= (int64_t)1 << (texels.x.shift - 1);
        texels.y.start -= (int64_t)1 << (texels.y.shift - 1);
    }
    if (max64(box_width(pixels), box_height(pixels)) > LONGEST_STEPPED_SIDE || !axis_rebase(&texels.x, pixels) ||
        !axis_rebase(&texels.y, pixels)) {
        struct box halves[2];
        box_halve(pixels, halves);
        return encode_sprite(encoder, halves[0]) && encode_sprite(encoder, halves[1]);
    }
    const struct batched_sprite *sprite = encoder->sprite;
    struct words *words = encoder->words;
    struct fixed_axis x = texels.x, y = texels.y;
    struct xy back = {patch.x0 - pixels.x0, patch.y0 - pixels.y0};
    words[TT_SPRITE_PLACE] = (struct words){0, 0, sprite->address, pair_word(sprite->stride, x.shift | y.shift << 8)};
    words[TT_SPRITE_STEPS] = whole_words(x.right, y.right, x.down, y.down);
    words[TT_SPRITE_START] = whole_words(x.start + back.x * x.right + back.y * x.down,
                                         y.start + back.x * y.right + back.y * y.down, x.origin, y.origin);
    words[TT_SPRITE_LOOK] = (struct words){sprite->size, sprite->flash, sprite->color[0], sprite->color[1]};
    if (sprite_texel_count(encoder->draw->program.kind) > TT_SPRITE_TEXELS) {
        // The shader counts points from the first bin that the patch reads.
        const struct projection *view = &encoder->sampling->projection;
        struct xy bin = sampling_unit(encoder->sampling), axis = depth_axis(&encoder->frame->packer->map->grid);
        words[TT_SPRITE_ORDER] = sprite->order;
        words[TT_SPRITE_ORDER].y -= (uint32_t)(encoder->patch->reads.x0 * bin.x - view->x.origin) * (uint32_t)axis.x +
                                    (uint32_t)(encoder->patch->reads.y0 * bin.y - view->y.origin) * (uint32_t)axis.y;
    }
    return encoder->part == WHOLE_SPRITE ? add_sprite_rectangle(encoder, shown, true)
                                         : tti_clip_split(&encoder->frame->clip, shown, add_sprite_rectangle, encoder);
}

bool tti_add_sprite_texels(struct frame *frame, const struct sampling *sampling, const struct affine *to_points,
                           const struct patch *patch, const struct batched_sprite *sprite, enum sprite_part part,
                           struct draw *draw) {
    return encode_sprite(&(struct encoder){frame, sampling, to_points, patch, sprite, part, draw, {{0}}, false},
                         sprite->pixels);
}
