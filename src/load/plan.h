// A map that has been read but not yet built.
//
// Reading costs in proportion to the files. What can be far larger than its text (images, packed cells, copies of a
// template) stays packed in the plan, with its memory promised. So a file is refused before any of that is unpacked.
#ifndef TWOTRI_LOAD_PLAN_H
#define TWOTRI_LOAD_PLAN_H

#include "load/cells.h"

struct object_plan {
    twotri_object object;
    twotri_properties inherited;  ///< From its template.
    struct tileset_plan *tileset; ///< If set, the id in `object.tile` is 1 + an id in this tileset.
    uint64_t bytes;               ///< Of its strings, points and properties.
};

struct tile_plan {
    uint32_t id;
    twotri_tile_desc desc;
    struct picture *picture;
    const struct object_plan *shapes; ///< `desc.shape_count` of them.
};

struct tileset_plan {
    struct place place;
    twotri_tileset_desc desc;
    struct picture *sheet;
    struct tile_plan *tiles;
    size_t tile_count;
    twotri_tileset *built;
    bool shared;       ///< A project owns `built`.
    uint32_t first_id; ///< In the map, once it is there.
    struct tileset_plan *next;
};

struct tileset_use_plan {
    struct tileset_plan *tileset;
    uint32_t first_id;
};

struct placed_tile {
    twotri_loose_tile tile;
    bool in_cell;
};

struct layer_plan {
    struct place place;
    twotri_layer_desc desc;
    struct picture *picture;
    struct cells_plan *cells;
    size_t cells_count;
    struct cells_plan values; ///< Unpacked, if there are any.
    struct placed_tile *tiles;
    size_t tile_count;
    struct object_plan *objects;
    size_t object_count;
    struct table chunks; ///< Those whose memory is promised.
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
    size_t tileset_count; ///< Those that only templates use too.
};

// ---- Planning. Each of these promises the memory that its part will take.

struct tileset_plan *tti_plan_new_tileset(struct load *load, struct map_plan *plan);
/// Call it once the tileset is filled in. Puts its tiles in order of id.
void tti_plan_finish_tileset(struct load *load, struct tileset_plan *tileset);
void tti_plan_use_tileset(struct load *load, struct map_plan *plan, struct tileset_use_plan use);
struct layer_plan *tti_plan_add_layer(struct load *load, struct map_plan *plan, const twotri_layer_desc *desc);
/// Returns the group's number.
int tti_plan_add_group(struct load *load, struct map_plan *plan, const twotri_group_desc *desc);
void tti_plan_promise_cells(struct load *load, struct layer_plan *layer, twotri_area area);
void tti_plan_promise_object(struct load *load, struct object_plan *object, uint64_t inherited_bytes);
uint64_t tti_plan_named_bytes(const char *name, const char *class_name, twotri_properties properties);
void tti_plan_free(struct load *load, struct map_plan *plan);

// ---- Building

twotri_map *tti_plan_build(struct load *load, struct map_plan *plan);
bool tti_plan_build_tileset(struct load *load, struct tileset_plan *tileset);
/// The object with its template's properties folded in.
twotri_object tti_plan_build_object(struct load *load, const struct object_plan *object);

#endif
