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
    quad.aligned = picture.texels && rotation == 0 && rect.width == picture.width && rect.height == picture.height &&
                   quad.bounds.left == floor(quad.bounds.left) && quad.bounds.top == floor(quad.bounds.top);
    if (quad.aligned) {
        quad.pivot = (twotri_point){quad.bounds.left, quad.bounds.top};
        quad.rect.x = quad.rect.y = 0;
    }
    return quad;
}

twotri_rect tti_ref_sprite_rect(const twotri_sprite *sprite, twotri_point size) {
    twotri_point scale = {sprite->has_scale || sprite->scale.x != 0 ? sprite->scale.x : 1,
                          sprite->has_scale || sprite->scale.y != 0 ? sprite->scale.y : 1};
    return (twotri_rect){-sprite->origin.x * scale.x, -sprite->origin.y * scale.y, size.x * scale.x, size.y * scale.y};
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
    if (first->queued != second->queued) {
        return second->queued ? -1 : 1;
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

static const uint8_t *bytes_at(const struct picture *picture, int32_t x, int32_t y) {
    // The flips are undone in the reverse of their order.
    int32_t u = (picture->flips & TWOTRI_FLIP_X) ? picture->width - 1 - x : x;
    int32_t v = (picture->flips & TWOTRI_FLIP_Y) ? picture->height - 1 - y : y;
    bool swapped = (picture->flips & TWOTRI_FLIP_DIAGONAL) != 0;
    return picture->texels + (size_t)(swapped ? u : v) * picture->stride + (size_t)(swapped ? v : u) * 4;
}

static struct texel interpolated(const struct picture *picture, twotri_point place) {
    double x = fmin(fmax(place.x - 0.5, 0), picture->width - 1);
    double y = fmin(fmax(place.y - 0.5, 0), picture->height - 1);
    struct texel sum = {{0}};
    for (int corner = 0; corner < 4; corner++) {
        const uint8_t *bytes =
            bytes_at(picture, (int32_t)((corner & 1) ? ceil(x) : x), (int32_t)((corner & 2) ? ceil(y) : y));
        double weight = bytes[3] * ((corner & 1) ? x - floor(x) : 1 - (x - floor(x))) *
                        ((corner & 2) ? y - floor(y) : 1 - (y - floor(y)));
        for (int channel = 0; channel < 4; channel++) {
            sum.color[channel] += channel < 3 ? weight * bytes[channel] : weight;
        }
    }
    for (int channel = 0; channel < 3 && sum.color[3] > 0; channel++) {
        sum.color[channel] /= sum.color[3];
    }
    return sum;
}

struct texel tti_ref_texel(const struct quad *quad, twotri_point place) {
    const struct picture *picture = &quad->picture;
    if (!(place.x >= 0 && place.x < picture->width && place.y >= 0 && place.y < picture->height)) {
        return (struct texel){{0}};
    }
    if (quad->interpolate) {
        return interpolated(picture, place);
    }
    const uint8_t *bytes = bytes_at(picture, (int32_t)place.x, (int32_t)place.y);
    return bytes[3] ? (struct texel){{bytes[0], bytes[1], bytes[2], bytes[3]}} : (struct texel){{0}};
}

void tti_ref_shade(const struct quad *quad, struct texel texel, double color[4]) {
    const uint8_t flash[3] = {quad->flash.r, quad->flash.g, quad->flash.b};
    double share = quad->flash.a / 255.0;
    color[3] = texel.color[3] / 255 * quad->tint[3];
    for (int channel = 0; channel < 3; channel++) {
        double tinted = texel.color[channel] * quad->tint[channel];
        color[channel] = (tinted * (1 - share) + flash[channel] * share) / 255 * color[3];
    }
}

bool tti_ref_picture_color(const struct quad *quad, double x, double y, double color[4]) {
    struct texel texel = tti_ref_texel(quad, tti_ref_locate(quad, (twotri_point){x, y}));
    if (texel.color[3] > 0 && quad->tint[3] > 0) {
        tti_ref_shade(quad, texel, color);
        return true;
    }
    return false;
}

void tti_ref_count_blend(struct sample *sample, const struct quad *quad, const double color[4], int pass) {
    if (color[3] == 1 && quad->blend == TWOTRI_BLEND_NORMAL) {
        sample->blends = 0;
        sample->last_pass = 0;
        const double *tint = quad->tint;
        bool plain = quad->shape || (tint[0] == 1 && tint[1] == 1 && tint[2] == 1 && !quad->interpolate);
        if (quad->flash.a == 255 || (quad->flash.a == 0 && plain)) {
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
