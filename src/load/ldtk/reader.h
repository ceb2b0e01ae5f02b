// The making of one map from an LDtk project.
#ifndef TWOTRI_LOAD_LDTK_READER_H
#define TWOTRI_LOAD_LDTK_READER_H

#include "load/build/plan.h"
#include "load/ldtk/project.h"

struct ldtk_reader {
    struct load *load;
    const struct ldtk *project;
    struct map_plan *plan;
    struct hash_map tilesets_by_uid, layer_definitions_by_uid;
    uint32_t next_id;
    ARRAY(struct tile_plan) pictures; ///< Of the entities.
    struct hash_map picture_numbers, entity_sheets;
};

/// What all instances of a layer share.
struct ldtk_layer_definition {
    twotri_point lag, pivot;
    twotri_properties value_names; ///< An IntGrid's values, under their identifiers.
    const struct node *values;
    struct hash_map color_ids; ///< From a value to the id of the tile of its colour, once those are made.
    double scale;              ///< By its parallax; 0 for a layer without parallax scaling.
};

#endif
