// What a pixel may be besides the painter's. Where an image is not 1:1 on whole map pixels, any of its texels within
// 1/64 of a screen pixel is right, so this follows every colour that those choices lead to. The aligned tiles of a
// layer choose together, or a seam between them would pass.
#include "painter.h"

#include <math.h>
#include <stdlib.h>

#define LEEWAY (1.0 / 64)

struct search {
    struct painter *painter;
    size_t patience;
    const struct plane *plane;
    twotri_point point; ///< Under the pixel's centre.
    double radius;      ///< The leeway in the plane's pixels.
    /// Lists of samples: the colours behind the plane, with the stamps so far, with one more, and with the whole plane.
    struct list behind, so_far, next, in_front;
};

void tti_ref_round(const struct sample *sample, uint8_t bytes[4]) {
    for (int channel = 0; channel < 4; channel++) {
        bytes[channel] = (uint8_t)lround(sample->color[channel] * 255);
    }
}

bool tti_ref_agrees(const struct sample *sample, const uint8_t actual[4]) {
    int tolerance = sample->blends == 0 ? 0 : 1 + sample->blends;
    uint8_t expected[4];
    tti_ref_round(sample, expected);
    for (int channel = 0; channel < 4; channel++) {
        if (abs(expected[channel] - actual[channel]) > tolerance) {
            return false;
        }
    }
    return true;
}

/// Colours within an eighth of a step of each other count as one.
static int compare_samples(const void *a, const void *b) {
    const struct sample *first = a;
    const struct sample *second = b;
    for (int channel = 0; channel < 4; channel++) {
        int difference = (int)(first->color[channel] * 255 * 8 + 0.25) - (int)(second->color[channel] * 255 * 8 + 0.25);
        if (difference != 0) {
            return difference;
        }
    }
    return first->blends != second->blends ? first->blends - second->blends : first->last_pass - second->last_pass;
}

static void drop_duplicates(const struct search *search, struct list *list) {
    struct sample *samples = list->items;
    if (list->count < 2) {
        return;
    }
    qsort(samples, list->count, sizeof *samples, compare_samples);
    size_t kept = 1;
    for (size_t i = 1; i < list->count && kept < search->patience; i++) {
        if (compare_samples(&samples[i], &samples[kept - 1]) != 0) {
            samples[kept++] = samples[i];
        }
    }
    search->painter->gave_up |= kept == search->patience;
    list->count = kept;
}

/// Adds each colour of `from` to `to`, with the texel, if any, painted on it.
static void follow(struct search *search, const struct list *from, const struct stamp *stamp, const uint8_t *texel,
                   struct list *to) {
    for (size_t i = 0; i < from->count; i++) {
        struct sample sample = ((const struct sample *)from->items)[i];
        if (texel) {
            tti_ref_deposit(&sample, stamp, texel, search->plane->pass);
        }
        tti_ref_append(&search->painter->memory, to, &sample, sizeof sample);
    }
    if (to->count > 2 * search->patience) {
        drop_duplicates(search, to);
    }
}

/// Makes `next` the current list, and empties the old one.
static void advance(const struct search *search, struct list *current, struct list *next) {
    struct list old = *current;
    drop_duplicates(search, next);
    *current = *next;
    *next = old;
    next->count = 0;
}

/// Whether the unit square at (x, y) comes within the ellipse of `radius` round `center`.
static bool square_is_near(int64_t x, int64_t y, twotri_point center, twotri_point radius) {
    double across = fmax(0, fmax((double)x - center.x, center.x - (double)(x + 1))) / radius.x;
    double down = fmax(0, fmax((double)y - center.y, center.y - (double)(y + 1))) / radius.y;
    return across * across + down * down <= 1;
}

