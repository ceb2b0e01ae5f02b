// LDtk's entities, with their pictures and the ways in which the editor draws them.
#ifndef TWOTRI_LOAD_LDTK_ENTITIES_H
#define TWOTRI_LOAD_LDTK_ENTITIES_H

#include "load/ldtk/reader.h"

/// Their positions and sizes are multiplied by `scale`.
void tti_ldtk_read_entities(struct ldtk_reader *reader, const struct node *instance, double scale,
                            struct layer_plan *layer);
/// Once all layers are read: adds the pictures as the last tileset, and gives the entities their ids in it.
void tti_ldtk_finish_entities(struct ldtk_reader *reader);

#endif
