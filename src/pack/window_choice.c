// Finding the window for a patch. A minimap or a split screen draws one scene from several places, and each place
// keeps a window of its own, known by where in the framebuffer it draws.
#include "pack/cache.h"

static bool is_same_place(struct box a, struct box b) {
    return 2 * box_area(box_intersection(a, b)) > box_area(box_union(a, b));
}

static bool span_suits(struct span span, struct span whole) {
    return !whole.fixed || (span.fixed && span.first == whole.first && span.size == whole.size);
}

static bool can_hold(const struct window *window, const struct window_request *request, struct box range) {
    return span_suits(window->x, request->whole_x) && span_suits(window->y, request->whole_y) &&
           tti_window_holds(window, range);
}

/// Whether the window can serve without losing a page that its own view needs.
static bool has_room_as_it_is(const struct window *window, const struct window_request *request) {
    return can_hold(window, request, box_union(window->range, request->range));
}

/// The index of the window that follows this view, or the count if it should get a new one. One place may have two,
/// for a host that draws two views into two framebuffers.
static size_t find_own(const struct cache *cache, const struct pass *pass, const struct window_request *request) {
    size_t oldest = pass->windows.count, candidates = 0;
    for (size_t i = 0; i < pass->windows.count; i++) {
        const struct window *window = pass->windows.items[i];
        if (!levels_equal(window->level, request->level) || window->last_draw == cache->draw ||
            !is_same_place(window->target, request->target)) {
            continue;
        }
        if (!box_is_empty(box_intersection(window->range, request->range))) {
            return i;
        }
        oldest = !candidates++ || window->last_draw < pass->windows.items[oldest]->last_draw ? i : oldest;
    }
    return candidates >= 2 ? oldest : pass->windows.count;
}

static struct window shape_window(const struct cache *cache, const struct pass *pass,
                                  const struct window_request *request, bool roomy) {
    const struct device *device = cache->packer.device;
    struct window window = {.level = request->level,
                            .page_side = window_page_side(request->level),
                            .planes = window_planes(pass, request->level)};
    window.x = tti_window_span(box_width(request->range), request->whole_x, window.page_side, device->max_side, roomy);
    window.y = tti_window_span(box_height(request->range), request->whole_y, window.page_side,
                               most_window_rows(device, pass, request->level), roomy);
    window.texture = (struct texture){.format = window_format(pass, request->level),
                                      .width = (int32_t)window.x.size,
                                      .height = (int32_t)(window.y.size * window.planes)};
    return window;
}

static struct window *add_window(struct cache *cache, struct pass *pass, const struct window_request *request,
                                 twotri_error *error) {
    struct packer *packer = &cache->packer;
    struct window shape = shape_window(cache, pass, request, true);
    if (cache->budget && texture_bytes(&shape.texture) > cache->budget / 16) {
        shape = shape_window(cache, pass, request, false);
    }
    if (!tti_cache_make_room(cache, texture_bytes(&shape.texture), error)) {
        return NULL;
    }
    struct window *window = heap_raw(packer->heap, 1, sizeof *window);
    if (!window || !ARRAY_PUSH(packer->heap, pass->windows, window)) {
        heap_free(packer->heap, window);
        fail_memory(error);
        return NULL;
    }
    *window = shape;
    bool has_lists = !level_is_baked(window->level) && pass->form.lookup == TT_LOOKUP_STACK;
    window->pages = heap_zeroed(packer->heap, window_page_count(window), sizeof *window->pages);
    window->lists =
        has_lists ? heap_zeroed(packer->heap, texture_texels(&window->texture), sizeof *window->lists) : NULL;
    bool allocated = (window->pages && (window->lists || !has_lists)) || fail_memory(error);
    if (!allocated || !packer->device->create(packer->device, &window->texture, NULL, error)) {
        tti_pass_drop_window(packer, pass, pass->windows.count - 1);
        return NULL;
    }
    return window;
}

static struct window *find_shared(const struct pass *pass, const struct window_request *request) {
    for (size_t i = 0; i < pass->windows.count; i++) {
        struct window *window = pass->windows.items[i];
        if (levels_equal(window->level, request->level) && has_room_as_it_is(window, request)) {
            return window;
        }
    }
    return NULL;
}

struct window *tti_cache_window(struct cache *cache, struct pass *pass, const struct window_request *request,
                                twotri_error *error) {
    size_t own = find_own(cache, pass, request);
    struct window *window = own < pass->windows.count ? pass->windows.items[own] : NULL;
    if (window && !can_hold(window, request, request->range)) {
        tti_pass_drop_window(&cache->packer, pass, own);
        window = NULL;
    }
    struct window *shared = window ? NULL : find_shared(pass, request);
    if (shared) {
        // Later patches of this draw must leave both ranges alone.
        shared->range = box_union(shared->range, request->range);
        shared->last_draw = cache->draw;
        return shared;
    }
    window = window ? window : add_window(cache, pass, request, error);
    if (window) {
        window->range = request->range;
        window->target = request->target;
        window->last_draw = cache->draw;
    }
    return window;
}
