// What a pixel may be besides the painter's. Where an image is not 1:1 on whole map pixels, any of its texels within
// 1/64 of a screen pixel is right. The aligned tiles of a layer choose together, or a seam between them would pass.
//
// Far out, each image offers dozens of texels, and a pile of images has too many combinations to list. So this notes
// each image's choices with the range of colours that they can give, and then searches from the front, dropping a
// choice as soon as nothing behind it could lead to the colour in question.
#include "allowance.h"
#include "blend.h"
#include "gather.h"
#include "shape.h"

#include <math.h>
#include <stdlib.h>

/// Bounds on a set of samples.
struct range {
    struct sample dark;  ///< The least colour, with the greatest alpha.
    struct sample light; ///< The greatest colour, with the least alpha.
};

/// One way to go on: a texel, painted over any outcome of the fork behind it.
struct choice {
    struct texel texel;
    size_t behind;
};

/// The choices that one quad offers or, with nothing to paint, the choices of a plane's pixel. An interpolated quad
/// offers every colour between those of its choices, so the search takes them all at once.
struct fork {
    struct quad quad;
    bool underneath; ///< It is the background, which a magnified picture is blended over.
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
    twotri_point painted;      ///< The same by the view's transform.
    double radius;             ///< The tolerance in the plane's pixels.
};

/// A choice that the search has made.
struct decision {
    const struct fork *fork;
    size_t choice;
};

