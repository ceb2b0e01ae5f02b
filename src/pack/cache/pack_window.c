#include "pack/cache/pack_window.h"

/// Room for a page of any content.
enum { STAGING_WORDS = 1 << 16 };

/// Neighbouring pages go up in one call.
struct strip {
    struct packer *packer;
    struct packed_pass *packed;
    struct window *window;
    int64_t unit_words, most_units;
    struct box units;
};

static size_t row_words(const struct strip *strip) {
    return (size_t)(strip->most_units * strip->unit_words);
}

static size_t plane_words(const struct strip *strip) {
    return row_words(strip) * (size_t)strip->window->page_side;
}

static bool upload_strip(struct strip *strip) {
    const struct window *window = strip->window;
    struct box units = strip->units;
    struct xy texel = window_texel(window, units.x0, units.y0);
    strip->units = (struct box){0};
    for (int64_t plane = 0; plane < window->planes && !box_is_empty(units); plane++) {
        struct upload upload = {.box =
                                    box_moved(units, texel.x - units.x0, texel.y - units.y0 + plane * window->y.size),
                                .texels = strip->packer->staging.items + (size_t)plane * plane_words(strip),
                                .stride = (size_t)strip->most_units};
        if (!device_write(strip->packer->device, &window->texture, upload, strip->packer->error)) {
            return false;
        }
    }
    return true;
}

static bool pack_stacks(const struct strip *strip, struct refill *refill) {
    struct stacks *stacks = &strip->packed->stacks;
    if (!tti_pack_stacks(strip->packer, &strip->packed->pass, stacks, refill)) {
        return false;
    }
    struct xy texel = window_texel(strip->window, refill->units.x0, refill->units.y0);
    for (int64_t y = 0; y < box_height(refill->units); y++) {
        uint32_t *held = strip->window->stacks + (texel.y + y) * strip->window->x.size + texel.x;
        for (int64_t x = 0; x < box_width(refill->units); x++) {
            tti_stack_release(stacks, held[x]);
            held[x] = refill->words[(size_t)y * refill->row_words + (size_t)x];
        }
    }
    return true;
}

static bool pack_units(struct strip *strip, struct refill *refill) {
    struct packed_pass *packed = strip->packed;
    struct box units = refill->units;
    bool continues = units.x0 == strip->units.x1 && units.y0 == strip->units.y0 && units.y1 == strip->units.y1 &&
                     units.x1 - strip->units.x0 <= strip->most_units && window_texel(strip->window, units.x0, 0).x != 0;
    if (!continues && !upload_strip(strip)) {
        return false;
    }
    strip->units = box_union(strip->units, units);
    refill->words = strip->packer->staging.items + (units.x0 - strip->units.x0) * strip->unit_words;
    refill->row_words = row_words(strip);
    refill->plane_words = plane_words(strip);
    switch (strip->window->content.kind) {
    case CONTENT_ENTRIES:
        tti_pack_entries(&packed->pass, refill, false);
        return true;
    case CONTENT_STACKS:
        return pack_stacks(strip, refill);
    default:
        return tti_fill_far_level(strip->packer, &packed->pass, &packed->stacks, &packed->far_pictures,
                                  strip->window->content.level, refill);
    }
}

static bool pack_blocks(struct strip *strip, struct page *page, block_set blocks) {
    struct refill refill = {.units = tti_page_units(strip->window, page->at, blocks),
                            .block_bits = strip->window->page_side == INDEX_PAGE ? 2 : 4};
    if (!pack_units(strip, &refill)) {
        return false;
    }
    page->written |= blocks;
    page->current |= blocks;
    page->measured |= blocks;
    page->nonempty = refill.nonempty ? page->nonempty | blocks : page->nonempty & ~blocks;
    page->opaque = refill.opaque ? page->opaque | blocks : page->opaque & ~blocks;
    page->animated &= ~blocks;
    page->animations = (page->animated ? page->animations : 0) | refill.animations;
    page->animated |= refill.animated & blocks;
    return true;
}

bool tti_pack_window(struct packer *packer, struct packed_pass *packed, struct window *window,
                     struct work_limit *limit) {
    int64_t unit_words = (int64_t)texel_words(window->texture.format);
    int64_t page_words = window->page_side * window->page_side * unit_words * window->planes;
    struct strip strip = {packer, packed, window, unit_words, STAGING_WORDS / page_words * window->page_side, {0}};
    if (!ARRAY_RESERVE(packer->heap, packer->staging, STAGING_WORDS)) {
        return out_of_memory(packer);
    }
    // One block of a level this far may be many thousands of cells.
    bool one_at_a_time = limit->deadline < INFINITY && window->content.level.x.bins * window->content.level.y.bins > 1;
    bool has_begun = false;
    // It goes on from where time last ran out, so that pages which always change cannot keep the others waiting.
    size_t first = window->history.resume_at;
    window->history.resume_at = 0;
    for (size_t i = 0; i < window->wanted_count; i++) {
        struct page *page = window->wanted[(first + i) % window->wanted_count];
        for (block_set stale = page->wanted & ~page->current; stale; stale = page->wanted & ~page->current) {
            block_set blocks = one_at_a_time ? stale & (~stale + 1) : tti_take_rectangle(&stale);
            if (has_begun && !work_limit_spend(limit, count_blocks(blocks))) {
                window->history.resume_at = (first + i) % window->wanted_count;
                return upload_strip(&strip);
            }
            has_begun = true;
            if (!pack_blocks(&strip, page, blocks)) {
                return false;
            }
        }
    }
    return upload_strip(&strip);
}
