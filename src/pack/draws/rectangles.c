#include "pack/draws/rectangles.h"

/// The patch is classified in squares of at least this side, and at most this many to a row.
enum { SQUARE = 32, MOST_COLUMNS = 64 };

enum opacity { EMPTY, OPAQUE, TRANSLUCENT };

struct classifier {
    const struct sampling *sampling;
    const struct patch *patch;
    struct window *window;
    bool may_be_opaque, written_only;
};

/// What some blocks have, or lack, between them.
struct tally {
    block_set nonempty, empty, opaque, not_opaque, unwritten;
};

static void count_in(struct tally *tally, const struct page *page, block_set blocks) {
    tally->nonempty |= blocks & page->nonempty;
    tally->empty |= blocks & ~page->nonempty;
    tally->opaque |= blocks & page->opaque;
    tally->not_opaque |= blocks & ~page->opaque;
    tally->unwritten |= blocks & ~page->written;
}

static enum opacity opacity_of(const struct classifier *classifier, struct tally tally, struct box units) {
    if (!tally.nonempty || (classifier->written_only && tally.unwritten)) {
        return EMPTY;
    }
    return classifier->may_be_opaque && !tally.not_opaque && box_contains(classifier->patch->range, units)
               ? OPAQUE
               : TRANSLUCENT;
}

/// A turned square's box takes in blocks that no pixel reads. Those that are not wanted do not count.
static enum opacity classify_square(const struct classifier *classifier, struct box pixels) {
    struct box units = tti_patch_units(classifier->sampling, classifier->patch, pixels);
    const struct page_cursor first =
        tti_pages_in(classifier->window, box_intersection(units, classifier->patch->range));
    struct tally tally = {0};
    for (struct page_cursor cursor = first; tti_pages_next(&cursor);) {
        count_in(&tally, cursor.page, cursor_has_page(&cursor) ? cursor.blocks & cursor.page->wanted : 0);
    }
    enum opacity opacity = opacity_of(classifier, tally, units);
    for (struct page_cursor cursor = first; opacity != EMPTY && tally.empty && tti_pages_next(&cursor);) {
        cursor.page->shown |= cursor_has_page(&cursor) ? cursor.blocks & cursor.page->wanted : 0;
    }
    return opacity;
}

/// Adds a run of squares to the rectangle above it if that is as wide, and else starts one.
static bool add_run(struct frame *frame, struct box run, size_t *above) {
    struct frame_memory *memory = frame->memory;
    if (*above < memory->boxes.count) {
        struct box *last = &memory->boxes.items[*above];
        if (last->x1 == run.x1 && last->y1 == run.y0) {
            last->y1 = run.y1;
            return true;
        }
    }
    *above = memory->boxes.count;
    return ARRAY_PUSH(frame->packer->heap, memory->boxes, run);
}

/// Lists the rectangles of squares that have that opacity, and says how many there are.
static bool list_rectangles(struct frame *frame, struct box pixels, int64_t side, const uint8_t *opacities,
                            enum opacity opacity, size_t *count) {
    struct frame_memory *memory = frame->memory;
    struct box squares = box_divided(box_moved(pixels, -pixels.x0, -pixels.y0), side, side);
    size_t above[MOST_COLUMNS];
    memset(above, 0xFF, sizeof above);
    memory->boxes.count = 0;
    for (int64_t y = 0; y < squares.y1; y++, opacities += MOST_COLUMNS) {
        for (int64_t x = 0; x < squares.x1; x++) {
            int64_t first = x;
            while (x < squares.x1 && opacities[x] == opacity) {
                x++;
            }
            if (x > first && !add_run(frame, (struct box){first, y, x, y + 1}, &above[first])) {
                return false;
            }
        }
    }
    for (size_t i = 0; i < memory->boxes.count; i++) {
        struct box box = box_moved(box_scaled(memory->boxes.items[i], side, side), pixels.x0, pixels.y0);
        if (!ARRAY_PUSH(frame->packer->heap, memory->list.rectangles,
                        rectangle_in(pixels, box_intersection(box, pixels)))) {
            return false;
        }
    }
    *count = memory->boxes.count;
    return true;
}