void tti_ref_round(const struct sample *sample, uint8_t bytes[4]) {
    for (int channel = 0; channel < 4; channel++) {
        // The bounds of a range are no true colours, and blending can take them past 0 and 1.
        double value = sample->color[channel];
        bytes[channel] = (uint8_t)lround(value < 0 ? 0 : value < 1 ? value * 255 : 255);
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

/// Turns the rounding that was counted so far into a wider range, for a blend mode that magnifies it.
static void spread_rounding(struct range *range) {
    double error = range->dark.blends / 255.0;
    for (int channel = 0; channel < 3; channel++) {
        range->dark.color[channel] = fmax(range->dark.color[channel] - error, 0);
        range->light.color[channel] = fmin(range->light.color[channel] + error, 1);
    }
    if (range->light.color[3] < 1) {
        range->dark.color[3] = fmin(range->dark.color[3] + error, 1);
        range->light.color[3] = fmax(range->light.color[3] - error, 0);
    }
    range->dark.blends = range->dark.last_pass = 0;
}

static void paint_underneath(struct sample *sample, const double back[4]) {
    double showing = 1 - sample->color[3];
    for (int channel = 0; channel < 4; channel++) {
        sample->color[channel] += showing * back[channel];
    }
}

static void paint_texel(struct range *range, const struct fork *fork, struct texel texel) {
    double color[4];
    tti_ref_shade(&fork->quad, texel, color);
    if (fork->underneath) {
        range->dark.blends += range->dark.color[3] > 0 && range->light.color[3] < 1;
        paint_underneath(&range->dark, color);
        paint_underneath(&range->light, color);
    } else if (color[3] > 0) {
        if (tti_ref_magnifies_rounding(fork->quad.blend)) {
            spread_rounding(range);
        }
        tti_ref_blend_bounds(range->dark.color, range->light.color, color, fork->quad.blend);
        tti_ref_count_blend(&range->dark, &fork->quad, color, fork->pass);
    }
}

static void paint_choice(const struct search *search, struct range *range, const struct fork *fork, size_t choice) {
    const struct choice *choices = search->choices.items;
    const struct range behind = *range;
    paint_texel(range, fork, choices[choice].texel);
    for (size_t i = fork->first; fork->quad.interpolate && i < fork->end; i++) {
        struct range other = behind;
        paint_texel(&other, fork, choices[i].texel);
        widen(range, &other);
    }
}

static int compare_choices(const void *a, const void *b) {
    const struct choice *first = a;
    const struct choice *second = b;
    for (int channel = 0; channel < 4; channel++) {
        if (first->texel.color[channel] != second->texel.color[channel]) {
            return first->texel.color[channel] < second->texel.color[channel] ? -1 : 1;
        }
    }
    return (first->behind > second->behind) - (first->behind < second->behind);
}

/// Adds a fork with those of the choices that differ, and returns it. If there is nothing to choose and nothing to
/// paint, it returns the fork behind.
static size_t add_fork(struct search *search, struct fork fork, struct list *offered) {
    struct memory *memory = &search->painter->memory;
    struct choice *choices = offered->items;
    size_t count = offered->count;
    offered->count = 0;
    if (memory->exhausted || count == 0) {
        return BACKGROUND;
    }
    qsort(choices, count, sizeof *choices, compare_choices);
    if (choices[0].texel.color[3] == 0 && compare_choices(&choices[0], &choices[count - 1]) == 0) {
        return choices[0].behind;
    }
    fork.pass = search->plane->pass;
    fork.first = search->choices.count;
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && compare_choices(&choices[i - 1], &choices[i]) == 0) {
            continue;
        }
        struct range outcomes = ((const struct fork *)search->forks.items)[choices[i].behind].outcomes;
        paint_texel(&outcomes, &fork, choices[i].texel);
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

static void offer(struct search *search, const struct quad *quad, struct texel texel, size_t behind,
                  struct list *offered) {
    bool hides_the_rest =
        texel.color[3] == 255 && quad->tint[3] == 1 && quad->blend == TWOTRI_BLEND_NORMAL && !quad->interpolate;
    struct choice choice = {texel, hides_the_rest ? BACKGROUND : behind};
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
    offer(search, &quad, tti_ref_texel(&quad, place), behind, offered);
    // One texel beyond each edge stands for all that is outside.
    struct box texels = {fmax(-1, floor(place.x - radius.x)), fmax(-1, floor(place.y - radius.y)),
                         fmin(picture->width, floor(place.x + radius.x)),
                         fmin(picture->height, floor(place.y + radius.y))};
    if (!(texels.left <= texels.right && texels.top <= texels.bottom)) {
        return;
    }
    for (int64_t v = (int64_t)texels.top; v <= (int64_t)texels.bottom; v++) {
        for (int64_t u = (int64_t)texels.left; u <= (int64_t)texels.right; u++) {
            // An interpolated colour has its extremes at texels' centres and at the corners of the tolerance.
            for (int i = 0; quad.interpolate && i < 9; i++) {
                twotri_point at = {
                    fmin(fmax((double)u + (i % 3) * 0.5, place.x - radius.x), place.x + radius.x),
                    fmin(fmax((double)v + floor(i / 3.0) * 0.5, place.y - radius.y), place.y + radius.y)};
                offer(search, &quad, tti_ref_texel(&quad, at), behind, offered);
            }
            if (!quad.interpolate && square_is_near(u, v, place, radius)) {
                offer(search, &quad, tti_ref_texel(&quad, (twotri_point){(double)u, (double)v}), behind, offered);
            }
        }
    }
}

static void offer_quad(struct search *search, const struct quad *quad, twotri_point layer_pixel, size_t behind,
                       struct list *offered) {
    const struct plane *plane = search->plane;
    bool exact = quad->aligned && plane->exact;
    twotri_point point = exact ? search->painted : search->point;
    double margin = exact ? 0 : search->radius;
    if (tti_ref_is_cut(plane, quad, point, -margin) || (quad->shape && !tti_ref_shape_covers(quad, point, -margin))) {
        offer(search, quad, (struct texel){{0}}, behind, offered);
    }
    if (tti_ref_is_cut(plane, quad, point, margin)) {
        return;
    }
    if (quad->shape) {
        offer(search, quad, tti_ref_shape_covers(quad, point, margin) ? SHAPE_TEXEL : (struct texel){{0}}, behind,
              offered);
    } else if (exact || (quad->aligned && !quad->order.sprite)) {
        offer(search, quad, tti_ref_texel(quad, tti_ref_locate(quad, layer_pixel)), behind, offered);
    } else {
        offer_nearby_texels(search, *quad, behind, offered);
    }
}

/// Adds the forks of the gathered quads, with the layer's aligned ones read at `layer_pixel`, and offers the foremost.
static void offer_layer_pixel(struct search *search, twotri_point layer_pixel, size_t behind, struct list *offered) {
    const struct list *quads = &search->painter->quads;
    struct list texels = {0};
    for (size_t i = 0; i < quads->count; i++) {
        const struct quad *quad = (const struct quad *)quads->items + i;
        offer_quad(search, quad, layer_pixel, behind, &texels);
        behind = add_fork(search, (struct fork){.quad = *quad}, &texels);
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
    search->painted = painted;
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
    size_t front = add_fork(search, (struct fork){0}, &pixels);
    tti_ref_release(&search->painter->memory, &pixels);
    return front;
}

static size_t add_background(struct search *search, const struct sample *background, size_t picture) {
    double alpha = background->color[3];
    if (alpha == 0) {
        return picture;
    }
    struct choice choice = {.behind = picture};
    for (int channel = 0; channel < 4; channel++) {
        choice.texel.color[channel] = 255 * (channel < 3 ? background->color[channel] / alpha : alpha);
    }
    return add_fork(search, (struct fork){.quad.tint = {1, 1, 1, 1}, .underneath = true},
                    &(struct list){&choice, 1, 1});
}

/// Depth first, from the fork in front. `path` has room for a decision at every fork.
static bool find_choices(const struct search *search, size_t front, struct decision *path, const uint8_t actual[4],
                         size_t search_limit) {
    const struct fork *forks = search->forks.items;
    const struct choice *choices = search->choices.items;
    path[0] = (struct decision){&forks[front], forks[front].first};
    for (size_t depth = 1, painted = 0; depth > 0;) {
        struct decision *last = &path[depth - 1];
        if (last->choice == (last->fork->quad.interpolate ? last->fork->first + 1 : last->fork->end)) {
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
            paint_choice(search, &range, path[i].fork, path[i].choice);
        }
        if (!range_holds(&range, actual)) {
            last->choice++;
        } else if (behind == BACKGROUND) {
            return true; // Nothing is left to choose.
        } else {
            path[depth++] = (struct decision){&forks[behind], forks[behind].first};
        }
    }
    return false;
}

bool tti_ref_allowed(struct painter *painter, int64_t x, int64_t y, const struct sample *background,
                     const uint8_t actual[4], size_t search_limit) {
    struct memory *memory = &painter->memory;
    struct search search = {.painter = painter};
    painter->gave_up = false;
    struct sample start = painter->magnified > 0 ? (struct sample){0} : *background;
    tti_ref_append(memory, &search.forks, &(struct fork){.outcomes = {start, start}}, sizeof(struct fork));
    const struct plane *planes = painter->planes.items;
    twotri_point pixel = tti_ref_sample_point(&painter->picture.pixels, x, y);
    size_t front = BACKGROUND;
    for (size_t i = 0; i < painter->magnified; i++) {
        front = add_plane(&search, &planes[i], (int64_t)floor(pixel.x), (int64_t)floor(pixel.y), front);
    }
    front = painter->magnified > 0 ? add_background(&search, background, front) : front;
    for (size_t i = painter->magnified; i < painter->planes.count; i++) {
        front = add_plane(&search, &planes[i], x, y, front);
    }
    struct list path = {0};
    tti_ref_resize(memory, &path, search.forks.count, sizeof(struct decision));
    bool allowed =
        !memory->exhausted && (front == BACKGROUND ? tti_ref_agrees(background, actual)
                                                   : find_choices(&search, front, path.items, actual, search_limit));
    tti_ref_release(memory, &path);
    tti_ref_release(memory, &search.forks);
    tti_ref_release(memory, &search.choices);
    return allowed;
}
