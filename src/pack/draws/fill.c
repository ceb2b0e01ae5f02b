#include "pack/draws/fill.h"

#include "pack/cache/pack_window.h"
#include "pack/draws/lookup.h"
#include "pack/draws/wanted.h"

/// The GPU works after the draw has returned, so its time is reckoned: this is about a software rasterizer's.
#define SECONDS_A_LOOKUP 8e-9

/// Enough for a level's texel, which is a whole number of 512ths of a bin.
enum { FRACTION_BITS = 12 };

/// From texels, counted from `first`, to the middles of their boxes of map pixels.
static struct fixed_axis texels_to_pixels(int64_t first, int64_t bin, int64_t texels, bool down) {
    int64_t one = 1 << FRACTION_BITS, step = bin * one / texels;
    return (struct fixed_axis){.origin = floor_div(first, texels) * bin,
                               .start = floor_mod(first, texels) * step + step / 2,
                               .right = down ? 0 : step,
                               .down = down ? step : 0,
                               .shift = FRACTION_BITS};
}

/// Its pixels are the window's texels from `corner`.
static struct sampling fill_sampling(struct packed_pass *packed, const struct window *pages, struct xy corner) {
    struct level level = content_level(&packed->pass, pages->content);
    struct xy bin = packed->pass.layout.bin;
    struct sampling sampling =
        tti_lookup_sampling(packed, (struct projection){texels_to_pixels(corner.x, bin.x, level.x.texels, false),
                                                        texels_to_pixels(corner.y, bin.y, level.y.texels, true)});
    sampling.box = (twotri_point){(double)bin.x / (double)level.x.texels, (double)bin.y / (double)level.y.texels};
    sampling.before = sampling.after = pages->content.kind == CONTENT_AVERAGES ? 2 : 0;
    sampling.everywhere = true;
    return sampling;
}

/// Lists in the frame's boxes, from `corner`, the rectangles to fill, and takes them as done.
static bool choose_rectangles(struct frame *frame, struct window *pages, struct xy corner, double lookups_a_texel,
                              struct work_limit *limit) {
    frame->memory->boxes.count = 0;
    bool has_begun = false;
    for (size_t i = 0; i < pages->wanted_count; i++) {
        struct page *page = pages->wanted[i];
        for (block_set stale = page->shown & ~page->current; stale;) {
            block_set blocks = tti_take_rectangle(&stale);
            struct box units = tti_page_units(pages, page->at, blocks);
            if (blocks & ~page->written) {
                if (has_begun && !work_limit_spend(limit, count_blocks(blocks))) {
                    continue;
                }
                has_begun = true;
                limit->deadline -= box_area(units) * lookups_a_texel * SECONDS_A_LOOKUP;
            }
            if (!ARRAY_PUSH(frame->packer->heap, frame->memory->boxes, box_moved(units, -corner.x, -corner.y))) {
                return out_of_memory(frame->packer);
            }
            page->written |= blocks;
            page->current |= blocks;
            frame->pixels_filled += (size_t)box_area(units);
        }
    }
    return true;
}

static enum program_kind fill_program(struct content index, struct content pages) {
    if (pages.kind == CONTENT_AVERAGES) {
        return index.kind == CONTENT_ENTRIES ? PROGRAM_AVERAGED_ENTRIES : PROGRAM_AVERAGED_STACKS;
    }
    return index.kind == CONTENT_ENTRIES ? PROGRAM_ENTRIES : PROGRAM_STACKS;
}

static bool fill_patch(struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                       const struct window *pages, struct xy corner) {
    struct frame_memory *memory = frame->memory;
    struct window_request request = tti_patch_request(frame, sampling, patch, 0);
    struct window *index = NULL;
    struct xy heading;
    size_t first = memory->list.rectangles.count;
    for (size_t i = 0; i < memory->boxes.count; i++) {
        struct box pixels = box_intersection(memory->boxes.items[i], patch->pixels);
        if (box_is_empty(pixels)) {
            continue;
        }
        index = index ? index : tti_request_window(frame, sampling, &request, &heading);
        if (!index) {
            return false;
        }
        tti_window_want(index, box_intersection(tti_patch_units(sampling, patch, pixels), patch->range));
        if (!ARRAY_PUSH(frame->packer->heap, memory->list.rectangles, rectangle_in(patch->pixels, pixels))) {
            return out_of_memory(frame->packer);
        }
    }
    struct draw draw;
    if (!index) {
        return true;
    }
    if (!tti_pack_window(frame->packer, sampling->packed, index, &NO_LIMIT) ||
        !tti_lookup_draw(frame, sampling, patch, index, &draw)) {
        return false;
    }
    struct xy place = window_texel(pages, corner.x + patch->pixels.x0, corner.y + patch->pixels.y0);
    draw.program = tti_program_key(fill_program(sampling->content, pages->content),
                                   (draw.program.features | TT_TRANSPARENT) & ~EXACT_FEATURES);
    draw.constants[TT_TARGET] = whole_words(pages->x.size, pages->y.size, place.x, place.y);
    draw.constants[TT_DRAW].x = true;
    draw.target = &pages->texture;
    draw.first = first;
    draw.count = memory->list.rectangles.count - first;
    return frame_add_draw(frame, &draw);
}

bool tti_fill_pages(struct frame *frame, struct packed_pass *packed, struct window *pages, struct box range,
                    struct work_limit *limit) {
    const int64_t block = PIXEL_PAGE / PAGE_BLOCKS;
    range = box_scaled(box_divided(range, block, block), block, block);
    struct xy corner = {range.x0, range.y0};
    const struct sampling sampling = fill_sampling(packed, pages, corner);
    if (!choose_rectangles(frame, pages, corner, sampling.box.x * sampling.box.y, limit)) {
        return false;
    }
    struct box pixels = frame->memory->boxes.count ? box_moved(range, -corner.x, -corner.y) : (struct box){0};
    struct patch patch;
    for (struct patch_cursor cursor = tti_patches_in(frame, &sampling, pixels); tti_patches_next(&cursor, &patch);) {
        if (!fill_patch(frame, &sampling, &patch, pages, corner)) {
            return false;
        }
    }
    return true;
}
