// What a map holds.
#ifndef TWOTRI_MAP_MAP_H
#define TWOTRI_MAP_MAP_H

#include "map/layers/layer.h"
#include "map/tiles/tileset.h"

struct group {
    twotri_group_desc desc;
    void *copies;
    struct style_node style;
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
    struct link **layers_by_name; ///< A hash table with as many lists as `layers` has capacity.
    ARRAY(struct group *) groups;
    ARRAY(char *) notes[TWOTRI_NOTE_FILE + 1];
    int next_layer_id;
    uint64_t revision;            ///< Counts the edits that can change the picture.
    uint64_t layer_list_revision; ///< What `revision` was when a layer was last added, removed or moved.
    uint64_t elevation_revision;  ///< Counts the changes of the elevation step, each of which moves all blocks.
};

static inline bool tile_is_empty(twotri_tile tile) {
    return !(tile & TWOTRI_TILE_ID_MASK);
}

#endif
