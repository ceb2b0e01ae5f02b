#include "pack/window.h"

struct span tti_window_span(int64_t count, struct span whole, int64_t page_side, int64_t max_side, bool roomy) {
    // Room to spare lets a view turn and zoom for a while before it needs a new window.
    int64_t slots = ceil_div(count, page_side) + 1;
    slots = min64(roomy ? slots + slots / 4 + 1 : slots, max_side / page_side);
    if (whole.fixed || (whole.size && whole.size <= min64(max_side, slots * page_side * (roomy ? 3 : 2) / 2))) {
        whole.slots = ceil_div(whole.first + whole.size, page_side) - floor_div(whole.first, page_side);
        whole.fixed = true;
        return whole;
    }
    return (struct span){.size = slots * page_side, .slots = slots};
}

static bool span_holds(struct span span, int64_t first, int64_t end, int64_t page_side) {
    if (span.fixed) {
        return first >= span.first && end <= span.first + span.size;
    }
    return ceil_div(end, page_side) - floor_div(first, page_side) <= span.slots;
}

bool tti_window_holds(const struct window *window, struct box range) {
    return span_holds(window->x, range.x0, range.x1, window->page_side) &&
           span_holds(window->y, range.y0, range.y1, window->page_side);
}

struct page *tti_window_page(const struct window *window, int64_t x, int64_t y) {
    return &window->pages[floor_mod(y, window->y.slots) * window->x.slots + floor_mod(x, window->x.slots)];
}

struct box tti_window_page_box(const struct window *window, int64_t x, int64_t y) {
    struct box box = box_scaled(box_at(x, y), window->page_side, window->page_side);
    struct span across = window->x, down = window->y;
    return box_intersection(box, (struct box){across.fixed ? across.first : box.x0, down.fixed ? down.first : box.y0,
                                              across.fixed ? across.first + across.size : box.x1,
                                              down.fixed ? down.first + down.size : box.y1});
}

static void invalidate_page(const struct window *window, struct page *page, struct box units) {
    if (page->resident) {
        struct box box = tti_window_page_box(window, page->at.x, page->at.y);
        page->stale = box_union(page->stale, box_intersection(box, units));
        page->resident = box_is_empty(page->stale) || !box_contains(page->stale, box);
    }
}

void tti_window_invalidate(struct window *window, struct box units) {
    struct box pages = box_divided(units, window->page_side, window->page_side);
    if (box_area(pages) > (double)window_page_count(window)) {
        for (size_t slot = 0; slot < window_page_count(window); slot++) {
            invalidate_page(window, &window->pages[slot], units);
        }
        return;
    }
    for (int64_t y = pages.y0; y < pages.y1; y++) {
        for (int64_t x = pages.x0; x < pages.x1; x++) {
            invalidate_page(window, tti_window_page(window, x, y), units);
        }
    }
}

struct box tti_window_content(const struct window *window) {
    struct box pages = {0};
    for (size_t slot = 0; slot < window_page_count(window); slot++) {
        const struct page *page = &window->pages[slot];
        pages = page->resident ? box_union(pages, box_at(page->at.x, page->at.y)) : pages;
    }
    return box_scaled(pages, window->page_side, window->page_side);
}
