#include "pack/draws/patch.h"

enum {
    MOST_DIVIDED = 1 << 19, ///< See tt_divide() in window.glsl.
    LONGEST_SIDE = 32767,   ///< A corner's x and y have 16 bits each.
    SPARSE_AREA = 1 << 16,  ///< A range of more bins must not be mostly empty.
    SPARSENESS = 16,
};

static struct box units_read(const struct sampling *sampling, struct box pixels) {
    struct box points = projected_box(&sampling->projection, pixels);
    points = (struct box){points.x0 - sampling->before, points.y0 - sampling->before, points.x1 + sampling->after,
                          points.y1 + sampling->after};
    struct xy unit = sampling_unit(sampling);
    return unit.x == 1 && unit.y == 1 ? points : box_divided(points, unit.x, unit.y);
}

struct box tti_patch_units(const struct sampling *sampling, const struct patch *patch, struct box pixels) {
    return within_periods(units_read(sampling, pixels), patch->period);
}

struct box tti_units_with_rim(const struct sampling *sampling, struct box bins) {
    struct box units = level_texels(content_level(&sampling->packed->pass, sampling->content), bins);
    return content_is_index(sampling->content) || box_is_empty(units) ? units : box_grown(units, MOST_TAPS);
}

static bool is_mostly_empty(const struct sampling *sampling, struct box range) {
    const struct pass *pass = &sampling->packed->pass;
    if (box_area(range) <= SPARSE_AREA || !content_is_index(sampling->content) || sampling->everywhere ||
        pass->picture.image || pass_wraps(pass)) {
        return false;
    }
    double bins = 0;
    for (size_t rank = 0; rank < pass->layers.count && bins * SPARSENESS < box_area(range); rank++) {
        const struct pass_layer *member = &pass->layers.items[rank];
        struct box chunk = pass_layer_pixels(member, (struct box){0, 0, CHUNK_SIDE, CHUNK_SIDE});
        bins += member->layer ? (double)member->layer->chunks.count * box_area(pass_bins_of_pixels(pass, chunk)) : 0;
    }
    return bins * SPARSENESS < box_area(range);
}

/// Pages that the GPU fills are never many more than the screen's pixels, so they need not repeat.
static struct xy period_of(const struct sampling *sampling, struct box reads) {
    const struct pass *pass = &sampling->packed->pass;
    struct level level = content_level(pass, sampling->content);
    struct xy period = {rescaled(pass->layout.period.x, level.x.texels, level.x.bins),
                        rescaled(pass->layout.period.y, level.y.texels, level.y.bins)};
    bool repeats = content_is_index(sampling->content) || sampling->content.kind == CONTENT_FAR_LEVEL;
    return (struct xy){repeats && box_width(reads) > period.x ? period.x : 0,
                       repeats && box_height(reads) > period.y ? period.y : 0};
}

static void find_range(const struct sampling *sampling, struct patch *patch) {
    const struct pass *pass = &sampling->packed->pass;
    struct box bounds = pass->layout.bounds;
    if (sampling->taps > 1) {
        // The shader pairs texels by their parity, and reads none unless all its taps are in range.
        patch->reads.x0 -= floor_mod(patch->reads.x0, 2);
        patch->reads.y0 -= floor_mod(patch->reads.y0, 2);
    }
    patch->period = period_of(sampling, patch->reads);
    struct box range =
        box_intersection(within_periods(patch->reads, patch->period), tti_units_with_rim(sampling, bounds));
    range = is_mostly_empty(sampling, range) ? tti_pass_occupied(pass, range, false) : range;
    bool is_thin = (!patch->period.x && box_width(range) < sampling->taps) ||
                   (!patch->period.y && box_height(range) < sampling->taps);
    patch->range = is_thin || box_is_empty(range) ? (struct box){0} : range;
    if (sampling->everywhere && box_is_empty(range) && !box_is_empty(bounds)) {
        // Any bin will do, since every pixel then lies outside it.
        struct box reads = within_periods(patch->reads, patch->period);
        patch->range = within_periods(
            box_at(max64(bounds.x0, min64(reads.x0, bounds.x1 - 1)), max64(bounds.y0, min64(reads.y0, bounds.y1 - 1))),
            patch->period);
    }
}

static bool fits(const struct frame *frame, const struct sampling *sampling, const struct patch *patch) {
    const struct device *device = frame->packer->device;
    struct projection projection = sampling->projection;
    // The copy of what is behind a patch is one texture.
    bool is_copied =
        sampling->reads_backdrop || (sampling->packed && blend_reads_backdrop(sampling->packed->pass.blend));
    if (max64(box_width(patch->pixels), box_height(patch->pixels)) >
        min64(is_copied ? device->max_side : device->max_viewport, LONGEST_SIDE)) {
        return false;
    }
    if (!sampling->packed || box_is_empty(patch->range)) {
        return true;
    }
    struct xy unit = sampling_unit(sampling);
    return axis_rebase(&projection.x, patch->pixels) && axis_rebase(&projection.y, patch->pixels) &&
           box_width(patch->reads) * (unit.x >> twos_in(unit.x)) < MOST_DIVIDED &&
           box_height(patch->reads) * (unit.y >> twos_in(unit.y)) < MOST_DIVIDED &&
           tti_range_fits_a_window(device, &sampling->packed->pass, sampling->content, patch->range) &&
           !is_mostly_empty(sampling, patch->range);
}

struct patch_cursor tti_patches_in(const struct frame *frame, const struct sampling *sampling, struct box pixels) {
    return (struct patch_cursor){frame, sampling, {pixels}, !box_is_empty(pixels)};
}

bool tti_patches_next(struct patch_cursor *cursor, struct patch *patch) {
    while (cursor->count) {
        *patch = (struct patch){.pixels = cursor->pending[--cursor->count]};
        if (cursor->sampling->packed) {
            patch->reads = units_read(cursor->sampling, patch->pixels);
            find_range(cursor->sampling, patch);
        }
        // One pixel reads less than a page, which any texture holds.
        if (box_area(patch->pixels) == 1 || fits(cursor->frame, cursor->sampling, patch)) {
            return true;
        }
        box_halve(patch->pixels, cursor->pending + cursor->count);
        cursor->count += 2;
    }
    return false;
}
