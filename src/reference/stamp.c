#include "stamp.h"

#include <math.h>

struct picture tti_ref_picture(const twotri_image *image, twotri_area source, twotri_tile flips) {
    const twotri_image_desc *desc = twotri_image_describe(image);
    if (source.width <= 0 || source.height <= 0) {
        source = (twotri_area){0, 0, desc->width, desc->height};
    }
    size_t stride = (size_t)desc->width * 4;
    bool swapped = (flips & TWOTRI_FLIP_DIAGONAL) != 0;
    return (struct picture){
        .texels = desc->pixels + (size_t)source.y * stride + (size_t)source.x * 4,
        .stride = stride,
        .width = swapped ? source.height : source.width,
        .height = swapped ? source.width : source.height,
        .flips = flips,
    };
}

struct stamp tti_ref_stamp(struct picture picture, twotri_rect rect, twotri_point pivot, double rotation) {
    struct stamp stamp = {
        .picture = picture,
        .rect = rect,
        .pivot = pivot,
        .cosine = rotation == 0 ? 1 : cos(rotation),
        .sine = rotation == 0 ? 0 : sin(rotation),
        .bounds = tti_ref_empty_box(),
        .tint = {1, 1, 1, 1},
    };
    for (int corner = 0; corner < 4; corner++) {
        double x = (corner & 1) ? rect.x + rect.width : rect.x;
        double y = (corner & 2) ? rect.y + rect.height : rect.y;
        tti_ref_extend(&stamp.bounds, pivot.x + x * stamp.cosine - y * stamp.sine,
                       pivot.y + x * stamp.sine + y * stamp.cosine);
    }
    stamp.aligned = rotation == 0 && rect.width == picture.width && rect.height == picture.height &&
                    stamp.bounds.left == floor(stamp.bounds.left) && stamp.bounds.top == floor(stamp.bounds.top);
    if (stamp.aligned) {
        stamp.pivot = (twotri_point){stamp.bounds.left, stamp.bounds.top};
        stamp.rect.x = stamp.rect.y = 0;
    }
    return stamp;
}

void tti_ref_move(struct stamp *stamp, double x, double y) {
    const struct box *bounds = &stamp->bounds;
    stamp->bounds = (struct box){bounds->left + x, bounds->top + y, bounds->right + x, bounds->bottom + y};
    stamp->pivot.x += x;
    stamp->pivot.y += y;
}

void tti_ref_tint(double tint[4], twotri_color color) {
    tint[0] *= color.r / 255.0;
    tint[1] *= color.g / 255.0;
    tint[2] *= color.b / 255.0;
    tint[3] *= color.a / 255.0;
}

int tti_ref_compare_order(const void *a, const void *b) {
    const struct order *first = &((const struct stamp *)a)->order;
    const struct order *second = &((const struct stamp *)b)->order;
    if (first->band != second->band) {
        return first->band < second->band ? -1 : 1;
    }
    if (first->foot != second->foot) {
        return first->foot < second->foot ? -1 : 1;
    }
    if (first->z != second->z) {
        return first->z < second->z ? -1 : 1;
    }
    if (first->sprite != second->sprite) {
        return second->sprite ? -1 : 1;
    }
    return (first->sequence > second->sequence) - (first->sequence < second->sequence);
}

static double repeated(double place, double period) {
    double rest = fmod(place, period);
    return rest < 0 ? rest + period : rest;
}

twotri_point tti_ref_locate(const struct stamp *stamp, twotri_point point) {
    const struct picture *picture = &stamp->picture;
    if (stamp->aligned) {
        // Rounding down first keeps the subtraction exact.
        double u = floor(point.x) - stamp->pivot.x;
        double v = floor(point.y) - stamp->pivot.y;
        return (twotri_point){stamp->repeat_x ? repeated(u, picture->width) : u,
                              stamp->repeat_y ? repeated(v, picture->height) : v};
    }
    double x = point.x - stamp->pivot.x;
    double y = point.y - stamp->pivot.y;
    return (twotri_point){(x * stamp->cosine + y * stamp->sine - stamp->rect.x) * picture->width / stamp->rect.width,
                          (y * stamp->cosine - x * stamp->sine - stamp->rect.y) * picture->height / stamp->rect.height};
}

const uint8_t *tti_ref_texel(const struct stamp *stamp, twotri_point place) {
    const struct picture *picture = &stamp->picture;
    if (!(place.x >= 0 && place.x < picture->width && place.y >= 0 && place.y < picture->height)) {
        return NULL;
    }
    // The flips are undone in the reverse of their order.
    int32_t u = (picture->flips & TWOTRI_FLIP_X) ? picture->width - 1 - (int32_t)place.x : (int32_t)place.x;
    int32_t v = (picture->flips & TWOTRI_FLIP_Y) ? picture->height - 1 - (int32_t)place.y : (int32_t)place.y;
    bool swapped = (picture->flips & TWOTRI_FLIP_DIAGONAL) != 0;
    return picture->texels + (size_t)(swapped ? u : v) * picture->stride + (size_t)(swapped ? v : u) * 4;
}

void tti_ref_blend(double back[4], const double front[4], twotri_blend blend) {
    double back_alpha = back[3];
    for (int channel = 0; channel < 4; channel++) {
        double b = back[channel];
        double f = front[channel];
        if (blend == TWOTRI_BLEND_NORMAL) {
            back[channel] = f + b * (1 - front[3]);
        } else if (blend == TWOTRI_BLEND_ADD) {
            back[channel] = f + b < 1 ? f + b : 1;
        } else if (blend == TWOTRI_BLEND_MULTIPLY) {
            back[channel] = f * b + f * (1 - back_alpha) + b * (1 - front[3]);
        } else {
            back[channel] = f + b - f * b;
        }
    }
}

void tti_ref_deposit(struct sample *sample, const struct stamp *stamp, const uint8_t *texel, int pass) {
    const double *tint = stamp->tint;
    if (!texel || texel[3] == 0 || tint[3] == 0) {
        return;
    }
    double alpha = texel[3] / 255.0 * tint[3];
    double scale = alpha / 255;
    double front[4] = {texel[0] * tint[0] * scale, texel[1] * tint[1] * scale, texel[2] * tint[2] * scale, alpha};
    tti_ref_blend(sample->color, front, stamp->blend);

    if (alpha == 1 && stamp->blend == TWOTRI_BLEND_NORMAL) {
        sample->blends = 0;
        sample->last_pass = 0;
        if (tint[0] == 1 && tint[1] == 1 && tint[2] == 1) {
            return;
        }
    }
    if (stamp->order.sprite) {
        sample->blends++;
    } else if (sample->last_pass != pass) {
        sample->blends++;
        sample->last_pass = pass;
    }
}
