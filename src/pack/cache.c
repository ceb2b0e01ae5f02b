#include "pack/cache.h"

#include "map/geometry/placement.h"
#include "map/tile_ids.h"

/// What no draw has used for a while goes if there is much of it, and what none has used for long goes anyway.
enum { A_WHILE = 16, LONG = 2048, MOST_IDLE_PASSES = 8, MOST_IDLE_BYTES = 96 << 20 };

/// Without a budget, a view that needs more than this is a mistake that should not take the machine down.
#define SANE_BYTES (SIZE_MAX > UINT32_MAX ? 6144.0 * 1048576 : 1536.0 * 1048576)

static void drop_pass(struct cache *cache, size_t index) {
    tti_pass_destroy(&cache->packer, cache->passes.items[index]);
    cache->passes.items[index] = cache->passes.items[--cache->passes.count];
}

size_t tti_cache_gpu_bytes(const struct cache *cache) {
    size_t bytes = texture_bytes(&cache->sprites.store);
    for (size_t i = 0; i < cache->passes.count; i++) {
        bytes += tti_pass_gpu_bytes(cache->passes.items[i]);
    }
    return bytes;
}

/// The passes and windows that were last used before some draw, and which of them is oldest.
struct idle {
    size_t passes, window_bytes;
    uint64_t oldest;
    size_t pass, window; ///< `window` is SIZE_MAX for the whole pass.
};

static struct idle find_idle(const struct cache *cache, uint64_t before) {
    struct idle idle = {.oldest = before};
    for (size_t p = 0; p < cache->passes.count; p++) {
        const struct pass *pass = cache->passes.items[p];
        idle.passes += pass->last_draw < before;
        if (pass->last_draw < idle.oldest) {
            idle = (struct idle){idle.passes, idle.window_bytes, pass->last_draw, p, SIZE_MAX};
        }
        for (size_t w = 0; w < pass->windows.count; w++) {
            const struct window *window = pass->windows.items[w];
            idle.window_bytes += window->last_draw < before ? texture_bytes(&window->texture) : 0;
            if (window->last_draw < idle.oldest) {
                idle = (struct idle){idle.passes, idle.window_bytes, window->last_draw, p, w};
            }
        }
    }
    return idle;
}

static void evict(struct cache *cache, struct idle idle) {
    if (idle.window == SIZE_MAX) {
        drop_pass(cache, idle.pass);
    } else {
        tti_pass_drop_window(&cache->packer, cache->passes.items[idle.pass], idle.window);
    }
}

bool tti_cache_make_room(struct cache *cache, size_t bytes, twotri_error *error) {
    double limit = cache->budget ? (double)cache->budget : SANE_BYTES;
    for (;;) {
        double needed = (double)tti_cache_gpu_bytes(cache) + (double)bytes;
        if (needed <= limit) {
            return true;
        }
        struct idle idle = find_idle(cache, cache->draw);
        if (idle.oldest == cache->draw) {
            return FAIL(error, TWOTRI_ERROR_LIMIT,
                        "the view needs at least %.0f bytes of GPU memory, past the %s of %.0f; a far view needs "
                        "least with the smooth filter",
                        needed, cache->budget ? "scene's budget" : "limit", limit);
        }
        evict(cache, idle);
    }
}

void tti_cache_clear(struct cache *cache) {
    while (cache->passes.count) {
        drop_pass(cache, 0);
    }
    tti_table_free(cache->packer.heap, cache->packer.device, &cache->sprites);
}

bool tti_cache_begin(struct cache *cache, twotri_error *error) {
    struct packer *packer = &cache->packer;
    struct tile_revisions revisions = tti_map_tile_revisions(packer->map);
    if (revisions.tiles != packer->revisions.tiles) {
        tti_cache_clear(cache);
    }
    if ((revisions.tiles != packer->revisions.tiles || revisions.pixels != packer->revisions.pixels) &&
        !tti_atlas_place_tilesets(packer->atlas, packer, packer->map, error)) {
        return false;
    }
    packer->revisions = revisions;
    cache->draw++;
    while (cache->draw > A_WHILE) {
        struct idle idle = find_idle(cache, cache->draw - A_WHILE);
        if (idle.passes <= MOST_IDLE_PASSES && idle.window_bytes <= MOST_IDLE_BYTES &&
            idle.oldest + LONG > cache->draw) {
            break;
        }
        evict(cache, idle);
    }
    return true;
}

static bool is_pass_for(const struct pass *pass, const struct pass_layer *layers, size_t count) {
    bool same = pass->layers.count == count;
    for (size_t rank = 0; same && rank < count; rank++) {
        const struct pass_layer *known = &pass->layers.items[rank];
        same = known->id == layers[rank].id && known->offset.x == layers[rank].offset.x &&
               known->offset.y == layers[rank].offset.y;
    }
    struct subimage picture = same ? tti_layer_subimage(layers->layer) : pass->picture;
    return same && pass->wrap_x == layers->layer->desc.wrap_x && pass->wrap_y == layers->layer->desc.wrap_y &&
           picture.image == pass->picture.image &&
           (!picture.image || memcmp(&picture.source, &pass->picture.source, sizeof picture.source) == 0);
}

static bool add_pass(struct cache *cache, const struct pass_layer *layers, size_t count) {
    struct heap *heap = cache->packer.heap;
    struct pass *pass = heap_zeroed(heap, 1, sizeof *pass);
    if (!pass) {
        return false;
    }
    if (!ARRAY_RESERVE(heap, pass->layers, count) || !ARRAY_PUSH(heap, cache->passes, pass)) {
        tti_pass_destroy(&cache->packer, pass);
        return false;
    }
    memcpy(pass->layers.items, layers, count * sizeof *layers);
    pass->layers.count = count;
    pass->picture = layers->layer->desc.image ? tti_layer_subimage(layers->layer) : pass->picture;
    image_retain(pass->picture.image);
    pass->wrap_x = layers->layer->desc.wrap_x;
    pass->wrap_y = layers->layer->desc.wrap_y;
    pass->revisions = cache->packer.revisions;
    return true;
}

struct pass *tti_cache_pass(struct cache *cache, const struct pass_layer *layers, size_t count, int64_t time,
                            twotri_error *error) {
    const twotri_image *image = layers->layer->desc.image;
    if (image && !tti_atlas_place(cache->packer.atlas, &cache->packer, image, error)) {
        return NULL;
    }
    size_t index = 0;
    while (index < cache->passes.count && !is_pass_for(cache->passes.items[index], layers, count)) {
        index++;
    }
    if (index == cache->passes.count && !add_pass(cache, layers, count)) {
        fail_memory(error);
        return NULL;
    }
    // A layer's number is never used again, so a pass that matches has no stale layer.
    struct pass *pass = cache->passes.items[index];
    pass->last_draw = cache->draw;
    if (!tti_pass_update(&cache->packer, pass, time)) {
        drop_pass(cache, index);
        fail_memory(error);
        return NULL;
    }
    return pass;
}

void tti_cache_free(struct cache *cache) {
    struct packer *packer = &cache->packer;
    tti_cache_clear(cache);
    tti_walk_free(packer->heap, &packer->walk);
    heap_free(packer->heap, cache->passes.items);
    heap_free(packer->heap, packer->staging.items);
    heap_free(packer->heap, packer->texels.items);
    heap_free(packer->heap, packer->entries.items);
    heap_free(packer->heap, packer->sums.items);
    heap_free(packer->heap, packer->samples.items);
}
