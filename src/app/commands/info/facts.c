#include "facts.h"
#include "base/style.h"

#include <stdlib.h>

static bool count_tiles_in(const twotri_map *map, int layer, twotri_area chunk, size_t *count) {
    size_t cells = (size_t)chunk.width * (size_t)chunk.height;
    twotri_tile *tiles = calloc(cells + 1, sizeof *tiles);
    bool read = tiles && twotri_map_get_tiles(map, layer, chunk, tiles, NULL);
    for (size_t i = 0; read && i < cells; i++) {
        *count += tiles[i] != 0;
    }
    free(tiles);
    return read;
}

static bool count_tiles(const twotri_map *map, int layer, size_t *count) {
    *count = twotri_map_loose_tiles(map, layer, NULL, 0);
    size_t chunk_count = twotri_map_chunks(map, layer, NULL, 0);
    twotri_area *chunks = calloc(chunk_count + 1, sizeof *chunks);
    bool counted = chunks && twotri_map_chunks(map, layer, chunks, chunk_count) == chunk_count;
    for (size_t i = 0; counted && i < chunk_count; i++) {
        counted = count_tiles_in(map, layer, chunks[i], count);
    }
    free(chunks);
    return counted;
}

bool info_layer_facts(const struct document *document, size_t position, struct layer_facts *facts) {
    static const char *const kinds[] = {"tile", "object", "image"};
    static const char *const blends[] = {"normal",     "add",        "multiply",    "screen",     "overlay",
                                         "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                                         "soft-light", "difference", "exclusion"};
    const twotri_map *map = document->map;
    int layer = twotri_map_layer_at(map, position);
    const twotri_layer_desc *desc = twotri_map_layer(map, layer);
    const twotri_group_desc *group = twotri_map_group(map, desc->group);
    struct total_style style = style_of_layer(map, desc);
    *facts = (struct layer_facts){.desc = desc,
                                  .kind = kinds[desc->kind],
                                  .blend = blends[desc->blend],
                                  .group = group ? group->name : NULL,
                                  .visible = document->shown[position],
                                  .opacity = style.opacity,
                                  .offset = style.offset,
                                  .parallax = {1 - style.lag.x, 1 - style.lag.y},
                                  .count = twotri_map_object_count(map, layer)};
    return desc->kind != TWOTRI_TILE_LAYER || count_tiles(map, layer, &facts->count);
}

const char *info_orientation(const twotri_map_desc *map) {
    static const char *const names[] = {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    return names[map->orientation];
}

const char *info_render_order(const twotri_map_desc *map) {
    static const char *const names[] = {"right-down", "right-up", "left-down", "left-up"};
    return names[map->render_order];
}

bool info_is_staggered(const twotri_map_desc *map) {
    return map->orientation == TWOTRI_STAGGERED || map->orientation == TWOTRI_HEXAGONAL;
}

const char *info_color(twotri_color color, char text[10]) {
    int length = color.a == 255 ? snprintf(text, 10, "#") : snprintf(text, 10, "#%02x", color.a);
    snprintf(text + length, 7, "%02x%02x%02x", color.r, color.g, color.b);
    return color.a ? text : NULL;
}

size_t info_animated_tiles(const twotri_tileset *tileset) {
    size_t animated = 0;
    for (size_t i = 0; i < twotri_tileset_tile_count(tileset); i++) {
        twotri_tile_desc tile;
        animated += twotri_tileset_get_tile(tileset, twotri_tileset_tile_id(tileset, i), &tile) && tile.frame_count > 0;
    }
    return animated;
}
