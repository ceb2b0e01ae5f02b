// A scene's packed data. All of it can be thrown away and made again, which is how it keeps to a budget.
#ifndef TWOTRI_PACK_CACHE_H
#define TWOTRI_PACK_CACHE_H

#include "pack/cache/sprite_tables.h"
#include "pack/cache/update.h"

/// To make an empty one, zero it and set the packer's heap, device, atlas and map.
struct cache {
    struct packer packer;
    struct updater updater;
    ARRAY(struct packed_pass *) passes;
    size_t next_pass; ///< Where to start looking: draws ask for their passes in the same order each time.
    sprite_table_list sprite_tables;
    struct texture picture; ///< What a view is drawn into at low resolution,
    uint64_t picture_draw;  ///< and when that last was.
    size_t budget;          ///< 0 for none.
    uint64_t draw;          ///< Counts draws; what this one uses is not evicted.
    uint64_t layer_list_revision;
};

/// Starts a draw at a time in microseconds, and lets go of what has long been idle.
void tti_cache_begin(struct cache *cache, int64_t time, twotri_error *error);
/// The pass for a run, up to date. If the views with this key drew another run with some of its layers, that pass is
/// changed to suit, so that hiding or moving a layer costs only what the layer covers.
struct packed_pass *tti_cache_pass(struct cache *cache, const struct run *run, uint64_t view_key);
/// The bytes that a request would add.
size_t tti_cache_window_cost(const struct cache *cache, const struct packed_pass *packed,
                             const struct window_request *request);
/// A window that holds the request, with nothing wanted yet. See tti_window_note_use() for `heading`.
struct window *tti_cache_window(struct cache *cache, struct packed_pass *packed, const struct window_request *request,
                                struct xy *heading);
/// A texture of at least this size to draw into, whose content is undefined.
const struct texture *tti_cache_picture(struct cache *cache, int64_t width, int64_t height);
/// Evicts until `bytes` more fit the budget, or fails.
bool tti_cache_make_room(struct cache *cache, size_t bytes);
size_t tti_cache_gpu_bytes(const struct cache *cache);
/// Drops all packed data. The cache can still be used.
void tti_cache_clear(struct cache *cache);
void tti_cache_free(struct cache *cache);

#endif
