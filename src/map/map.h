// What a map holds.
#ifndef TWOTRI_MAP_MAP_H
#define TWOTRI_MAP_MAP_H

#include "base/id_set.h"
#include "map/cells/chunk.h"
#include "map/geometry/grid.h"
#include "map/tiles/tileset.h"

/// A style with those of the groups above it folded in.
struct look {
    bool hidden;
    double color[4]; ///< Multiplies straight red, green, blue and alpha.
    twotri_point offset, lag;
};

/// What a tile layer has ever held. It only grows, so a scene need not look at cells to choose how to draw them.
struct usage {
    struct id_set ids;
    twotri_tile flips; ///< All flip bits, or-ed.
    struct box cells;
    int32_t lowest_z, highest_z;
    bool tints, loose;
};

struct object_record {
    twotri_object object;
    void *copies;
};

struct layer {
    int id;
    size_t position;
    twotri_layer_desc desc;
    void *copies;
    struct look style;
    struct grid grid;
    struct chunks chunks;
    struct usage usage;
    uint64_t loose_added;
    ARRAY(struct object_record) objects;
    size_t tile_object_count;
};

struct group {
    twotri_group_desc desc;
    void *copies;
    struct look style;
};

struct tileset_use {
    twotri_tileset *tileset;
    uint32_t first_id;
};

struct twotri_map {
    struct heap heap;
    ref_count refs;
    twotri_map_desc desc;
    void *copies;
    struct grid grid;
    ARRAY(struct tileset_use) tilesets; ///< By first id.
    ARRAY(struct layer *) layers;       ///< Back to front.
    ARRAY(struct layer *) layers_by_id;
    ARRAY(struct group *) groups;
    ARRAY(char *) notes[TWOTRI_NOTE_FILE + 1];
    int next_layer_id;
    uint64_t revision; ///< Counts the edits that can change the picture.
};

void tti_layer_free(twotri_map *map, struct layer *layer);
/// Fails if there is no such group or a number is out of range. `group` is 0 for none.
bool tti_style_inherit(const twotri_map *map, int group, const twotri_style *style, struct look *look,
                       twotri_error *error);

static inline bool tile_is_empty(twotri_tile tile) {
    return !(tile & TWOTRI_TILE_ID_MASK);
}

/// The cell whose chunk stores a loose tile.
static inline struct xy loose_cell(const struct layer *layer, const twotri_loose_tile *tile) {
    return (struct xy){floor_div(tile->x, layer->grid.width), floor_div(tile->y, layer->grid.height)};
}

#endif
