// A scene's packed data. All of it can be thrown away and made again, which is how it keeps to a budget.
#ifndef TWOTRI_PACK_CACHE_H
#define TWOTRI_PACK_CACHE_H

#include "pack/pass.h"

struct cache {
    struct packer packer;
    ARRAY(struct pass *) passes;
    struct table sprites;
    size_t budget; ///< 0 for none.
    uint64_t draw; ///< Counts draws; what this one uses is not evicted.
};

/// A window that is wanted.
struct window_request {
    struct level level;
    struct box range, target;
    struct span whole_x, whole_y; ///< See tti_window_span().
};

/// Starts a draw: takes in the map's tilesets and lets go of what has long been idle.
bool tti_cache_begin(struct cache *cache, twotri_error *error);
/// The pass for these layers, up to date. Only their `layer`, `id` and `offset` are read.
struct pass *tti_cache_pass(struct cache *cache, const struct pass_layer *layers, size_t count, int64_t time,
                            twotri_error *error);
struct window *tti_cache_window(struct cache *cache, struct pass *pass, const struct window_request *request,
                                twotri_error *error);
/// Evicts until `bytes` more fit the budget, or fails.
bool tti_cache_make_room(struct cache *cache, size_t bytes, twotri_error *error);
size_t tti_cache_gpu_bytes(const struct cache *cache);
/// Drops all packed data. The cache can still be used.
void tti_cache_clear(struct cache *cache);
void tti_cache_free(struct cache *cache);

/// The most rows of units that a window of the pass can have.
static inline int64_t most_window_rows(const struct device *device, const struct pass *pass, struct level level) {
    return device->max_side / window_planes(pass, level);
}

#endif
