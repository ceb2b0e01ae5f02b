// What a pixel may be besides the painter's. Where an image is not 1:1 on whole map pixels, any of its texels within
// 1/64 of a screen pixel is right. The aligned tiles of a layer choose together, or a seam between them would pass.
//
// Far out, each image offers dozens of texels, and a pile of images has too many combinations to list. So this notes
// each image's choices with the range of colours that they can give, and then searches from the front, dropping a
// choice as soon as nothing behind it could lead to the colour in question.
#include "allowance.h"
#include "gather.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define POSITION_TOLERANCE (1.0 / 64)

/// Bounds on a set of samples. Painting keeps them bounds, since in every blend mode the result's colour rises with the
/// colour behind and never with the alpha behind.
struct range {
    struct sample dark;  ///< The least colour, with the greatest alpha.
    struct sample light; ///< The greatest colour, with the least alpha.
};

/// One way to go on: a texel, painted over any outcome of the fork behind it.
struct choice {
    uint8_t texel[4]; ///< All zero to paint nothing.
    size_t behind;
};

/// The choices that one quad offers or, with nothing to paint, the choices of a plane's pixel.
struct fork {
    struct quad quad;
    int pass;
    size_t first, end; ///< In the list of choices.
    struct range outcomes;
};

enum { BACKGROUND }; ///< The first fork, which has no choices.

struct search {
    struct painter *painter;
    struct list forks, choices;
    const struct plane *plane; ///< The one whose forks are being added.
    twotri_point point;        ///< Under the pixel's centre.
    double radius;             ///< The tolerance in the plane's pixels.
};

/// A choice that the search has made.
struct turn {
    const struct fork *fork;
    size_t choice;
};

void tti_ref_round(const struct sample *sample, uint8_t bytes[4]) {
    for (int channel = 0; channel < 4; channel++) {
        // The light bound of a range is no true colour, and multiplying can take it past 1.
        double value = sample->color[channel];
        bytes[channel] = (uint8_t)lround(value < 1 ? value * 255 : 255);
    }
}

static bool range_holds(const struct range *range, const uint8_t actual[4]) {
    int tolerance = range->dark.blends == 0 ? 0 : 1 + range->dark.blends;
    uint8_t dark[4], light[4];
    tti_ref_round(&range->dark, dark);
    tti_ref_round(&range->light, light);
    for (int channel = 0; channel < 4; channel++) {
        int least = channel < 3 ? dark[channel] : light[channel];
        int most = channel < 3 ? light[channel] : dark[channel];
        if (actual[channel] < least - tolerance || actual[channel] > most + tolerance) {
            return false;
        }
    }
    return true;
}

bool tti_ref_agrees(const struct sample *sample, const uint8_t actual[4]) {
    return range_holds(&(struct range){*sample, *sample}, actual);
}

static void paint_range(struct range *range, const struct fork *fork, const struct choice *choice) {
    tti_ref_paint_texel(&range->dark, &fork->quad, choice->texel, fork->pass);
    tti_ref_paint_texel(&range->light, &fork->quad, choice->texel, fork->pass);
}

static void widen(struct range *range, const struct range *other) {
    for (int channel = 0; channel < 3; channel++) {
        range->dark.color[channel] = fmin(range->dark.color[channel], other->dark.color[channel]);
        range->light.color[channel] = fmax(range->light.color[channel], other->light.color[channel]);
    }
    range->dark.color[3] = fmax(range->dark.color[3], other->dark.color[3]);
    range->light.color[3] = fmin(range->light.color[3], other->light.color[3]);
    range->dark.blends = range->dark.blends > other->dark.blends ? range->dark.blends : other->dark.blends;
    range->dark.last_pass = range->dark.last_pass == other->dark.last_pass ? other->dark.last_pass : 0;
}

static int compare_choices(const void *a, const void *b) {
    const struct choice *first = a;
    const struct choice *second = b;
    int order = memcmp(first->texel, second->texel, sizeof first->texel);
    return order != 0 ? order : (first->behind > second->behind) - (first->behind < second->behind);
}

