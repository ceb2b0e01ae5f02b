#include "pack/draws/wanted.h"

#define MOST_REPEATED_BINS 1073741824.0

/// A draw may fill LEAST_AHEAD blocks ahead of the camera, plus one for every VIEW_FOR_ONE_AHEAD in view.
enum { LEAST_AHEAD = 64, VIEW_FOR_ONE_AHEAD = 32 };

/// Takes the square from (0, 0) to (1, 1) to the patch's units, counted from `corner`.
static struct affine patch_to_units(const struct sampling *sampling, const struct patch *patch, struct xy corner) {
    const struct projection *projection = &sampling->projection;
    struct xy unit = sampling_unit(sampling);
    struct box pixels = patch->pixels;
    struct affine to_pixels = affine_moved(affine_scaling((double)box_width(pixels), (double)box_height(pixels)),
                                           (double)pixels.x0, (double)pixels.y0);
    struct affine to_points = affine_moved(affine_then(to_pixels, tti_projection_affine(projection)),
                                           (double)(projection->x.origin - corner.x * unit.x),
                                           (double)(projection->y.origin - corner.y * unit.y));
    return affine_then(to_points, affine_scaling(1 / (double)unit.x, 1 / (double)unit.y));
}

static double margin_in_units(const struct sampling *sampling) {
    struct xy unit = sampling_unit(sampling);
    return (double)(max64(sampling->before, sampling->after) + 1) / (double)min64(unit.x, unit.y);
}

/// The most height that the wanted blocks of a parallelogram have in one column of pages. `along` is one of its sides.
static double chord_beside(struct affine shape, twotri_point along, double margin, double page) {
    double slope = fabs(along.y / along.x);
    return along.x == 0 ? INFINITY
                        : fabs(affine_determinant(shape) / along.x) + slope * (page + 2 * margin) +
                              2 * (margin + page / PAGE_BLOCKS) + 2;
}

static struct xy find_chord(struct affine shape, double margin, double page, struct box range) {
    double down = fmin(chord_beside(shape, (twotri_point){shape.xu, shape.yu}, margin, page),
                       chord_beside(shape, (twotri_point){shape.xv, shape.yv}, margin, page));
    double across = fmin(chord_beside(shape, (twotri_point){shape.yu, shape.xu}, margin, page),
                         chord_beside(shape, (twotri_point){shape.yv, shape.xv}, margin, page));
    return (struct xy){min64(ceil64(across), box_width(range)), min64(ceil64(down), box_height(range))};
}

static struct window_axis whole_axis(int64_t period, int64_t first, int64_t end) {
    return period ? (struct window_axis){.size = period, .fixed = true}
                  : (struct window_axis){.first = first, .size = end - first};
}

struct window_request tti_patch_request(const struct frame *frame, const struct sampling *sampling,
                                        const struct patch *patch, int64_t margin) {
    const struct pass *pass = &sampling->packed->pass;
    struct box extent = tti_units_with_rim(sampling, pass->layout.extent);
    struct box wider = within_periods(
        box_intersection(box_grown(patch->range, margin), tti_units_with_rim(sampling, pass->layout.bounds)),
        patch->period);
    bool has_budget = frame->cache->budget != 0;
    bool fits_wider = !has_budget && tti_range_fits_a_window(frame->packer->device, pass, sampling->content, wider);
    struct window_request request = {.content = sampling->content,
                                     .range = fits_wider ? wider : patch->range,
                                     .whole_x = whole_axis(patch->period.x, extent.x0, extent.x1),
                                     .whole_y = whole_axis(patch->period.y, extent.y0, extent.y1),
                                     .has_budget = has_budget};
    struct affine shape = patch_to_units(sampling, patch, (struct xy){patch->range.x0, patch->range.y0});
    if (shape.xv != 0 && shape.xu != 0) {
        request.diagonal = ceil64(hypot(hypot(shape.xu, shape.yu), hypot(shape.xv, shape.yv)));
    }
    if (sampling->taps > 2 && !patch->period.x && !patch->period.y) {
        double reach = margin_in_units(sampling) + (double)margin;
        request.chord = find_chord(shape, reach, (double)content_page_side(sampling->content), request.range);
    }
    return request;
}

struct window *tti_request_window(struct frame *frame, const struct sampling *sampling,
                                  const struct window_request *request, struct xy *heading) {
    const struct pass *pass = &sampling->packed->pass;
    struct box bins = level_bins(content_level(pass, sampling->content), request->range);
    if (pass_wraps(pass) && box_area(box_intersection(bins, pass->layout.bounds)) > MOST_REPEATED_BINS) {
        set_error(frame->packer->error, TWOTRI_ERROR_LIMIT,
                  "the view shows more of a wrapping layer than the limit of 2^30 cells; zoom in");
        return NULL;
    }
    return tti_cache_window(frame->cache, sampling->packed, request, heading);
}

void tti_want_patch(const struct sampling *sampling, const struct patch *patch, struct window *window) {
    struct box range = patch->range;
    if (patch->period.x || patch->period.y) {
        tti_window_want(window, range);
    } else {
        tti_window_want_parallelogram(window, range, patch_to_units(sampling, patch, (struct xy){range.x0, range.y0}),
                                      margin_in_units(sampling));
    }
}

struct work_limit tti_want_ahead(const struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                                 const struct window_request *request, struct window *window, struct xy heading) {
    double in_view = (double)window->wanted_count * PAGE_BLOCKS * PAGE_BLOCKS;
    tti_window_want_nothing(window);
    if (frame->limit.ran_out || patch->period.x || patch->period.y || (!frame->preparing && !heading.x && !heading.y)) {
        return NO_LIMIT;
    }
    // Grown by a block, and moved a block along the heading. While preparing there is no heading, so it grows by two.
    double block = (double)window->page_side / PAGE_BLOCKS, lead = frame->preparing ? 0 : block;
    struct affine shape = patch_to_units(sampling, patch, (struct xy){request->range.x0, request->range.y0});
    tti_window_want_parallelogram(window, request->range,
                                  affine_moved(shape, (double)heading.x * lead, (double)heading.y * lead),
                                  margin_in_units(sampling) + 2 * block - lead);
    // Blocks that are only out of date are skipped: they may go out of date again before they come into view.
    for (size_t i = 0; i < window->wanted_count; i++) {
        window->wanted[i]->wanted &= ~window->wanted[i]->written;
    }
    return frame->preparing
               ? NO_LIMIT
               : (struct work_limit){LEAST_AHEAD + in_view / VIEW_FOR_ONE_AHEAD, frame->limit.deadline, false};
}

void tti_note_animations(struct packed_pass *packed, const struct window *window) {
    for (size_t i = 0; i < window->wanted_count; i++) {
        const struct page *page = window->wanted[i];
        packed->animations_seen |= page->wanted & page->animated ? page->animations : 0;
    }
}
