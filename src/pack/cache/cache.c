#include "pack/cache/cache.h"

#include "map/layers/layer_list.h"
#include "pack/cache/members.h"

/// A window is idle once its pass has been drawn this often without it, and a pass once its scene has.
/// What is idle goes if there is much of it, and what no draw has used for long goes anyway.
enum {
    WINDOW_IDLE_AFTER = 16,
    PASS_IDLE_AFTER = 256,
    ALWAYS_EVICT_AFTER = 2048,
    MOST_IDLE = 32,
    MOST_IDLE_BYTES = 32 << 20
};

/// Without a budget, a view that needs more than this is a mistake that should not take the machine down.
#define MOST_BYTES_WITHOUT_BUDGET (SIZE_MAX > UINT32_MAX ? 6144.0 * 1048576 : 1536.0 * 1048576)

static void drop_pass(struct cache *cache, size_t index) {
    tti_pass_destroy(&cache->packer, cache->passes.items[index]);
    cache->passes.items[index] = cache->passes.items[--cache->passes.count];
}

size_t tti_cache_gpu_bytes(const struct cache *cache) {
    size_t bytes = texture_bytes(&cache->picture);
    for (size_t i = 0; i < cache->sprite_tables.count; i++) {
        bytes += texture_bytes(&cache->sprite_tables.items[i].table.texture);
    }
    for (size_t i = 0; i < cache->passes.count; i++) {
        bytes += tti_pass_gpu_bytes(cache->passes.items[i]);
    }
    return bytes;
}

/// The passes and windows that could go, and which of them is oldest.
struct unused {
    size_t count, bytes;
    uint64_t oldest;
    size_t pass;
    struct window *window; ///< NULL for the whole pass.
};

static void count_unused(struct unused *unused, uint64_t last_draw, size_t bytes, size_t pass, struct window *window) {
    if (!unused->count++ || last_draw < unused->oldest) {
        *unused = (struct unused){unused->count, unused->bytes, last_draw, pass, window};
    }
    unused->bytes += bytes;
}

/// Those that are idle; or, with `any`, all that this draw has not used.
static struct unused find_unused(const struct cache *cache, bool any) {
    struct unused unused = {0};
    for (size_t p = 0; p < cache->passes.count; p++) {
        const struct packed_pass *packed = cache->passes.items[p];
        if (packed->last_draw + (any ? 0 : PASS_IDLE_AFTER) < cache->draw) {
            count_unused(&unused, packed->last_draw, tti_pass_gpu_bytes(packed), p, NULL);
            continue;
        }
        for (size_t w = 0; w < packed->windows.count; w++) {
            struct window *window = packed->windows.items[w];
            if (any ? window->history.last_draw < cache->draw
                    : window->history.last_pass_draw + WINDOW_IDLE_AFTER < packed->draws) {
                count_unused(&unused, window->history.last_draw, texture_bytes(&window->texture), p, window);
            }
        }
    }
    return unused;
}

static void evict(struct cache *cache, struct unused unused) {
    if (unused.window) {
        tti_pass_drop_window(&cache->packer, cache->passes.items[unused.pass], unused.window);
    } else {
        drop_pass(cache, unused.pass);
    }
}

static bool has_room(const struct cache *cache, size_t bytes) {
    return (double)tti_cache_gpu_bytes(cache) + (double)bytes <=
           (cache->budget ? (double)cache->budget : MOST_BYTES_WITHOUT_BUDGET);
}

bool tti_cache_make_room(struct cache *cache, size_t bytes) {
    while (!has_room(cache, bytes)) {
        struct unused unused = find_unused(cache, true);
        if (!unused.count) {
            return FAIL(cache->packer.error, TWOTRI_ERROR_LIMIT,
                        "the view needs at least %.0f bytes of GPU memory, past the %s of %.0f; a far view needs "
                        "least with the smooth filter",
                        (double)tti_cache_gpu_bytes(cache) + (double)bytes, cache->budget ? "scene's budget" : "limit",
                        cache->budget ? (double)cache->budget : MOST_BYTES_WITHOUT_BUDGET);
        }
        evict(cache, unused);
    }
    return true;
}

void tti_cache_clear(struct cache *cache) {
    while (cache->passes.count) {
        drop_pass(cache, cache->passes.count - 1);
    }
    tti_sprite_tables_drop(&cache->packer, &cache->sprite_tables, UINT64_MAX);
    device_release(cache->packer.device, &cache->picture);
}

static void drop_passes_of_removed_layers(struct cache *cache) {
    for (size_t i = cache->passes.count; i-- > 0;) {
        const pass_layer_list *members = &cache->passes.items[i]->pass.layers;
        size_t gone = 0;
        while (gone < members->count && !tti_layer_find(cache->packer.map, members->items[gone].id)) {
            gone++;
        }
        if (gone == members->count) {
            drop_pass(cache, i);
        }
    }
}

