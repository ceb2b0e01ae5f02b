#include "pack/pages/window.h"

#define FIRST_COLUMN 0x0101010101010101U

/// Division by a constant is quick, and these two are all the sizes there are.
static struct box blocks_under(const struct window *window, struct box units) {
    return window->page_side == INDEX_PAGE ? box_divided(units, INDEX_PAGE / PAGE_BLOCKS, INDEX_PAGE / PAGE_BLOCKS)
                                           : box_divided(units, PIXEL_PAGE / PAGE_BLOCKS, PIXEL_PAGE / PAGE_BLOCKS);
}

/// `blocks` count from the pass's first.
static block_set blocks_in_page(struct xy page, struct box blocks) {
    struct box part = box_intersection(box_moved(blocks, -page.x * PAGE_BLOCKS, -page.y * PAGE_BLOCKS),
                                       (struct box){0, 0, PAGE_BLOCKS, PAGE_BLOCKS});
    if (box_is_empty(part)) {
        return 0;
    }
    block_set row = (block_set)0xFF >> (PAGE_BLOCKS - box_width(part)) << part.x0;
    return row * FIRST_COLUMN & ALL_BLOCKS >> (64 - PAGE_BLOCKS * box_height(part)) << PAGE_BLOCKS * part.y0;
}

block_set tti_page_blocks(const struct window *window, struct xy page, struct box units) {
    return blocks_in_page(page, blocks_under(window, units));
}

struct box tti_page_units(const struct window *window, struct xy page, block_set blocks) {
    struct box box = {PAGE_BLOCKS, PAGE_BLOCKS, 0, 0};
    for (int i = 0; i < PAGE_BLOCKS; i++) {
        if (blocks & FIRST_COLUMN << i) {
            box.x0 = min64(box.x0, i);
            box.x1 = i + 1;
        }
        if (blocks >> PAGE_BLOCKS * i & 0xFF) {
            box.y0 = min64(box.y0, i);
            box.y1 = i + 1;
        }
    }
    int64_t side = window->page_side / PAGE_BLOCKS;
    box = box_scaled(box_moved(box, page.x * PAGE_BLOCKS, page.y * PAGE_BLOCKS), side, side);
    struct window_axis x = window->x, y = window->y;
    return box_intersection(box,
                            (struct box){x.fixed ? x.first : box.x0, y.fixed ? y.first : box.y0,
                                         x.fixed ? x.first + x.size : box.x1, y.fixed ? y.first + y.size : box.y1});
}

block_set tti_take_rectangle(block_set *blocks) {
    int first = first_block(*blocks), row_start = first - first % PAGE_BLOCKS;
    block_set row = *blocks >> row_start & 0xFF;
    block_set run = (row & ~(row + ((block_set)1 << first % PAGE_BLOCKS))) << row_start, rectangle = 0;
    for (; run && (*blocks & run) == run; run <<= PAGE_BLOCKS) {
        rectangle |= run;
    }
    *blocks &= ~rectangle;
    return rectangle;
}

struct page_cursor tti_pages_in(const struct window *window, struct box units) {
    struct box blocks = blocks_under(window, units), pages = box_divided(blocks, PAGE_BLOCKS, PAGE_BLOCKS);
    return (struct page_cursor){.window = window,
                                .under = blocks,
                                .pages = pages,
                                .at = {pages.x1, pages.y0 - 1},
                                .slot.y = floor_mod(pages.y0 - 1, window->y.slots),
                                .first_column = floor_mod(pages.x0, window->x.slots)};
}

bool tti_pages_next(struct page_cursor *cursor) {
    const struct window *window = cursor->window;
    if (++cursor->at.x < cursor->pages.x1) {
        cursor->slot.x = cursor->slot.x + 1 < window->x.slots ? cursor->slot.x + 1 : 0;
    } else {
        cursor->at = (struct xy){cursor->pages.x0, cursor->at.y + 1};
        cursor->slot = (struct xy){cursor->first_column, cursor->slot.y + 1 < window->y.slots ? cursor->slot.y + 1 : 0};
    }
    cursor->page = &window->pages[cursor->slot.y * window->x.slots + cursor->slot.x];
    cursor->blocks = blocks_in_page(cursor->at, cursor->under);
    return cursor->at.y < cursor->pages.y1;
}

void tti_window_want_nothing(struct window *window) {
    while (window->wanted_count) {
        struct page *page = window->wanted[--window->wanted_count];
        page->wanted = page->shown = 0;
    }
}

