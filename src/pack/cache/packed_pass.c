#include "pack/cache/packed_pass.h"

static void free_window(struct packer *packer, struct packed_pass *packed, struct window *window) {
    for (size_t i = 0, count = window->stacks ? texture_texels(&window->texture) : 0; i < count; i++) {
        tti_stack_release(&packed->stacks, window->stacks[i]);
    }
    device_release(packer->device, &window->texture);
    heap_free(packer->heap, window->pages);
    heap_free(packer->heap, (void *)window->wanted);
    heap_free(packer->heap, window->stacks);
    heap_free(packer->heap, window);
}

void tti_pass_drop_window(struct packer *packer, struct packed_pass *packed, struct window *window) {
    size_t index = 0;
    while (packed->windows.items[index] != window) {
        index++;
    }
    packed->windows.items[index] = packed->windows.items[--packed->windows.count];
    free_window(packer, packed, window);
}

/// Copies a page to its slot in a new window, unless that is taken or the two cut the page differently.
static bool move_page(struct packer *packer, struct window *from, const struct page *page, struct window *to) {
    struct box whole = tti_page_units(from, page->at, ALL_BLOCKS), there = tti_page_units(to, page->at, ALL_BLOCKS);
    struct page_cursor cursor = tti_pages_in(to, whole);
    if (memcmp(&whole, &there, sizeof whole) != 0 || !tti_pages_next(&cursor) || cursor.page->resident) {
        return true;
    }
    *cursor.page = *page;
    cursor.page->wanted = cursor.page->shown = 0;
    struct box units = tti_page_units(from, page->at, page->written);
    struct xy source = window_texel(from, units.x0, units.y0), target = window_texel(to, units.x0, units.y0);
    struct box box = box_moved(units, source.x - units.x0, source.y - units.y0);
    for (int64_t y = 0; from->stacks && y < box_height(box); y++) {
        uint32_t *row = from->stacks + (source.y + y) * from->x.size + source.x;
        memcpy(to->stacks + (target.y + y) * to->x.size + target.x, row, (size_t)box_width(box) * sizeof *row);
        memset(row, 0, (size_t)box_width(box) * sizeof *row);
    }
    bool ok = true;
    for (int64_t plane = 0; ok && plane < to->planes; plane++) {
        struct copy copy = {&from->texture,
                            &to->texture,
                            box_moved(box, 0, plane * from->y.size),
                            0,
                            {target.x, target.y + plane * to->y.size}};
        ok = packer->device->copy(packer->device, copy, packer->error);
    }
    return ok;
}

static bool take_over(struct packer *packer, struct window *old, struct window *window) {
    struct box recent = {0};
    for (size_t i = 0; i < REMEMBERED_USES; i++) {
        recent = box_union(recent, old->history.ranges[i]);
    }
    window->history = old->history;
    bool ok = true;
    for (const struct page *page = old->pages; ok && page < old->pages + window_page_count(old); page++) {
        ok = !(page->written & tti_page_blocks(old, page->at, recent)) || move_page(packer, old, page, window);
    }
    return ok;
}

struct window *tti_pass_add_window(struct packer *packer, struct packed_pass *packed, struct window shape,
                                   struct window *old) {
    struct window *window = heap_raw(packer->heap, 1, sizeof *window);
    if (!window || !ARRAY_PUSH(packer->heap, packed->windows, window)) {
        heap_free(packer->heap, window);
        out_of_memory(packer);
        return NULL;
    }
    bool has_stacks = shape.content.kind == CONTENT_STACKS;
    *window = shape;
    window->pages = heap_zeroed(packer->heap, window_page_count(window), sizeof *window->pages);
    window->wanted = (struct page **)heap_raw(packer->heap, window_page_count(window), sizeof *window->wanted);
    window->stacks = has_stacks ? heap_zeroed(packer->heap, texture_texels(&shape.texture), sizeof(uint32_t)) : NULL;
    bool ok = ((window->pages && window->wanted && (window->stacks || !has_stacks)) || out_of_memory(packer)) &&
              packer->device->create(packer->device, &window->texture, packer->error) &&
              (!old || take_over(packer, old, window));
    if (!ok || old) {
        tti_pass_drop_window(packer, packed, ok ? old : window);
    }
    return ok ? window : NULL;
}

void tti_pass_drop_windows(struct packer *packer, struct packed_pass *packed, enum content_kind first,
                           enum content_kind last) {
    for (size_t i = packed->windows.count; i-- > 0;) {
        struct window *window = packed->windows.items[i];
        if (window->content.kind >= first && window->content.kind <= last) {
            tti_pass_drop_window(packer, packed, window);
        }
    }
}

void tti_pass_drop_index(struct packer *packer, struct packed_pass *packed) {
    tti_pass_drop_windows(packer, packed, CONTENT_ENTRIES, CONTENT_STACKS);
    tti_composites_free(packer->heap, &packed->far_pictures.composites);
    packed->far_pictures.miniatures.count = 0;
    tti_stacks_free(packer, &packed->stacks);
    tti_palette_free(packer, &packed->pass.palette);
    for (size_t rank = 0; rank < packed->pass.layers.count; rank++) {
        packed->pass.layers.items[rank].usage_revision = 0;
    }
    // The next palette numbers its animations afresh.
    packed->animations_seen = 0;
    for (size_t i = 0; i < packed->windows.count; i++) {
        struct window *window = packed->windows.items[i];
        for (struct page *page = window->pages; page < window->pages + window_page_count(window); page++) {
            page->current &= ~page->animated;
            page->measured &= ~page->animated;
        }
    }
}

void tti_pass_destroy(struct packer *packer, struct packed_pass *packed) {
    tti_pass_drop_windows(packer, packed, CONTENT_PIXELS, CONTENT_FAR_LEVEL);
    tti_pass_drop_index(packer, packed);
    image_release(packed->pass.picture.image);
    heap_free(packer->heap, packed->far_pictures.miniatures.items);
    heap_free(packer->heap, (void *)packed->windows.items);
    heap_free(packer->heap, packed->pass.layers.items);
    heap_free(packer->heap, packed);
}

size_t tti_pass_gpu_bytes(const struct packed_pass *packed) {
    size_t bytes = texture_bytes(&packed->pass.palette.table.texture) + texture_bytes(&packed->stacks.nodes.texture) +
                   texture_bytes(&packed->stacks.pieces.table.texture);
    for (size_t i = 0; i < packed->windows.count; i++) {
        bytes += texture_bytes(&packed->windows.items[i]->texture);
    }
    return bytes;
}