void tti_cache_begin(struct cache *cache, int64_t time, twotri_error *error) {
    struct packer *packer = &cache->packer;
    struct tile_revisions revisions = tti_map_tile_revisions(packer->map);
    if (revisions.tiles != packer->revisions.tiles) {
        tti_cache_clear(cache);
    }
    if (cache->layer_list_revision != packer->map->layer_list_revision) {
        drop_passes_of_removed_layers(cache);
    }
    cache->layer_list_revision = packer->map->layer_list_revision;
    packer->revisions = revisions;
    packer->time = time;
    packer->error = error;
    cache->draw++;
    for (struct unused idle = find_unused(cache, false); idle.count; idle = find_unused(cache, false)) {
        if (idle.count <= MOST_IDLE && idle.bytes <= MOST_IDLE_BYTES &&
            idle.oldest + ALWAYS_EVICT_AFTER > cache->draw) {
            break;
        }
        evict(cache, idle);
    }
    uint64_t kept_draws = cache->budget ? 1 : PASS_IDLE_AFTER;
    if (cache->draw > kept_draws) {
        tti_sprite_tables_drop(packer, &cache->sprite_tables, cache->draw - kept_draws);
    }
    if (cache->draw > cache->picture_draw + kept_draws) {
        device_release(packer->device, &cache->picture);
    }
}

/// Returns the number of passes if none fits.
static size_t find_pass(struct cache *cache, const struct run *run, uint64_t view_key) {
    size_t count = cache->passes.count;
    for (size_t i = 0; i < count; i++) {
        size_t index = (cache->next_pass + i) % count;
        if (tti_pass_shows_run(&cache->passes.items[index]->pass, run)) {
            return index;
        }
    }
    size_t best = count;
    for (size_t index = 0; index < count; index++) {
        const struct packed_pass *packed = cache->passes.items[index];
        if (packed->view_key == view_key && packed->last_draw != cache->draw &&
            (best == count || packed->last_draw > cache->passes.items[best]->last_draw) &&
            tti_pass_overlaps_run(cache->packer.map, &packed->pass, run)) {
            best = index;
        }
    }
    return best;
}

struct packed_pass *tti_cache_pass(struct cache *cache, const struct run *run, uint64_t view_key) {
    struct packer *packer = &cache->packer;
    size_t index = find_pass(cache, run, view_key);
    if (index == cache->passes.count) {
        struct packed_pass *added = heap_zeroed(packer->heap, 1, sizeof *added);
        if (!added || !ARRAY_PUSH(packer->heap, cache->passes, added)) {
            heap_free(packer->heap, added);
            out_of_memory(packer);
            return NULL;
        }
    }
    struct packed_pass *packed = cache->passes.items[index];
    cache->next_pass = index + 1;
    packed->view_key = view_key;
    packed->last_draw = cache->draw;
    packed->draws++;
    return tti_pass_update(packer, &cache->updater, packed, run) ? packed : NULL;
}

size_t tti_cache_window_cost(const struct cache *cache, const struct packed_pass *packed,
                             const struct window_request *request) {
    struct window_choice choice = tti_choose_window(&packed->windows, request, cache->draw);
    if (choice.holds) {
        return 0;
    }
    struct window shape = tti_lay_out_window(cache->packer.device, &packed->pass, request, choice);
    size_t bytes = texture_bytes(&shape.texture), freed = choice.window ? texture_bytes(&choice.window->texture) : 0;
    return bytes > freed ? bytes - freed : 0;
}

struct window *tti_cache_window(struct cache *cache, struct packed_pass *packed, const struct window_request *request,
                                struct xy *heading) {
    struct window_choice choice = tti_choose_window(&packed->windows, request, cache->draw);
    struct window *window = choice.window;
    if (!choice.holds) {
        struct window shape = tti_lay_out_window(cache->packer.device, &packed->pass, request, choice);
        if (window && !has_room(cache, texture_bytes(&shape.texture))) {
            tti_pass_drop_window(&cache->packer, packed, window);
            window = NULL;
        }
        window = tti_cache_make_room(cache, texture_bytes(&shape.texture))
                     ? tti_pass_add_window(&cache->packer, packed, shape, window)
                     : NULL;
    }
    if (window) {
        *heading = tti_window_note_use(window, request->range, cache->draw);
        window->history.last_pass_draw = packed->draws;
        tti_window_want_nothing(window);
    }
    return window;
}

const struct texture *tti_cache_picture(struct cache *cache, int64_t width, int64_t height) {
    struct device *device = cache->packer.device;
    struct texture *picture = &cache->picture;
    cache->picture_draw = cache->draw;
    if (picture->width >= width && picture->height >= height) {
        return picture;
    }
    // With room to spare, so that a camera that turns or zooms seldom needs another.
    struct texture larger = {
        .width = (int32_t)min64(past_power_of_two(max64(width + width / 8, picture->width)), device->max_side),
        .height = (int32_t)min64(past_power_of_two(max64(height + height / 8, picture->height)), device->max_side)};
    device_release(device, picture);
    if (!tti_cache_make_room(cache, texture_bytes(&larger)) || !device->create(device, &larger, cache->packer.error)) {
        return NULL;
    }
    *picture = larger;
    return picture;
}

void tti_cache_free(struct cache *cache) {
    struct packer *packer = &cache->packer;
    tti_cache_clear(cache);
    tti_updater_free(packer->heap, &cache->updater);
    tti_walk_free(packer->heap, &packer->walk);
    heap_free(packer->heap, (void *)cache->passes.items);
    heap_free(packer->heap, cache->sprite_tables.items);
    heap_free(packer->heap, packer->placements.items);
    heap_free(packer->heap, packer->staging.items);
    heap_free(packer->heap, packer->entries.items);
    heap_free(packer->heap, packer->channel_sums.items);
    heap_free(packer->heap, packer->samples.items);
}