void tti_window_want(struct window *window, struct box units) {
    for (struct page_cursor cursor = tti_pages_in(window, units); tti_pages_next(&cursor);) {
        if (!cursor.page->wanted) {
            window->wanted[window->wanted_count++] = cursor.page;
        }
        if (!cursor_has_page(&cursor)) {
            *cursor.page = (struct page){.at = cursor.at, .resident = true};
        }
        cursor.page->wanted |= cursor.blocks;
    }
}

/// The range of x of the parallelogram between two heights: the least in `.x`, and the most in `.y`.
static twotri_point extent_between(struct affine shape, double top, double bottom) {
    twotri_point extent = {INFINITY, -INFINITY};
    for (int side = 0; side < 4; side++) {
        twotri_point from = affine_apply(shape, side == 1, side == 3);
        twotri_point along = side < 2 ? (twotri_point){shape.xv, shape.yv} : (twotri_point){shape.xu, shape.yu};
        double low = fmax(top, fmin(from.y, from.y + along.y)), high = fmin(bottom, fmax(from.y, from.y + along.y));
        if (low <= high) {
            double first = from.x + (along.y != 0 ? (low - from.y) / along.y : 0) * along.x;
            double last = from.x + (along.y != 0 ? (high - from.y) / along.y : 1) * along.x;
            extent = (twotri_point){fmin(extent.x, fmin(first, last)), fmax(extent.y, fmax(first, last))};
        }
    }
    return extent;
}

static struct box row_of_parallelogram(struct box range, struct affine to_units, double margin, int64_t top,
                                       int64_t bottom) {
    twotri_point extent =
        extent_between(to_units, (double)(top - range.y0) - margin, (double)(bottom - range.y0) + margin);
    return box_intersection(
        range, (struct box){range.x0 + floor64(extent.x - margin), top, range.x0 + ceil64(extent.y + margin), bottom});
}

void tti_window_want_parallelogram(struct window *window, struct box range, struct affine to_units, double margin) {
    int64_t side = window->page_side, block = side / PAGE_BLOCKS;
    for (int64_t top = floor_div(range.y0, side) * side; top < range.y1; top += side) {
        // The pages that every row of blocks crosses are taken in one go, and then each row's two ends.
        struct box rows[PAGE_BLOCKS], middle = {range.x0, top, range.x1, top + side};
        for (int i = 0; i < PAGE_BLOCKS; i++) {
            rows[i] = row_of_parallelogram(range, to_units, margin, top + i * block, top + (i + 1) * block);
            if (rows[i].y0 < rows[i].y1) {
                middle = (struct box){max64(middle.x0, rows[i].x0), top, min64(middle.x1, rows[i].x1), top + side};
            }
        }
        middle = box_intersection(middle, range);
        tti_window_want(window, middle);
        for (int i = 0; i < PAGE_BLOCKS; i++) {
            struct box left = rows[i], right = rows[i];
            left.x1 = box_is_empty(middle) ? left.x1 : middle.x0;
            right.x0 = box_is_empty(middle) ? right.x1 : middle.x1;
            tti_window_want(window, left);
            tti_window_want(window, right);
        }
    }
}

static void invalidate_blocks(struct window *window, struct page *page, block_set blocks) {
    window->history.edited_blocks += count_blocks(page->measured & blocks);
    page->current &= ~blocks;
    page->measured &= ~blocks;
}

void tti_window_invalidate(struct window *window, struct box units) {
    struct page_cursor cursor = tti_pages_in(window, units);
    if (box_area(cursor.pages) > (double)window_page_count(window)) {
        for (struct page *page = window->pages; page < window->pages + window_page_count(window); page++) {
            invalidate_blocks(window, page, blocks_in_page(page->at, cursor.under));
        }
        return;
    }
    while (tti_pages_next(&cursor)) {
        invalidate_blocks(window, cursor.page, cursor_has_page(&cursor) ? cursor.blocks : 0);
    }
}

void tti_window_invalidate_all(struct window *window) {
    for (size_t slot = 0; slot < window_page_count(window); slot++) {
        invalidate_blocks(window, &window->pages[slot], ALL_BLOCKS);
    }
}

struct box tti_window_bounds(const struct window *window) {
    struct box pages = {0};
    for (size_t slot = 0; slot < window_page_count(window); slot++) {
        const struct page *page = &window->pages[slot];
        pages = page->resident ? box_union(pages, box_at(page->at.x, page->at.y)) : pages;
    }
    return box_scaled(pages, window->page_side, window->page_side);
}
