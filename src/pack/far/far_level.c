#include "pack/far/far_level.h"

#include "pack/far/averages.h"

struct filler {
    struct packer *packer;
    const struct pass *pass;
    struct stacks *stacks;
    struct far_pictures *pictures;
    struct refill *refill;
    struct averages averages; ///< It has sums only if a texel gathers several bins.
    struct xy bin_texels;
    bool still;
};

/// Puts in a picture of `bin_texels` for each bin of a box.
static void add_picture(const struct filler *filler, struct box bins, const uint32_t *picture) {
    if (filler->averages.sums) {
        tti_averages_add(filler->averages, bins, picture);
        return;
    }
    const struct refill *refill = filler->refill;
    struct box placed = box_scaled(bins, filler->bin_texels.x, filler->bin_texels.y);
    struct box part = box_intersection(placed, refill->units);
    for (int64_t y = part.y0; y < part.y1; y++) {
        memcpy(refill->words + (size_t)(y - refill->units.y0) * refill->row_words + (part.x0 - refill->units.x0),
               picture + (y - placed.y0) * box_width(placed) + (part.x0 - placed.x0),
               (size_t)box_width(part) * sizeof *picture);
    }
}

static bool add_stacks(const struct filler *filler, struct box bins) {
    struct packer *packer = filler->packer;
    struct composites *composites = &filler->pictures->composites;
    uint32_t stacks[PAGE_BINS], means[PAGE_BINS] = {0};
    struct refill index = {.units = bins, .words = stacks, .row_words = (size_t)box_width(bins)};
    if (!tti_pack_stacks(packer, filler->pass, filler->stacks, &index)) {
        return false;
    }
    if (!tti_composites_open(packer->heap, composites, filler->stacks, filler->bin_texels, filler->still)) {
        return out_of_memory(packer);
    }
    bool one_texel = filler->bin_texels.x * filler->bin_texels.y == 1;
    size_t i = 0;
    for (int64_t y = bins.y0; y < bins.y1; y++) {
        for (int64_t x = bins.x0; x < bins.x1; x++, i++) {
            if (!stacks[i]) {
                continue;
            }
            animation_set animations = 0;
            const uint32_t *texels =
                tti_composite(packer, filler->pass, composites, filler->stacks, stacks[i], &animations);
            if (!texels) {
                return out_of_memory(packer);
            }
            means[i] = *texels;
            if (!one_texel) {
                add_picture(filler, box_at(x, y), texels);
            }
            if (animations) {
                struct box texels_of_bin = level_texels(filler->averages.level, box_at(x, y));
                refill_note_animations(filler->refill, box_intersection(texels_of_bin, filler->refill->units),
                                       animations);
            }
            tti_stack_release(filler->stacks, stacks[i]);
        }
    }
    if (one_texel) {
        add_picture(filler, bins, means);
    }
    return true;
}

static bool add_miniatures(const struct filler *filler, struct box bins) {
    uint32_t picture[4 * PAGE_BINS];
    if (!tti_paint_miniatures(filler->packer, filler->pass, &filler->pictures->miniatures, bins, filler->bin_texels,
                              picture)) {
        return false;
    }
    add_picture(filler, bins, picture);
    return true;
}

/// Halves the box down to single pages, leaving out the empty parts: a far texel may span more bins than can be
/// visited.
static bool add_bins(const struct filler *filler, struct box bins) {
    struct box pages = box_divided(bins, INDEX_PAGE, INDEX_PAGE);
    if (box_area(pages) == 1) {
        return filler->still && filler->pass->layout.has_entries ? add_miniatures(filler, bins)
                                                                 : add_stacks(filler, bins);
    }
    if (box_is_empty(bins) || (box_area(pages) > 16 && box_is_empty(tti_pass_occupied(filler->pass, bins, true)))) {
        return true;
    }
    struct box halves[2];
    box_halve(pages, halves);
    return add_bins(filler, box_intersection(bins, box_scaled(halves[0], INDEX_PAGE, INDEX_PAGE))) &&
           add_bins(filler, box_intersection(bins, box_scaled(halves[1], INDEX_PAGE, INDEX_PAGE)));
}

/// At 2 texels a cell, which is under 2 screen pixels, an animation is not worth a refill for each frame.
static bool is_too_small_to_animate(const struct pass_layout *layout, struct level level) {
    return layout->cell.x * level.x.texels < 3 * layout->bin.x * level.x.bins && layout->cell.x > 2 &&
           layout->cell.y * level.y.texels < 3 * layout->bin.y * level.y.bins && layout->cell.y > 2;
}

bool tti_fill_far_level(struct packer *packer, const struct pass *pass, struct stacks *stacks,
                        struct far_pictures *pictures, struct level level, struct refill *refill) {
    struct filler filler = {.packer = packer,
                            .pass = pass,
                            .stacks = stacks,
                            .pictures = pictures,
                            .refill = refill,
                            .averages = {level, refill->units, NULL},
                            .bin_texels = level_bin_texels(level),
                            .still = is_too_small_to_animate(&pass->layout, level)};
    size_t width = (size_t)box_width(refill->units), height = (size_t)box_height(refill->units);
    if (level.x.bins > 1 || level.y.bins > 1) {
        if (!ARRAY_RESERVE(packer->heap, packer->channel_sums, 4 * width * height)) {
            return out_of_memory(packer);
        }
        filler.averages.sums =
            memset(packer->channel_sums.items, 0, 4 * width * height * sizeof *packer->channel_sums.items);
    }
    for (size_t y = 0; y < height; y++) {
        memset(refill->words + y * refill->row_words, 0, width * sizeof *refill->words);
    }
    if (!add_bins(&filler, box_intersection(level_bins(level, refill->units), pass->layout.bounds))) {
        return false;
    }
    if (filler.averages.sums) {
        tti_averages_finish(filler.averages, refill->words, refill->row_words);
    }
    uint32_t any = 0, all = UINT32_MAX;
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            any |= refill->words[y * refill->row_words + x];
            all &= refill->words[y * refill->row_words + x];
        }
    }
    refill->nonempty = any != 0;
    refill->opaque = all >> 24 == UINT8_MAX;
    return true;
}
