// Baking a box of a level's texels from the bins under it.
#include "pack/bake.h"

#include "pack/pieces.h"
#include "pack/sums.h"

enum { PAGE_TEXELS = 4 * BAKED_PAGE * BAKED_PAGE };

struct baker {
    struct packer *packer;
    struct pass *pass;
    struct level level;
    struct xy share; ///< Texels that a bin adds to.
    struct box texels;
    bool summing, miniatures;
    struct box animated; ///< In bins.
    twotri_error *error;
};

static struct sums sums_of(const struct baker *baker) {
    return (struct sums){baker->level, baker->texels, baker->packer->sums.items};
}

/// Puts in a picture of `share` texels for each bin of a box.
static void add_picture(const struct baker *baker, struct box bins, const uint32_t *picture) {
    struct box box = baker->texels;
    if (baker->summing) {
        tti_sums_add(sums_of(baker), bins, picture);
        return;
    }
    int64_t stride = box_width(bins) * baker->share.x;
    struct box placed = level_texels(baker->level, bins), part = box_intersection(placed, box);
    for (int64_t y = part.y0; y < part.y1; y++) {
        memcpy(baker->packer->texels.items + (y - box.y0) * box_width(box) + (part.x0 - box.x0),
               picture + (y - placed.y0) * stride + (part.x0 - placed.x0), (size_t)box_width(part) * sizeof *picture);
    }
}

static bool add_stacks(struct baker *baker, struct box bins) {
    struct stacks *stacks = &baker->pass->bakery->stacks;
    uint32_t lists[PAGE_BINS], means[PAGE_BINS] = {0};
    if (!tti_gather(baker->packer, baker->pass, stacks, bins, lists, baker->error)) {
        return false;
    }
    bool ok = true, one_texel = baker->share.x * baker->share.y == 1;
    size_t i = 0;
    for (int64_t y = bins.y0; y < bins.y1; y++) {
        for (int64_t x = bins.x0; x < bins.x1; x++, i++) {
            bool animated = false;
            const uint32_t *texels =
                ok && lists[i] ? tti_bake_stack(baker->packer, baker->pass, lists[i], &animated) : NULL;
            ok = ok && (texels || !lists[i]);
            if (texels && one_texel) {
                means[i] = *texels;
            } else if (texels) {
                add_picture(baker, box_at(x, y), texels);
            }
            baker->animated = animated ? box_union(baker->animated, box_at(x, y)) : baker->animated;
            tti_stacks_release(stacks, lists[i]);
        }
    }
    if (one_texel) {
        add_picture(baker, bins, means);
    }
    return ok || fail_memory(baker->error);
}

static bool add_miniatures(const struct baker *baker, struct box bins) {
    uint32_t picture[4 * PAGE_BINS];
    if (!tti_bake_miniatures(baker->packer, baker->pass, bins, baker->share, picture)) {
        return fail_memory(baker->error);
    }
    add_picture(baker, bins, picture);
    return true;
}

/// Halves the box down to single pages, leaving out the empty parts: a far texel may span more bins than can be
/// visited.
static bool add_bins(struct baker *baker, struct box bins) {
    struct box pages = box_divided(bins, BIN_PAGE, BIN_PAGE);
    if (box_area(pages) == 1) {
        return baker->miniatures ? add_miniatures(baker, bins) : add_stacks(baker, bins);
    }
    if (box_is_empty(bins) || (box_area(pages) > 16 && box_is_empty(tti_pass_occupied(baker->pass, bins, true)))) {
        return true;
    }
    struct box first = bins, second = bins;
    if (box_width(pages) > box_height(pages)) {
        first.x1 = second.x0 = (pages.x0 + box_width(pages) / 2) * BIN_PAGE;
    } else {
        first.y1 = second.y0 = (pages.y0 + box_height(pages) / 2) * BIN_PAGE;
    }
    return add_bins(baker, first) && add_bins(baker, second);
}

static void write_units(const uint32_t *texels, struct filling *filling) {
    size_t width = (size_t)box_width(filling->units);
    uint32_t all = UINT32_MAX;
    for (size_t y = 0; y < (size_t)box_height(filling->units); y++) {
        const uint32_t *top = texels + 4 * y * width, *bottom = top + 2 * width;
        uint32_t *unit = filling->words + y * filling->row_words;
        for (size_t x = 0; x < 2 * width; x += 2, unit += 4) {
            memcpy(unit, top + x, 2 * sizeof *unit);
            memcpy(unit + 2, bottom + x, 2 * sizeof *unit);
            all &= top[x] & top[x + 1] & bottom[x] & bottom[x + 1];
        }
    }
    filling->opaque = all >> 24 == UINT8_MAX;
}

/// At 2 texels a cell, which is under 2 screen pixels, an animation is not worth baking again for each frame.
static bool is_too_small_to_animate(const struct pass *pass, struct level level) {
    const struct grid *grid = &pass->layers.items[0].layer->grid;
    return grid->width * level.x.texels < 3 * pass->form.bin.x * level.x.bins && grid->width > 2 &&
           grid->height * level.y.texels < 3 * pass->form.bin.y * level.y.bins && grid->height > 2;
}

bool tti_fill_baked(struct packer *packer, struct pass *pass, struct level level, struct filling *filling,
                    twotri_error *error) {
    bool still = is_too_small_to_animate(pass, level);
    struct baker baker = {.packer = packer,
                          .pass = pass,
                          .level = level,
                          .share = {rung_share(level.x), rung_share(level.y)},
                          .texels = box_scaled(filling->units, 2, 2),
                          .summing = level.x.bins > 1 || level.y.bins > 1,
                          .miniatures = still && pass->form.lookup != TT_LOOKUP_STACK,
                          .error = error};
    if (!ARRAY_RESERVE(packer->heap, packer->texels, PAGE_TEXELS) ||
        (baker.summing && !ARRAY_RESERVE(packer->heap, packer->sums, (size_t)4 * PAGE_TEXELS)) ||
        (!baker.miniatures && !tti_bakery_open(packer->heap, pass, baker.share, still))) {
        return fail_memory(error);
    }
    size_t count = (size_t)box_area(baker.texels);
    memset(packer->texels.items, 0, count * sizeof *packer->texels.items);
    if (baker.summing) {
        memset(packer->sums.items, 0, 4 * count * sizeof *packer->sums.items);
    }
    if (!add_bins(&baker, box_intersection(level_bins(level, baker.texels), pass->bounds))) {
        return false;
    }
    if (baker.summing) {
        tti_sums_divide(sums_of(&baker), packer->texels.items);
    }
    write_units(packer->texels.items, filling);
    filling->animated = box_intersection(units_of_bins(level, baker.animated), filling->units);
    return true;
}