static void follow_nearby_texels(struct search *search, struct stamp stamp) {
    const struct picture *picture = &stamp.picture;
    stamp.aligned = false;
    twotri_point place = tti_ref_locate(&stamp, search->point);
    twotri_point radius = {fabs(search->radius * picture->width / stamp.rect.width),
                           fabs(search->radius * picture->height / stamp.rect.height)};
    follow(search, &search->so_far, &stamp, tti_ref_texel(&stamp, place), &search->next);
    // One texel beyond each edge stands for all that is outside.
    struct box texels = {fmax(-1, floor(place.x - radius.x)), fmax(-1, floor(place.y - radius.y)),
                         fmin(picture->width, floor(place.x + radius.x)),
                         fmin(picture->height, floor(place.y + radius.y))};
    if (!(texels.left <= texels.right && texels.top <= texels.bottom)) {
        return;
    }
    for (int64_t v = (int64_t)texels.top; v <= (int64_t)texels.bottom; v++) {
        for (int64_t u = (int64_t)texels.left; u <= (int64_t)texels.right; u++) {
            if (square_is_near(u, v, place, radius)) {
                const uint8_t *texel = tti_ref_texel(&stamp, (twotri_point){(double)u, (double)v});
                follow(search, &search->so_far, &stamp, texel, &search->next);
            }
        }
    }
}

/// Follows the gathered stamps, with the layer's aligned ones read at `layer_pixel`.
static void follow_stamps(struct search *search, twotri_point layer_pixel) {
    const struct list *stamps = &search->painter->stamps;
    search->so_far.count = 0;
    follow(search, &search->behind, NULL, NULL, &search->so_far);
    for (size_t i = 0; i < stamps->count; i++) {
        const struct stamp *stamp = (const struct stamp *)stamps->items + i;
        if (stamp->aligned && (search->plane->exact || !stamp->order.sprite)) {
            const uint8_t *texel = tti_ref_texel(stamp, tti_ref_locate(stamp, layer_pixel));
            follow(search, &search->so_far, stamp, texel, &search->next);
        } else {
            follow_nearby_texels(search, *stamp);
        }
        advance(search, &search->so_far, &search->next);
    }
    follow(search, &search->so_far, NULL, NULL, &search->in_front);
}

static void follow_plane(struct search *search, const struct plane *plane, int64_t i, int64_t j) {
    twotri_point point = tti_ref_sample_point(&plane->ideal, i, j);
    double radius = LEEWAY * hypot(plane->ideal.cosine, plane->ideal.sine);
    search->plane = plane;
    search->point = point;
    search->radius = radius;
    struct box ground = {point.x - radius, point.y - radius, point.x + radius, point.y + radius};
    twotri_point painted = tti_ref_sample_point(&plane->pixels, i, j);
    tti_ref_extend(&ground, painted.x, painted.y);
    tti_ref_gather(search->painter, plane, ground);
    if (search->painter->stamps.count == 0) {
        return;
    }
    follow_stamps(search, painted);
    for (int64_t y = (int64_t)floor(ground.top); !plane->exact && y <= (int64_t)floor(ground.bottom); y++) {
        for (int64_t x = (int64_t)floor(ground.left); x <= (int64_t)floor(ground.right); x++) {
            if (square_is_near(x, y, point, (twotri_point){radius, radius})) {
                follow_stamps(search, (twotri_point){(double)x, (double)y});
            }
        }
    }
    advance(search, &search->behind, &search->in_front);
}

bool tti_ref_allowed(struct painter *painter, int64_t x, int64_t y, const struct sample *background,
                     const uint8_t actual[4], size_t patience) {
    struct search search = {.painter = painter, .patience = patience};
    painter->gave_up = false;
    tti_ref_append(&painter->memory, &search.behind, background, sizeof *background);
    for (size_t i = 0; i < painter->planes.count; i++) {
        follow_plane(&search, (const struct plane *)painter->planes.items + i, x, y);
    }
    bool allowed = false;
    for (size_t i = 0; i < search.behind.count && !allowed; i++) {
        allowed = tti_ref_agrees((const struct sample *)search.behind.items + i, actual);
    }
    tti_ref_release(&painter->memory, &search.behind);
    tti_ref_release(&painter->memory, &search.so_far);
    tti_ref_release(&painter->memory, &search.next);
    tti_ref_release(&painter->memory, &search.in_front);
    return allowed;
}
