#include "map/tile_ids.h"
#include "base/search.h"

size_t tti_tilesets_up_to(const twotri_map *map, uint32_t id) {
    size_t count = 0;
    BINARY_SEARCH(count, map->tilesets.count, map->tilesets.items[count].first_id <= id);
    return count;
}

static uint32_t first_free_id(const twotri_map *map) {
    if (!map->tilesets.count) {
        return 1;
    }
    struct tileset_use last = map->tilesets.items[map->tilesets.count - 1];
    size_t count = twotri_tileset_tile_count(last.tileset);
    return last.first_id + 1 + (count ? twotri_tileset_tile_id(last.tileset, count - 1) : 0);
}

bool twotri_map_add_tileset(twotri_map *map, twotri_tileset *tileset, uint32_t first_id, twotri_error *error) {
    if (!tileset) {
        return FAIL_ARGUMENT(error, "the tileset is NULL");
    }
    first_id = first_id ? first_id : first_free_id(map);
    size_t position = tti_tilesets_up_to(map, first_id);
    if (first_id > TWOTRI_TILE_ID_MASK || (position && map->tilesets.items[position - 1].first_id == first_id)) {
        return FAIL_ARGUMENT(error, "tileset \"%s\" cannot start at id %u, which is taken or above %u",
                             tileset->desc.name, first_id, TWOTRI_TILE_ID_MASK);
    }
    if (!ARRAY_RESERVE(&map->heap, map->tilesets, map->tilesets.count + 1)) {
        return fail_memory(error);
    }
    ARRAY_INSERT(map->tilesets, position, (struct tileset_use){tileset, first_id});
    refs_add(&tileset->refs, 1);
    map->revision++;
    return true;
}

size_t twotri_map_tileset_count(const twotri_map *map) {
    return map->tilesets.count;
}

twotri_tileset *twotri_map_tileset(const twotri_map *map, size_t index, uint32_t *first_id) {
    if (index >= map->tilesets.count) {
        return NULL;
    }
    if (first_id) {
        *first_id = map->tilesets.items[index].first_id;
    }
    return map->tilesets.items[index].tileset;
}

twotri_tileset *twotri_map_find_tile(const twotri_map *map, twotri_tile tile, uint32_t *id) {
    size_t count = tti_tilesets_up_to(map, tile & TWOTRI_TILE_ID_MASK);
    if (!count) {
        return NULL;
    }
    struct tileset_use use = map->tilesets.items[count - 1];
    uint32_t local = (tile & TWOTRI_TILE_ID_MASK) - use.first_id;
    if (!tti_tile_subimage(use.tileset, local).image) {
        return NULL;
    }
    if (id) {
        *id = local;
    }
    return use.tileset;
}

const twotri_property *twotri_map_tile_property(const twotri_map *map, twotri_tile tile, const char *name) {
    uint32_t id = 0;
    const twotri_tileset *tileset = twotri_map_find_tile(map, tile, &id);
    const struct tile_record *record = tileset ? tti_tileset_record(tileset, id) : NULL;
    return record ? twotri_properties_find(record->desc.properties, name) : NULL;
}

bool tti_tile_check(const twotri_map *map, twotri_tile tile, twotri_error *error) {
    return tile_is_empty(tile) || twotri_map_find_tile(map, tile, NULL) ||
           FAIL_ARGUMENT(error, "tile %u is in none of the map's tilesets", tile & TWOTRI_TILE_ID_MASK);
}

struct tile_revisions tti_map_tile_revisions(const twotri_map *map) {
    struct tile_revisions total = {.tiles = map->tilesets.count + map->elevation_revision};
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const twotri_tileset *tileset = map->tilesets.items[i].tileset;
        total.tiles += tileset->revision;
        for (size_t tile = 0, images = tileset->strip ? 1 : tileset->records.count; tile < images; tile++) {
            const twotri_image *image = tileset->strip ? tileset->strip : tileset->records.items[tile]->desc.image;
            total.pixels += image->revision;
            total.cover += image->cover_revision;
        }
    }
    return total;
}
