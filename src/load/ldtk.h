// LDtk's projects and levels to a plan.
#ifndef TWOTRI_LOAD_LDTK_H
#define TWOTRI_LOAD_LDTK_H

#include "load/node.h"
#include "load/plan.h"

struct ldtk_level {
    twotri_level about;
    const struct node *node;
    size_t world;
};

struct ldtk_tileset {
    const struct node *node;
    twotri_tileset *built; ///< Kept by an open project for its later maps,
    const char *path;      ///< with where its image was found.
};

/// A parsed project. It lives in the arena of the load that parsed it.
struct ldtk {
    const char *path;
    int32_t grid;
    struct ldtk_level *levels;
    size_t level_count;
    struct ldtk_tileset *tilesets;
    size_t tileset_count;
    struct table tilesets_by_uid, layers_by_uid;
};

/// A tileset as one map uses it.
struct ldtk_sheet {
    struct ldtk_tileset *source;
    struct tileset_plan *plan; ///< NULL if it has no image.
    uint32_t first_id;
    struct ldtk_sheet *next;
};

/// The making of one map.
struct ldtk_reader {
    struct load *load;
    struct ldtk *project;
    struct map_plan *plan;
    struct table sheets_by_uid, layer_kinds_by_uid;
    struct ldtk_sheet *sheets;
    uint32_t next_id;
};

/// What all instances of a layer share.
struct ldtk_layer_kind {
    twotri_point lag, pivot;
    twotri_properties value_names; ///< An IntGrid's values, under their identifiers.
    const struct node *values;
    struct table color_ids; ///< From a value to the id of the tile of its colour, once those are made.
    bool scaled_by_parallax;
};

bool tti_ldtk_is_project(const struct node *root);
struct ldtk *tti_ldtk_index(struct load *load, const struct node *root);
/// Plans the level or world that the load's options name.
void tti_ldtk_read_map(struct load *load, const struct node *root, struct map_plan *plan);
void tti_ldtk_read_levels(struct ldtk_reader *reader, size_t index, bool whole_world);

/// `area` is the level in the layer's cells.
void tti_ldtk_read_tiles(struct ldtk_reader *reader, const struct node *instance, const struct ldtk_layer_kind *kind,
                         twotri_area area, struct layer_plan *layer);
void tti_ldtk_read_int_grid(struct ldtk_reader *reader, const struct node *instance, struct ldtk_layer_kind *kind,
                            twotri_area area, struct layer_plan *layer);
/// The tileset with this uid, added to the map when it is first asked for. `path` is its image, if the layer says.
struct ldtk_sheet *tti_ldtk_sheet(struct ldtk_reader *reader, int64_t uid, const char *path);
/// Adds a tileset of `count` ids to the map, and returns the first.
uint32_t tti_ldtk_use_tileset(struct ldtk_reader *reader, struct tileset_plan *tileset, uint64_t count);

void tti_ldtk_read_entities(struct load *load, const struct node *instance, struct layer_plan *layer);
/// The fields of a level or entity, then those of its `extras` that it has, as they are in the JSON.
twotri_properties tti_ldtk_read_fields(struct load *load, const struct node *owner, const char *const *extras,
                                       size_t extra_count);

static inline int64_t ldtk_uid(struct load *load, const struct node *node, const char *name) {
    return tti_node_integer(load, node, name, -1, INT64_MIN, INT64_MAX);
}

#endif