/// Adds a fork with those of the choices that differ, and returns it. If there is nothing to choose and nothing to
/// paint, it returns the fork behind.
static size_t add_fork(struct search *search, const struct quad *quad, struct list *offered) {
    struct memory *memory = &search->painter->memory;
    struct choice *choices = offered->items;
    size_t count = offered->count;
    offered->count = 0;
    if (memory->exhausted || count == 0) {
        return BACKGROUND;
    }
    qsort(choices, count, sizeof *choices, compare_choices);
    if (choices[0].texel[3] == 0 && compare_choices(&choices[0], &choices[count - 1]) == 0) {
        return choices[0].behind;
    }
    struct fork fork = {.quad = *quad, .pass = search->plane->pass, .first = search->choices.count};
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && compare_choices(&choices[i - 1], &choices[i]) == 0) {
            continue;
        }
        struct range outcomes = ((const struct fork *)search->forks.items)[choices[i].behind].outcomes;
        paint_range(&outcomes, &fork, &choices[i]);
        if (i == 0) {
            fork.outcomes = outcomes;
        }
        widen(&fork.outcomes, &outcomes);
        tti_ref_append(memory, &search->choices, &choices[i], sizeof *choices);
    }
    fork.end = search->choices.count;
    tti_ref_append(memory, &search->forks, &fork, sizeof fork);
    return search->forks.count - 1;
}

static void offer_texel(struct search *search, const struct quad *quad, twotri_point place, size_t behind,
                        struct list *offered) {
    const uint8_t *texel = tti_ref_texel(quad, place);
    struct choice choice = {.behind = behind};
    if (texel && texel[3] != 0) {
        memcpy(choice.texel, texel, sizeof choice.texel);
        bool hides_the_rest = texel[3] == 255 && quad->tint[3] == 1 && quad->blend == TWOTRI_BLEND_NORMAL;
        choice.behind = hides_the_rest ? BACKGROUND : behind;
    }
    tti_ref_append(&search->painter->memory, offered, &choice, sizeof choice);
}

/// Whether the unit square at (x, y) comes within the ellipse of `radius` round `center`.
static bool square_is_near(int64_t x, int64_t y, twotri_point center, twotri_point radius) {
    double across = fmax(0, fmax((double)x - center.x, center.x - (double)(x + 1))) / radius.x;
    double down = fmax(0, fmax((double)y - center.y, center.y - (double)(y + 1))) / radius.y;
    return across * across + down * down <= 1;
}

static void offer_nearby_texels(struct search *search, struct quad quad, size_t behind, struct list *offered) {
    const struct picture *picture = &quad.picture;
    quad.aligned = false;
    twotri_point place = tti_ref_locate(&quad, search->point);
    twotri_point radius = {fabs(search->radius * picture->width / quad.rect.width),
                           fabs(search->radius * picture->height / quad.rect.height)};
    offer_texel(search, &quad, place, behind, offered);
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
                offer_texel(search, &quad, (twotri_point){(double)u, (double)v}, behind, offered);
            }
        }
    }
}

/// Adds the forks of the gathered quads, with the layer's aligned ones read at `layer_pixel`, and offers the foremost.
static void offer_layer_pixel(struct search *search, twotri_point layer_pixel, size_t behind, struct list *offered) {
    const struct list *quads = &search->painter->quads;
    struct list texels = {0};
    for (size_t i = 0; i < quads->count; i++) {
        const struct quad *quad = (const struct quad *)quads->items + i;
        if (quad->aligned && (search->plane->exact || !quad->order.sprite)) {
            offer_texel(search, quad, tti_ref_locate(quad, layer_pixel), behind, &texels);
        } else {
            offer_nearby_texels(search, *quad, behind, &texels);
        }
        behind = add_fork(search, quad, &texels);
    }
    tti_ref_release(&search->painter->memory, &texels);
    tti_ref_append(&search->painter->memory, offered, &(struct choice){.behind = behind}, sizeof(struct choice));
}

