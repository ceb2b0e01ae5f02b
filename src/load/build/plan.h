// A map that has been read but not yet built.
//
// Reading costs in proportion to the files. What can be far larger than its text (images, packed cells, copies of a
// template) stays packed in the plan, with its memory reserved. So a file is refused before any of that is unpacked.
#ifndef TWOTRI_LOAD_BUILD_PLAN_H
#define TWOTRI_LOAD_BUILD_PLAN_H

#include "load/build/cells.h"

/// The tileset that a template names. It is read once an object of the map shows one of its tiles.
struct template_tileset {
    const struct node *node;
    const char *file;
    struct tileset_plan *plan;
};

struct object_plan {
    twotri_object object;
    twotri_properties inherited;      ///< From its template.
    struct template_tileset *tileset; ///< If set, the id in `object.tile` is 1 + an id in this tileset.
    uint64_t bytes;                   ///< Of its strings, points and properties.
    bool left_out;
};

struct tile_plan {
    uint32_t id;
    twotri_tile_desc desc;
    struct image_plan *image;
    const struct object_plan *shapes;      ///< `desc.shape_count` of them.
    const struct node *node;               ///< Tiled's description of it, or NULL.
    const struct deferred_error *deferred; ///< Why a collection's tile has no image.
};

struct tileset_plan {
    struct place place;
    twotri_tileset_desc desc;
    struct image_plan *sheet;
    struct tile_plan *tiles;
    size_t tile_count;
    twotri_wang_set *wang_sets;
    size_t wang_set_count;
    struct asset *asset; ///< Has the tileset once it is built. If it has from the start, only `desc` is filled in.
    uint32_t first_id;   ///< In the map, once it is there.
    const struct deferred_error *deferred; ///< Why it has no tiles: its file or its sheet could not be read.
};

struct tileset_use_plan {
    struct tileset_plan *tileset;
    uint32_t first_id;
};

struct layer_tile_plan {
    twotri_loose_tile tile;
    bool in_cell;
};

struct layer_plan {
    struct place place;
    twotri_layer_desc desc;
    bool shown; ///< Neither it nor a group above it is hidden.
    struct image_plan *image;
    struct cells_plan *cells;
    size_t cells_count;
    struct cells_plan values; ///< Unpacked, if there are any.
    struct layer_tile_plan *tiles;
    size_t tile_count;
    struct object_plan *objects;
    size_t object_count;
    twotri_rect copy; ///< If not empty, an image layer shows this part of the layer before it, which is then hidden.
    struct hash_map chunks; ///< Those whose memory is reserved.
};

struct group_plan {
    struct place place;
    twotri_group_desc desc;
};

/// Start it at zero but for `place`; tti_plan_free() ends it.
struct map_plan {
    struct place place;
    twotri_map_desc desc;
    ARRAY(struct tileset_use_plan) tilesets;
    ARRAY(struct group_plan) groups;
    ARRAY(struct layer_plan *) layers;
    size_t tileset_count; ///< With the tilesets that only templates use.
};

// Finishing a tileset, and adding a layer, a group, cells or an object, reserves the memory that it will take.

/// Unless the asset has its tileset already, fill the plan in and finish it. The notes until then are the asset's too.
/// `asset` may be NULL after a failure.
struct tileset_plan *tti_plan_new_tileset(struct load *load, struct map_plan *plan, struct asset *asset);
/// Puts its tiles in order of id.
void tti_plan_finish_tileset(struct load *load, struct tileset_plan *tileset);
/// Why a finished tileset lacks this tile, if that is for want of a file; else NULL.
const struct deferred_error *tti_plan_error_of_tile(const struct tileset_plan *tileset, uint32_t id);
void tti_plan_use_tileset(struct load *load, struct map_plan *plan, struct tileset_use_plan use);
struct layer_plan *tti_plan_add_layer(struct load *load, struct map_plan *plan, const twotri_layer_desc *desc);
/// Returns the group's number.
int tti_plan_add_group(struct load *load, struct map_plan *plan, const twotri_group_desc *desc);
void tti_plan_reserve_cells(struct load *load, struct layer_plan *layer, twotri_area area);
void tti_plan_reserve_object(struct load *load, struct object_plan *object, uint64_t inherited_bytes);
/// What a map's copy of a name, a class and properties takes.
uint64_t tti_description_bytes(const char *name, const char *class_name, twotri_properties properties);
void tti_plan_free(struct load *load, struct map_plan *plan);

#endif
