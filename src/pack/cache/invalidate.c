#include "pack/cache/invalidate.h"

#include "map/cells/changes.h"

enum {
    MOST_REPEATS = 64,         ///< Of an edit in one window; beyond this, it is cheaper to invalidate all.
    MOST_CELLS_READ = 1 << 17, ///< Beyond this, a layer is taken to fill its chunks.
};

void tti_invalidate_all(struct packed_pass *packed, enum content_kind first) {
    for (size_t i = 0; i < packed->windows.count; i++) {
        if (packed->windows.items[i]->content.kind >= first) {
            tti_window_invalidate_all(packed->windows.items[i]);
        }
    }
}

static void invalidate_cells(const struct pass *pass, const struct pass_layer *member, struct window *window,
                             struct box cells) {
    tti_window_invalidate(window, content_units(pass, window->content, pass_layer_pixels(member, cells)));
}

static struct box cells_in_window(const struct pass *pass, const struct pass_layer *member,
                                  const struct window *window) {
    return pass_layer_cells(member, content_pixels(pass, window->content, tti_window_bounds(window)));
}

static void invalidate_edits(const struct pass *pass, const struct pass_layer *member, struct window *window,
                             uint64_t revision) {
    struct box shown = pass_wraps(pass) ? cells_in_window(pass, member, window) : ALL_CELLS, cells;
    const struct repeat_cursor first = tti_repeats_in(member->layer, shown);
    struct change_cursor changes = tti_changes_since(&member->layer->chunks, revision);
    while (tti_changes_next(&changes, &cells)) {
        if (box_area(first.range) > MOST_REPEATS) {
            tti_window_invalidate_all(window);
            return;
        }
        for (struct repeat_cursor repeat = first; tti_repeats_next(&repeat);) {
            invalidate_cells(pass, member, window,
                             box_moved(box_intersection(cells, repeat.stored), repeat.shift.x, repeat.shift.y));
        }
    }
}

void tti_invalidate_edits(struct packed_pass *packed, const struct pass_layer *member, uint64_t revision) {
    for (size_t i = 0; member->layer->content_revision > revision && i < packed->windows.count; i++) {
        invalidate_edits(&packed->pass, member, packed->windows.items[i], revision);
    }
}

static void invalidate_runs(const struct pass *pass, const struct pass_layer *member, struct window *window,
                            const struct chunk *chunk, struct box part) {
    for (int64_t y = part.y0; y < part.y1; y++) {
        for (int64_t x = part.x0; x < part.x1; x++) {
            int64_t first = x;
            while (x < part.x1 && chunk->tiles[chunk_index(chunk, x, y)]) {
                x++;
            }
            if (x > first) {
                invalidate_cells(pass, member, window, (struct box){first, y, x, y + 1});
            }
        }
    }
}

void tti_invalidate_layer(struct packed_pass *packed, enum content_kind first, const struct pass_layer *member) {
    const struct pass *pass = &packed->pass;
    if (pass->picture.image || pass_wraps(pass)) {
        tti_invalidate_all(packed, first);
        return;
    }
    for (size_t i = 0; i < packed->windows.count; i++) {
        struct window *window = packed->windows.items[i];
        if (window->content.kind < first) {
            continue;
        }
        if (!member->layer) {
            tti_window_invalidate(window, content_units(pass, window->content, member->bounds));
            continue;
        }
        const struct chunks *chunks = &member->layer->chunks;
        struct box cells = cells_in_window(pass, member, window);
        bool by_chunk = fmin(box_area(cells), (double)chunks->count * CHUNK_CELLS) > MOST_CELLS_READ;
        struct chunk_cursor cursor = tti_chunks_in(chunks, cells);
        for (const struct chunk *chunk = tti_chunks_next(&cursor); chunk; chunk = tti_chunks_next(&cursor)) {
            if (by_chunk || chunk->blocks.count || chunk->loose.count) {
                invalidate_cells(pass, member, window, chunk_box(chunk));
            } else {
                invalidate_runs(pass, member, window, chunk, box_intersection(chunk_box(chunk), cells));
            }
        }
    }
}

void tti_invalidate_animations(struct packed_pass *packed, animation_set animations) {
    for (size_t i = 0; i < packed->windows.count; i++) {
        struct window *window = packed->windows.items[i];
        for (size_t slot = 0; !content_is_index(window->content) && slot < window_page_count(window); slot++) {
            struct page *page = &window->pages[slot];
            page->current &= page->animations & animations ? ~page->animated : ALL_BLOCKS;
        }
    }
}
