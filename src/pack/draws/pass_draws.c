#include "pack/draws/pass_draws.h"

#include "map/view/view.h"
#include "pack/cache/pack_window.h"
#include "pack/draws/constants.h"
#include "pack/draws/fill.h"
#include "pack/draws/lookup.h"
#include "pack/draws/rectangles.h"
#include "pack/draws/smooth.h"
#include "pack/draws/wanted.h"
#include "pack/pages/coverage.h"

/// Further out, pages cost much memory and hold mostly pixels that no frame shows.
#define LEAST_AUTO_SCALE 0.7
#define LEAST_FORCED_SCALE 0.25

/// One layer of entries is two fetches from textures that stay in the cache. A fetch from pages beats that only while
/// neighbouring pixels share cache lines, and a turned view cuts across those.
#define LEAST_ONE_LAYER_SCALE 1.0
#define LEAST_TURNED_ONE_LAYER_SCALE 1.5

/// Further out, looking up each map pixel under a pixel costs too much, even for the modes that read the backdrop.
#define LEAST_AVERAGED_SCALE 0.25

/// Pages pay while a frame refills no more than this many of their pixels for each that the lookup would draw.
#define MOST_REFILLED 0.5

/// Unasked, a scene gives up to this many bytes for each pixel of the view to pages that it could do without.
#define AUTO_BYTES_A_PIXEL 64.0
#define LEAST_AUTO_BYTES (128.0 * 1048576)

static bool has_memory_for(const struct frame *frame, const struct packed_pass *packed,
                           const struct window_request *request) {
    double cost = (double)tti_cache_window_cost(frame->cache, packed, request);
    double unasked = fmax(LEAST_AUTO_BYTES, AUTO_BYTES_A_PIXEL * box_area(frame->part));
    double limit = frame->cache->budget                   ? PAGES_SHARE * (double)frame->cache->budget
                   : frame->method == TWOTRI_METHOD_PAGES ? 8 * unasked
                                                          : unasked;
    return cost == 0 || (double)tti_cache_gpu_bytes(frame->cache) + cost <= limit;
}

/// It goes by the worst frame, in which every animation steps, so that frames stay even.
static bool changes_too_much(const struct frame *frame, const struct window *window) {
    double nonempty = 0, animated = 0, scale = tti_view_scale(frame->view);
    for (size_t i = 0; i < window->wanted_count; i++) {
        const struct page *page = window->wanted[i];
        nonempty += count_blocks(page->wanted & page->nonempty);
        animated += count_blocks(page->wanted & page->animated);
    }
    return fmin(animated + window->history.usual_edits, nonempty) > MOST_REFILLED * nonempty * scale * scale;
}

/// Brings the wanted blocks up to date, and finds the rectangles to draw.
static bool refill_visible(struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                           struct box range, struct window *window, struct visible *visible) {
    struct packed_pass *packed = sampling->packed;
    bool may_be_opaque = packed->pass.blend == TWOTRI_BLEND_NORMAL && !frame_hooks(frame, &packed->pass);
    if (window->content.kind == CONTENT_FAR_LEVEL) {
        return tti_pack_window(frame->packer, packed, window, &frame->limit) &&
               tti_find_visible(frame, sampling, patch, window, may_be_opaque, true, visible);
    }
    return tti_find_visible(frame, sampling, patch, window, may_be_opaque, false, visible) &&
           tti_fill_pages(frame, packed, window, range, &frame->limit) &&
           (!frame->limit.ran_out || tti_find_visible(frame, sampling, patch, window, may_be_opaque, true, visible));
}

static bool work_ahead(struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                       const struct window_request *request, struct window *window, struct xy heading) {
    struct work_limit limit = tti_want_ahead(frame, sampling, patch, request, window, heading);
    if (window->content.kind == CONTENT_FAR_LEVEL) {
        return tti_pack_window(frame->packer, sampling->packed, window, &limit);
    }
    if (!tti_measure_coverage(frame->packer, &sampling->packed->pass, window)) {
        return false;
    }
    for (size_t i = 0; i < window->wanted_count; i++) {
        window->wanted[i]->shown = window->wanted[i]->wanted & window->wanted[i]->nonempty;
    }
    return tti_fill_pages(frame, sampling->packed, window, request->range, &limit);
}

static enum program_kind program_for_taps(int taps) {
    return taps == MOST_TAPS ? PROGRAM_SMOOTH_6 : (enum program_kind)(PROGRAM_PAGES + taps - 1);
}

