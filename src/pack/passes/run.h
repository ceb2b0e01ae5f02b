// Sorting a view's layers into passes. A run is the neighbouring layers that can share one.
#ifndef TWOTRI_PACK_RUN_H
#define TWOTRI_PACK_RUN_H

#include "map/map.h"

struct run {
    ARRAY(const struct layer *) layers; ///< Back to front.
    /// The pass's pixels count from this layer's shift. It has the offset that most have, so that moving one layer
    /// leaves the others where they are.
    const struct layer *origin;
    /// Its layers share one clip, which each draw applies on screen. Otherwise a layer's clip is applied in packing.
    bool clips_on_screen;
};

/// Whether the view shows the layer, and that has anything to show.
bool tti_layer_is_drawn(const twotri_view *view, const struct layer *layer);
/// Tile objects and scaled images are; all else is drawn in passes.
bool tti_layer_is_drawn_as_sprites(const struct layer *layer);
/// Collects the run that starts with the drawn layer at `*position`, and moves past it. False if out of memory.
bool tti_run_collect(struct heap *heap, struct run *run, const twotri_map *map, const twotri_view *view,
                     size_t *position);
size_t tti_count_passes(const twotri_map *map, const twotri_view *view);

/// In the pass's pixels.
static inline struct xy run_offset(const struct run *run, const struct layer *layer) {
    return (struct xy){floor64(layer->style.total.offset.x) - floor64(run->origin->style.total.offset.x),
                       floor64(layer->style.total.offset.y) - floor64(run->origin->style.total.offset.y)};
}

#endif
