#include "pack/refill.h"

#include "pack/bake.h"
#include "pack/pieces.h"

enum { STAGING_WORDS = 1 << 16 };

/// Neighbouring pages go up in one call.
struct run {
    struct packer *packer;
    struct pass *pass;
    struct window *window;
    int64_t unit_words, most_units;
    struct box units;
    twotri_error *error;
};

static size_t row_words(const struct run *run) {
    return (size_t)(run->most_units * run->unit_words);
}

static size_t plane_words(const struct run *run) {
    return row_words(run) * (size_t)run->window->page_side;
}

static bool upload_run(struct run *run) {
    const struct window *window = run->window;
    struct box units = run->units;
    struct xy texel = window_texel(window, units.x0, units.y0);
    run->units = (struct box){0};
    for (int64_t plane = 0; plane < window->planes && !box_is_empty(units); plane++) {
        struct upload upload = {.box =
                                    box_moved(units, texel.x - units.x0, texel.y - units.y0 + plane * window->y.size),
                                .texels = run->packer->staging.items + (size_t)plane * plane_words(run),
                                .stride = (size_t)run->most_units};
        if (!device_write(run->packer->device, &window->texture, upload, run->error)) {
            return false;
        }
    }
    return true;
}

static bool fill_stacks(const struct run *run, struct filling *filling) {
    struct box bins = filling->units;
    uint32_t lists[PAGE_BINS];
    if (!tti_gather(run->packer, run->pass, &run->pass->stacks, bins, lists, run->error)) {
        return false;
    }
    struct xy texel = window_texel(run->window, bins.x0, bins.y0);
    const uint32_t *list = lists;
    for (int64_t y = 0; y < box_height(bins); y++) {
        uint32_t *held = run->window->lists + (texel.y + y) * run->window->x.size + texel.x;
        for (int64_t x = 0; x < box_width(bins); x++, list++) {
            tti_stacks_release(&run->pass->stacks, held[x]);
            held[x] = filling->words[(size_t)y * filling->row_words + (size_t)x] = *list;
        }
    }
    return true;
}

static bool fill(struct run *run, struct filling *filling) {
    struct box units = filling->units;
    bool continues = units.x0 == run->units.x1 && units.y0 == run->units.y0 && units.y1 == run->units.y1 &&
                     units.x1 - run->units.x0 <= run->most_units && window_texel(run->window, units.x0, 0).x != 0;
    if (!continues && !upload_run(run)) {
        return false;
    }
    run->units = box_union(run->units, units);
    filling->words = run->packer->staging.items + (units.x0 - run->units.x0) * run->unit_words;
    filling->row_words = row_words(run);
    filling->plane_words = plane_words(run);
    if (level_is_baked(run->window->level)) {
        return tti_fill_baked(run->packer, run->pass, run->window->level, filling, run->error);
    }
    if (run->pass->form.lookup == TT_LOOKUP_STACK) {
        return fill_stacks(run, filling);
    }
    tti_fill_entries(run->pass, filling, false);
    return true;
}

static bool refill_page(struct run *run, struct page *page, int64_t x, int64_t y) {
    if (!page->resident || page->at.x != x || page->at.y != y) {
        *page = (struct page){
            .at = {x, y}, .resident = true, .opaque = true, .stale = tti_window_page_box(run->window, x, y)};
    }
    if (box_is_empty(page->stale)) {
        return true;
    }
    struct filling filling = {.units = page->stale};
    if (!fill(run, &filling)) {
        return false;
    }
    page->opaque = page->opaque && filling.opaque;
    page->animated =
        box_contains(page->stale, page->animated) ? filling.animated : box_union(page->animated, filling.animated);
    page->stale = (struct box){0};
    return true;
}

static bool is_demanded(const struct demand *demand, int64_t side, int64_t x, int64_t y) {
    double half = (double)side / 2;
    struct affine to_view = demand->to_view;
    twotri_point middle = affine_apply(to_view, (double)(x * side - demand->range.x0) + half,
                                       (double)(y * side - demand->range.y0) + half);
    double across = (half + demand->margin) * (fabs(to_view.xu) + fabs(to_view.xv));
    double down = (half + demand->margin) * (fabs(to_view.yu) + fabs(to_view.yv));
    return middle.x + across >= (double)demand->pixels.x0 && middle.x - across <= (double)demand->pixels.x1 &&
           middle.y + down >= (double)demand->pixels.y0 && middle.y - down <= (double)demand->pixels.y1;
}

bool tti_refill(struct packer *packer, struct pass *pass, struct window *window, const struct demand *demand,
                bool *opaque, twotri_error *error) {
    if (!ARRAY_RESERVE(packer->heap, packer->staging, STAGING_WORDS)) {
        return fail_memory(error);
    }
    int64_t side = window->page_side, unit_words = (int64_t)texel_bytes(window->texture.format) / 4;
    struct run run = {packer, pass, window, unit_words, STAGING_WORDS / (side * unit_words * window->planes),
                      {0},    error};
    struct box pages = box_divided(demand->range, side, side);
    bool ok = true;
    *opaque = true;
    for (int64_t y = pages.y0; y < pages.y1; y++) {
        for (int64_t x = pages.x0; ok && x < pages.x1; x++) {
            if (demand->whole_range || is_demanded(demand, side, x, y)) {
                struct page *page = tti_window_page(window, x, y);
                ok = refill_page(&run, page, x, y);
                *opaque = *opaque && page->opaque;
            }
        }
    }
    ok = ok && upload_run(&run);
    if (!ok) {
        window_invalidate_all(window);
    }
    return ok;
}
