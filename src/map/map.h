// What a map holds.
#ifndef TWOTRI_MAP_MAP_H
#define TWOTRI_MAP_MAP_H

#include "base/id_set.h"
#include "map/chunk.h"
#include "map/geometry/grid.h"
#include "map/tileset.h"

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
    void *bundle;
};

struct layer {
    int id;
    size_t position;
    twotri_layer_desc desc;
    void *bundle;
    struct look look;
    struct grid grid;
    struct chunks chunks;
    struct usage usage;
    uint64_t loose_added;
    ARRAY(struct object_record) objects;
    size_t tile_object_count;
};

struct group {
    twotri_group_desc desc;
    void *bundle;
    struct look look;
};

struct tileset_use {
    twotri_tileset *tileset;
    uint32_t first_id;
};

struct twotri_map {
    struct heap heap;
    ref_count refs;
    twotri_map_desc desc;
    void *bundle;
    struct grid grid;
    ARRAY(struct tileset_use) tilesets; ///< By first id.
    ARRAY(struct layer *) layers;       ///< Back to front.
    ARRAY(struct layer *) layers_by_id;
    ARRAY(struct group *) groups;
    ARRAY(char *) notes[TWOTRI_NOTE_FILE + 1];
    int next_layer_id;
    uint64_t revision; ///< Counts the edits that can change the picture.
};

/// The sums of the counters of a map's tilesets; see struct twotri_tileset.
struct tile_revisions {
    uint64_t tiles, pixels, cover;
};

struct tile_revisions tti_map_tile_revisions(const twotri_map *map);
/// NULL if there is no such layer.
struct layer *tti_layer_find(const twotri_map *map, int id);
/// Fails if the layer does not exist or is of another kind.
struct layer *tti_layer_need(const twotri_map *map, int id, twotri_layer_kind kind, twotri_error *error);
void tti_layer_free(twotri_map *map, struct layer *layer);
/// Fails if there is no such group or a number is out of range. `group` is 0 for none.
bool tti_style_inherit(const twotri_map *map, int group, const twotri_style *style, struct look *look,
                       twotri_error *error);
/// Fails unless the tile is empty or one of the map's.
bool tti_tile_check(const twotri_map *map, twotri_tile tile, twotri_error *error);

/// The tile layer, if it has all these cells.
struct layer *tti_edit_begin(twotri_map *map, int layer, struct box cells, twotri_error *error);
/// Checks a tile that is about to go in the layer, and notes it in the layer's usage.
bool tti_edit_admit(twotri_map *map, struct layer *layer, twotri_tile tile, twotri_error *error);
/// Tells scenes that one cell changed, and frees its chunk if that is now empty.
void tti_edit_end(twotri_map *map, struct layer *layer, struct chunk *chunk, int64_t x, int64_t y);

static inline bool tile_is_empty(twotri_tile tile) {
    return !(tile & TWOTRI_TILE_ID_MASK);
}

/// The cell whose chunk stores a loose tile.
static inline struct xy loose_cell(const struct layer *layer, const twotri_loose_tile *tile) {
    return (struct xy){floor_div(tile->x, layer->grid.width), floor_div(tile->y, layer->grid.height)};
}

#endif