/// Adds the forks of a plane at pixel (i, j), and returns the foremost.
static size_t add_plane(struct search *search, const struct plane *plane, int64_t i, int64_t j, size_t behind) {
    twotri_point point = tti_ref_sample_point(&plane->ideal, i, j);
    double radius = POSITION_TOLERANCE * hypot(plane->ideal.cosine, plane->ideal.sine);
    search->plane = plane;
    search->point = point;
    search->radius = radius;
    struct box region = {point.x - radius, point.y - radius, point.x + radius, point.y + radius};
    twotri_point painted = tti_ref_sample_point(&plane->pixels, i, j);
    tti_ref_extend(&region, painted.x, painted.y);
    tti_ref_gather(search->painter, plane, region);
    if (search->painter->quads.count == 0) {
        return behind;
    }
    struct list pixels = {0};
    offer_layer_pixel(search, painted, behind, &pixels);
    for (int64_t y = (int64_t)floor(region.top); !plane->exact && y <= (int64_t)floor(region.bottom); y++) {
        for (int64_t x = (int64_t)floor(region.left); x <= (int64_t)floor(region.right); x++) {
            bool is_painted = (double)x == floor(painted.x) && (double)y == floor(painted.y);
            if (!is_painted && square_is_near(x, y, point, (twotri_point){radius, radius})) {
                offer_layer_pixel(search, (twotri_point){(double)x, (double)y}, behind, &pixels);
            }
        }
    }
    size_t front = add_fork(search, &(struct quad){0}, &pixels);
    tti_ref_release(&search->painter->memory, &pixels);
    return front;
}

/// Depth first, from the fork in front. `path` has room for a turn at every fork.
static bool find_choices(const struct search *search, size_t front, struct turn *path, const uint8_t actual[4],
                         size_t search_limit) {
    const struct fork *forks = search->forks.items;
    const struct choice *choices = search->choices.items;
    path[0] = (struct turn){&forks[front], forks[front].first};
    for (size_t depth = 1, painted = 0; depth > 0;) {
        struct turn *last = &path[depth - 1];
        if (last->choice == last->fork->end) {
            if (--depth > 0) {
                path[depth - 1].choice++;
            }
            continue;
        }
        if (painted > search_limit) {
            search->painter->gave_up = true;
            return false;
        }
        size_t behind = choices[last->choice].behind;
        struct range range = forks[behind].outcomes;
        for (size_t i = depth; i-- > 0; painted++) {
            paint_range(&range, path[i].fork, &choices[path[i].choice]);
        }
        if (!range_holds(&range, actual)) {
            last->choice++;
        } else if (behind == BACKGROUND) {
            return true; // The range is now one colour.
        } else {
            path[depth++] = (struct turn){&forks[behind], forks[behind].first};
        }
    }
    return false;
}

bool tti_ref_allowed(struct painter *painter, int64_t x, int64_t y, const struct sample *background,
                     const uint8_t actual[4], size_t search_limit) {
    struct memory *memory = &painter->memory;
    struct search search = {.painter = painter};
    painter->gave_up = false;
    tti_ref_append(memory, &search.forks, &(struct fork){.outcomes = {*background, *background}}, sizeof(struct fork));
    size_t front = BACKGROUND;
    for (size_t i = 0; i < painter->planes.count; i++) {
        front = add_plane(&search, (const struct plane *)painter->planes.items + i, x, y, front);
    }
    struct list path = {0};
    tti_ref_resize(memory, &path, search.forks.count, sizeof(struct turn));
    bool allowed =
        !memory->exhausted && (front == BACKGROUND ? tti_ref_agrees(background, actual)
                                                   : find_choices(&search, front, path.items, actual, search_limit));
    tti_ref_release(memory, &path);
    tti_ref_release(memory, &search.forks);
    tti_ref_release(memory, &search.choices);
    return allowed;
}
