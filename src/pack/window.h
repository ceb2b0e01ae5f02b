// A window is a texture that holds some pages of a pass, at one level. Each axis is a torus, so that a page keeps its
// place while the camera moves; or, if all of the pass fits, it is fixed to exactly that.
// A window's units are the pass's bins, or at a baked level squares of 2x2 texels.
#ifndef TWOTRI_PACK_WINDOW_H
#define TWOTRI_PACK_WINDOW_H

#include "base/heap.h"
#include "pack/device.h"
#include "pack/level.h"

enum { BIN_PAGE = 32, PAGE_BINS = BIN_PAGE * BIN_PAGE, BAKED_PAGE = 64 };

struct span {
    int64_t first, size;
    int64_t slots; ///< Pages.
    bool fixed;
};

struct page {
    struct xy at; ///< In pages.
    bool resident, opaque;
    struct box stale;    ///< The units to pack again.
    struct box animated; ///< The baked units that show an animation.
};

struct window {
    struct level level;
    struct span x, y;
    int64_t page_side, planes;
    struct texture texture;
    struct page *pages;
    uint32_t *lists;   ///< For stacks: a copy of the texture, which holds the references.
    struct box range;  ///< The units that its view last needed,
    struct box target; ///< and where in the framebuffer that view was.
    uint64_t last_draw;
};

/// Shapes one axis for `count` units at any position. `whole` is all that the pass is likely to need, with size 0 if
/// that is not known. If it is fixed, it is a period, which the axis must match.
struct span tti_window_span(int64_t count, struct span whole, int64_t page_side, int64_t max_side, bool roomy);
bool tti_window_holds(const struct window *window, struct box range);
/// The slot where a page goes. Another page may be in it.
struct page *tti_window_page(const struct window *window, int64_t x, int64_t y);
struct box tti_window_page_box(const struct window *window, int64_t x, int64_t y);
void tti_window_invalidate(struct window *window, struct box units);
/// The box round the pages that it has.
struct box tti_window_content(const struct window *window);

static inline int64_t window_page_side(struct level level) {
    return level_is_baked(level) ? BAKED_PAGE : BIN_PAGE;
}

static inline size_t window_page_count(const struct window *window) {
    return (size_t)(window->x.slots * window->y.slots);
}

static inline struct xy window_texel(const struct window *window, int64_t x, int64_t y) {
    return (struct xy){floor_mod(x - window->x.first, window->x.size), floor_mod(y - window->y.first, window->y.size)};
}

static inline void window_invalidate_all(struct window *window) {
    memset(window->pages, 0, window_page_count(window) * sizeof *window->pages);
}

#endif
