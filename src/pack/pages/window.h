// A window is a texture that holds some square pages of a pass. Each axis wraps round, so that a page keeps its place
// while the camera moves; or, if all of the pass fits, it is fixed to exactly that.
// A page is 8 by 8 blocks, and a block is the least that is refilled.
#ifndef TWOTRI_PACK_WINDOW_H
#define TWOTRI_PACK_WINDOW_H

#include "pack/pages/content.h"

enum { PAGE_BLOCKS = 8, REMEMBERED_USES = 8 };

/// Some blocks of a page: bit 8 * y + x.
typedef uint64_t block_set;

#define ALL_BLOCKS UINT64_MAX

struct page {
    struct xy at; ///< In pages.
    bool resident;
    block_set written;  ///< These hold something, though it may be out of date.
    block_set current;  ///< These are up to date.
    block_set measured; ///< For these, the next three are up to date.
    block_set nonempty, opaque, animated;
    animation_set animations; ///< Those that `animated` may show.
    block_set wanted;         ///< The patch in hand may read these,
    block_set shown;          ///< and does read these.
};

/// One axis of a window.
struct window_axis {
    int64_t first, size; ///< In units. `first` is 0 unless it is fixed.
    int64_t slots;       ///< Pages.
    bool fixed;
};

/// What a scene remembers of how a window has been used.
struct window_history {
    struct box ranges[REMEMBERED_USES]; ///< In its last draws, the latest first.
    uint64_t last_draw, last_pass_draw; ///< Counted by the scene, and by its pass.
    double edited_blocks;               ///< Since its last draw.
    double usual_edits;                 ///< The most blocks that have lately been edited between two draws.
    size_t resume_at;                   ///< Among the wanted pages, where the last draw ran out of time.
};

struct window {
    struct content content;
    struct window_axis x, y;
    int64_t page_side, planes;
    struct texture texture;
    struct page *pages;
    struct page **wanted; ///< The pages that have wanted blocks.
    size_t wanted_count;
    uint32_t *stacks; ///< For CONTENT_STACKS: a copy of the texture, which holds the references.
    struct window_history history;
};

/// Visits the slots of the pages that a box of units touches. Other pages may be in them.
struct page_cursor {
    const struct window *window;
    struct box under, pages; ///< The blocks and the pages that the box touches.
    struct xy at, slot;
    int64_t first_column;
    struct page *page;
    block_set blocks; ///< Those that the box touches.
};

struct page_cursor tti_pages_in(const struct window *window, struct box units);
bool tti_pages_next(struct page_cursor *cursor);

/// Starts a patch: no block is wanted.
void tti_window_want_nothing(struct window *window);
/// Gives the pages their slots, and marks the blocks that the box touches. The window holds the box.
void tti_window_want(struct window *window, struct box units);
/// The same for the part of `range` within `margin` units of a parallelogram: a turned view shows half its range.
/// `to_units` takes the square from (0, 0) to (1, 1) to that, counted from the range's top left.
void tti_window_want_parallelogram(struct window *window, struct box range, struct affine to_units, double margin);

/// The units must be packed or filled again.
void tti_window_invalidate(struct window *window, struct box units);
void tti_window_invalidate_all(struct window *window);
/// The box round the pages that it has, in units.
struct box tti_window_bounds(const struct window *window);

/// The blocks of a page that a box of units touches.
block_set tti_page_blocks(const struct window *window, struct xy page, struct box units);
/// The units round some blocks of a page, as far as the window holds them.
struct box tti_page_units(const struct window *window, struct xy page, block_set blocks);
/// Takes a rectangle of blocks out of a set that is not empty.
block_set tti_take_rectangle(block_set *blocks);

static inline size_t window_page_count(const struct window *window) {
    return (size_t)(window->x.slots * window->y.slots);
}

static inline struct xy window_texel(const struct window *window, int64_t x, int64_t y) {
    return (struct xy){floor_mod(x - window->x.first, window->x.size), floor_mod(y - window->y.first, window->y.size)};
}

static inline bool cursor_has_page(const struct page_cursor *cursor) {
    return cursor->page->resident && cursor->page->at.x == cursor->at.x && cursor->page->at.y == cursor->at.y;
}

static inline int count_blocks(block_set blocks) {
    blocks -= blocks >> 1 & 0x5555555555555555U;
    blocks = (blocks & 0x3333333333333333U) + (blocks >> 2 & 0x3333333333333333U);
    return (int)(((blocks + (blocks >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/// Of a set that is not empty.
static inline int first_block(block_set blocks) {
    return count_blocks((blocks & (~blocks + 1)) - 1);
}

#endif
