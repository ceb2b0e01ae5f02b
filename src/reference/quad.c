#include "quad.h"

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

struct quad tti_ref_quad(struct picture picture, twotri_rect rect, twotri_point pivot, double rotation) {
    struct quad quad = {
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
        tti_ref_extend(&quad.bounds, pivot.x + x * quad.cosine - y * quad.sine,
                       pivot.y + x * quad.sine + y * quad.cosine);
    }
    quad.aligned = rotation == 0 && rect.width == picture.width && rect.height == picture.height &&
                   quad.bounds.left == floor(quad.bounds.left) && quad.bounds.top == floor(quad.bounds.top);
    if (quad.aligned) {
        quad.pivot = (twotri_point){quad.bounds.left, quad.bounds.top};
        quad.rect.x = quad.rect.y = 0;
    }
    return quad;
}

void tti_ref_move(struct quad *quad, double x, double y) {
    const struct box *bounds = &quad->bounds;
    quad->bounds = (struct box){bounds->left + x, bounds->top + y, bounds->right + x, bounds->bottom + y};
    quad->pivot.x += x;
    quad->pivot.y += y;
}

void tti_ref_tint(double tint[4], twotri_color color) {
    tint[0] *= color.r / 255.0;
    tint[1] *= color.g / 255.0;
    tint[2] *= color.b / 255.0;
    tint[3] *= color.a / 255.0;
}

int tti_ref_compare_order(const void *a, const void *b) {
    const struct order *first = &((const struct quad *)a)->order;
    const struct order *second = &((const struct quad *)b)->order;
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

twotri_point tti_ref_locate(const struct quad *quad, twotri_point point) {
    const struct picture *picture = &quad->picture;
    if (quad->aligned) {
        // Rounding down first keeps the subtraction exact.
        double u = floor(point.x) - quad->pivot.x;
        double v = floor(point.y) - quad->pivot.y;
        return (twotri_point){quad->repeat_x ? repeated(u, picture->width) : u,
                              quad->repeat_y ? repeated(v, picture->height) : v};
    }
    double x = point.x - quad->pivot.x;
    double y = point.y - quad->pivot.y;
    return (twotri_point){(x * quad->cosine + y * quad->sine - quad->rect.x) * picture->width / quad->rect.width,
                          (y * quad->cosine - x * quad->sine - quad->rect.y) * picture->height / quad->rect.height};
}

const uint8_t *tti_ref_texel(const struct quad *quad, twotri_point place) {
    const struct picture *picture = &quad->picture;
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

void tti_ref_paint_texel(struct sample *sample, const struct quad *quad, const uint8_t *texel, int pass) {
    const double *tint = quad->tint;
    if (!texel || texel[3] == 0 || tint[3] == 0) {
        return;
    }
    double alpha = texel[3] / 255.0 * tint[3];
    double scale = alpha / 255;
    double front[4] = {texel[0] * tint[0] * scale, texel[1] * tint[1] * scale, texel[2] * tint[2] * scale, alpha};
    tti_ref_blend(sample->color, front, quad->blend);

    if (alpha == 1 && quad->blend == TWOTRI_BLEND_NORMAL) {
        sample->blends = 0;
        sample->last_pass = 0;
        if (tint[0] == 1 && tint[1] == 1 && tint[2] == 1) {
            return;
        }
    }
    if (quad->order.sprite) {
        sample->blends++;
    } else if (sample->last_pass != pass) {
        sample->blends++;
        sample->last_pass = pass;
    }
}
