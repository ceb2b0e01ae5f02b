// LDtk's tilesets, with their tiles' tags and custom data.
#ifndef TWOTRI_LOAD_LDTK_TILESET_H
#define TWOTRI_LOAD_LDTK_TILESET_H

#include "load/ldtk/reader.h"

/// The tileset with this uid, added to the map when it is first asked for; its `tileset` is NULL if it has no image.
/// `path` is its image, if the layer says. An unreadable image is an error only for a layer that is `shown`.
const struct tileset_use_plan *tti_ldtk_tileset(struct ldtk_reader *reader, int64_t uid, const char *path, bool shown);
/// Adds a tileset of `count` ids to the map, and returns the first.
uint32_t tti_ldtk_use_tileset(struct ldtk_reader *reader, struct tileset_plan *tileset, uint64_t count);

#endif
