#include "made_up.h"

#include "must.h"

static const twotri_map_desc grids[] = {
    [ART_SQUARES] = {.cell_width = 16, .cell_height = 16},
    [ART_BLOCKS] = {.cell_width = 32, .cell_height = 16, .orientation = TWOTRI_ISOMETRIC},
    [ART_HEXAGONS] = {.cell_width = 28, .cell_height = 32, .orientation = TWOTRI_HEXAGONAL, .hex_side = 16},
};

twotri_tile made_up_tile(enum art art, int layer, int32_t x, int32_t y) {
    uint32_t bits = noise((uint32_t)x, (uint32_t)y, (uint32_t)layer);
    if (layer > 0 && (bits >> 12 & 0xFFF) % 5) {
        return 0;
    }
    twotri_tile tile = 1 + (bits & 0xFFF) % (art == ART_SQUARES && layer == 0 ? ART_THIRD : ART_TILES);
    bool flipped = art == ART_SQUARES && (bits >> 24 & 7) == 0;
    return flipped ? tile | (bits & (TWOTRI_FLIP_X | TWOTRI_FLIP_Y)) : tile;
}

static void add_layer(twotri_map *map, enum art art, int32_t side) {
    enum { BAND = 64 };
    twotri_error error;
    int layer = 0;
    must(twotri_map_add_layer(map, NULL, &layer, &error), &error);
    twotri_tile *tiles = zeroed((size_t)side * BAND, sizeof *tiles);
    for (int32_t top = 0; top < side; top += BAND) {
        twotri_area band = {0, top, side, side - top < BAND ? side - top : BAND};
        for (int32_t y = 0; y < band.height; y++) {
            for (int32_t x = 0; x < side; x++) {
                tiles[y * side + x] = made_up_tile(art, layer, x, top + y);
            }
        }
        must(twotri_map_set_tiles(map, layer, band, tiles, &error), &error);
    }
    free(tiles);
}

twotri_map *made_up_map(enum art art, int32_t side, int layers) {
    twotri_error error;
    twotri_map_desc desc = grids[art];
    desc.width = desc.height = side;
    twotri_map *map = twotri_map_create(&desc, &error);
    must(map, &error);
    twotri_tileset *tileset = art_tileset(art);
    must(twotri_map_add_tileset(map, tileset, 1, &error), &error);
    twotri_tileset_destroy(tileset);
    for (int i = 0; i < layers; i++) {
        add_layer(map, art, side);
    }
    return map;
}