static bool classify_squares(struct frame *frame, const struct classifier *classifier, struct visible *visible) {
    struct box pixels = classifier->patch->pixels;
    int64_t side = SQUARE * ceil_div(max64(box_width(pixels), box_height(pixels)), (int64_t)SQUARE * MOST_COLUMNS);
    uint8_t opacities[MOST_COLUMNS * MOST_COLUMNS] = {0};
    for (int64_t y = 0; y * side < box_height(pixels); y++) {
        for (int64_t x = 0; x * side < box_width(pixels); x++) {
            struct box square = box_moved(box_scaled(box_at(x, y), side, side), pixels.x0, pixels.y0);
            opacities[y * MOST_COLUMNS + x] = (uint8_t)classify_square(classifier, box_intersection(square, pixels));
        }
    }
    return list_rectangles(frame, pixels, side, opacities, OPAQUE, &visible->opaque) &&
           list_rectangles(frame, pixels, side, opacities, TRANSLUCENT, &visible->blended);
}

bool tti_find_visible(struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                      struct window *window, bool may_be_opaque, bool written_only, struct visible *visible) {
    const struct classifier classifier = {sampling, patch, window, may_be_opaque, written_only};
    rectangle_list *rectangles = &frame->memory->list.rectangles;
    *visible = (struct visible){.first = rectangles->count};
    struct tally tally = {0};
    for (size_t i = 0; i < window->wanted_count; i++) {
        count_in(&tally, window->wanted[i], window->wanted[i]->wanted);
    }
    struct box units = tti_patch_units(sampling, patch, patch->pixels);
    bool is_mixed = tally.empty || (may_be_opaque && tally.opaque && tally.not_opaque) ||
                    (written_only && tally.unwritten) || !box_contains(patch->range, units);
    bool by_squares = tally.nonempty && is_mixed && !patch->period.x && !patch->period.y;
    for (size_t i = 0; i < window->wanted_count; i++) {
        struct page *page = window->wanted[i];
        page->shown = by_squares || !tally.nonempty ? page->wanted & page->nonempty : page->wanted;
    }
    if (by_squares) {
        return classify_squares(frame, &classifier, visible) || out_of_memory(frame->packer);
    }
    enum opacity opacity = opacity_of(&classifier, tally, units);
    visible->opaque = opacity == OPAQUE;
    visible->blended = opacity == TRANSLUCENT;
    return opacity == EMPTY ||
           ARRAY_PUSH(frame->packer->heap, *rectangles, rectangle_in(patch->pixels, patch->pixels)) ||
           out_of_memory(frame->packer);
}

struct cutter {
    struct frame *frame;
    struct box patch;
};

static bool keep_inside(void *user, struct box pixels, bool inside) {
    const struct cutter *cutter = user;
    return !inside || ARRAY_PUSH(cutter->frame->packer->heap, cutter->frame->memory->list.rectangles,
                                 rectangle_in(cutter->patch, pixels));
}

/// Adds the draw, with new rectangles if the frame has a clip.
static bool add_clipped(struct frame *frame, struct draw *draw) {
    const rectangle_list *rectangles = &frame->memory->list.rectangles;
    if (frame->has_clip) {
        size_t first = rectangles->count;
        for (size_t i = draw->first; i < draw->first + draw->count; i++) {
            if (!tti_clip_split(&frame->clip, rectangle_pixels(draw->patch, rectangles->items[i]), keep_inside,
                                &(struct cutter){frame, draw->patch})) {
                return out_of_memory(frame->packer);
            }
        }
        draw->first = first;
        draw->count = rectangles->count - first;
    }
    return frame_add_draw(frame, draw);
}

bool tti_draw_visible(struct frame *frame, struct draw draw, enum program_kind kind, struct visible visible) {
    struct draw opaque = draw, blended = draw;
    opaque.program = tti_program_key(kind, draw.program.features);
    opaque.first = visible.first;
    opaque.count = visible.opaque;
    blended.program = tti_program_key(kind, draw.program.features | TT_TRANSPARENT);
    blended.first = visible.first + visible.opaque;
    blended.count = visible.blended;
    return add_clipped(frame, &opaque) && add_clipped(frame, &blended);
}