static bool draw_pages(struct frame *frame, const struct smoothing *smoothing, const struct patch *patch) {
    const struct sampling *sampling = &smoothing->sampling;
    struct packed_pass *packed = sampling->packed;
    bool could_look_up = sampling->taps == 1;
    struct window_request request = tti_patch_request(frame, sampling, patch, margin_ahead(sampling->content));
    if (could_look_up && !has_memory_for(frame, packed, &request)) {
        return tti_draw_by_lookup(frame, tti_lookup_sampling(packed, sampling->projection), patch->pixels);
    }
    struct xy heading;
    struct window *window = tti_request_window(frame, sampling, &request, &heading);
    if (!window) {
        return false;
    }
    tti_want_patch(sampling, patch, window);
    if (window->content.kind != CONTENT_FAR_LEVEL && !tti_measure_coverage(frame->packer, &packed->pass, window)) {
        return false;
    }
    if (could_look_up && frame->method == TWOTRI_METHOD_AUTO && changes_too_much(frame, window)) {
        return tti_draw_by_lookup(frame, tti_lookup_sampling(packed, sampling->projection), patch->pixels);
    }
    struct visible visible;
    if (!refill_visible(frame, sampling, patch, request.range, window, &visible)) {
        return false;
    }
    tti_note_animations(packed, window);
    struct draw draw = tti_patch_draw(frame, sampling, patch, window);
    struct kernel x = smoothing->x, y = smoothing->y;
    draw.constants[TT_FILTER] = float_words(x.width, y.width, x.fade, y.fade);
    draw.constants[TT_LEAST_BOX] = float_words(x.least_width, y.least_width, 0, 0);
    return tti_draw_visible(frame, draw, program_for_taps(sampling->taps), visible) &&
           work_ahead(frame, sampling, patch, &request, window, heading);
}

static double least_scale_for_pages(const struct frame *frame, const struct pass *pass) {
    if (frame->method == TWOTRI_METHOD_PAGES) {
        return LEAST_FORCED_SCALE;
    }
    if (!pass->layout.has_entries || pass->layers.count > 1) {
        return LEAST_AUTO_SCALE;
    }
    return frame->view->rotation == 0 ? LEAST_ONE_LAYER_SCALE : LEAST_TURNED_ONE_LAYER_SCALE;
}

/// Pages hold whole map pixels, so they cannot show stretched or slanted tiles exactly. Nor can they keep tiles apart
/// for the modes that read the backdrop.
static bool suits_pages(const struct frame *frame, const struct pass *pass) {
    return frame->method != TWOTRI_METHOD_LOOKUP && !pass->layout.warped && !blend_reads_backdrop(pass->blend) &&
           tti_view_scale(frame->view) >= least_scale_for_pages(frame, pass);
}

bool tti_draw_pass(struct frame *frame, struct packed_pass *packed, twotri_point shift) {
    struct box pixels = frame->has_clip ? tti_clip_bounds(&frame->clip, frame->part) : frame->part;
    struct projection projection = tti_project_pixels(frame->view, shift);
    struct smoothing smoothing = {
        .sampling = {.packed = packed, .content.kind = CONTENT_PIXELS, .projection = projection, .taps = 1}};
    if (frame->view->filter == TWOTRI_FILTER_SMOOTH && !tti_nothing_to_smooth(frame, packed, &projection)) {
        struct sampling stacks = tti_stacks_sampling(frame->view, packed, shift);
        if (blend_reads_backdrop(packed->pass.blend) && !packed->pass.picture.image &&
            tti_view_scale(frame->view) >= LEAST_AVERAGED_SCALE && tti_can_average_stacks(frame, &stacks)) {
            return tti_draw_by_lookup(frame, stacks, pixels);
        }
        smoothing = tti_choose_smoothing(frame, packed, shift);
    } else if (!suits_pages(frame, &packed->pass)) {
        return tti_draw_by_lookup(frame, tti_lookup_sampling(packed, projection), pixels);
    }
    struct patch patch;
    struct patch_cursor cursor = tti_patches_in(frame, &smoothing.sampling, pixels);
    while (tti_patches_next(&cursor, &patch)) {
        if (!box_is_empty(patch.range) && !draw_pages(frame, &smoothing, &patch)) {
            return false;
        }
    }
    return true;
}
