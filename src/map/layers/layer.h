// What a layer holds.
#ifndef TWOTRI_MAP_LAYER_H
#define TWOTRI_MAP_LAYER_H

#include "map/cells/chunk.h"
#include "map/cells/usage.h"
#include "map/geometry/grid.h"
#include "map/layers/style.h"
#include "map/objects/object_list.h"

struct layer {
    int id;
    size_t position; ///< In the drawing order.
    struct link name_link;
    twotri_layer_desc desc;
    void *copies;
    struct style_node style;
    struct grid grid;
    struct chunks chunks;
    struct usage usage;
    uint64_t loose_added;
    struct object_list objects;
    uint64_t content_revision; ///< The map's, when a cell or an object last changed.
};

void tti_layer_free(struct heap *heap, struct layer *layer);

/// `slot` comes from tti_objects_in() or tti_object_slot().
static inline const twotri_object *layer_object(const struct layer *layer, size_t slot) {
    return &layer->objects.slots.items[slot].object;
}

/// Widens what a tile can cover from its cell's anchor by the heights and the loose tiles that the layer has.
static inline struct box layer_widen_reach(const struct layer *layer, int64_t elevation_step, struct box reach) {
    const struct usage *usage = &layer->usage;
    struct xy slack = usage->loose ? (struct xy){layer->grid.width, layer->grid.height} : (struct xy){0, 0};
    return (struct box){reach.x0, reach.y0 - usage->highest_z * elevation_step, reach.x1 + slack.x,
                        reach.y1 - usage->lowest_z * elevation_step + slack.y};
}

/// Holds any pixel that a layer can draw.
#define NO_CLIP box_grown((struct box){0}, (int64_t)1 << 61)

static inline bool layer_has_clip(const struct layer *layer) {
    return layer->desc.clip.width && layer->desc.clip.height;
}

/// The map pixels in which the layer shows.
static inline struct box layer_clip(const struct layer *layer) {
    return layer_has_clip(layer) ? box_of_area(layer->desc.clip) : NO_CLIP;
}

/// The cell whose chunk stores a loose tile.
static inline struct xy loose_cell(const struct layer *layer, const twotri_loose_tile *tile) {
    return (struct xy){floor_div(tile->x, layer->grid.width), floor_div(tile->y, layer->grid.height)};
}

#endif
