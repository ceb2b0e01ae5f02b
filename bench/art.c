#include "art.h"

#include "must.h"

#include <math.h>

static const twotri_cell tile_sizes[] = {[ART_SQUARES] = {16, 16}, [ART_BLOCKS] = {32, 48}, [ART_HEXAGONS] = {28, 32}};

/// (x, y) is the texel's centre, from the middle of the tile.
static uint8_t alpha_at(enum art art, int tile, double x, double y) {
    if (art == ART_HEXAGONS) {
        return fabs(y) + fabs(x) * 8 / 14 <= 16.3 ? 255 : 0;
    }
    if (art == ART_BLOCKS) {
        double height = tile < 2 * ART_THIRD ? 8 : 32;
        double slope = fabs(x) / 2;
        return y + slope <= 24 && y - slope >= 8 - height ? 255 : 0;
    }
    double inside = 6 + tile % 3 - hypot(x, y);
    if (tile < ART_THIRD || inside >= 2) {
        return 255;
    }
    return inside < 0 ? 0 : tile < 2 * ART_THIRD ? 255 : (uint8_t)(40 + inside * 100);
}

twotri_image *art_sheet(enum art art) {
    twotri_cell size = tile_sizes[art];
    int width = size.x * ART_COLUMNS;
    int height = size.y * ART_TILES / ART_COLUMNS;
    twotri_color *pixels = zeroed((size_t)width * (size_t)height, sizeof *pixels);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int tile = y / size.y * ART_COLUMNS + x / size.x;
            uint32_t color = (noise((uint32_t)tile, 0, 0) & 0x9F9F9F) + (noise((uint32_t)x, (uint32_t)y, 1) & 0x5F5F5F);
            uint8_t alpha = alpha_at(art, tile, x % size.x + (1 - size.x) / 2.0, y % size.y + (1 - size.y) / 2.0);
            pixels[y * width + x] =
                (twotri_color){(uint8_t)color, (uint8_t)(color >> 8), (uint8_t)(color >> 16), alpha};
        }
    }
    twotri_error error;
    twotri_image_desc desc = {.pixels = (const uint8_t *)pixels, .width = width, .height = height};
    twotri_image *sheet = twotri_image_create(&desc, &error);
    must(sheet, &error);
    free(pixels);
    return sheet;
}

twotri_tileset *art_tileset(enum art art) {
    twotri_error error;
    twotri_image *sheet = art_sheet(art);
    twotri_tileset_desc desc = {.image = sheet, .tile_width = tile_sizes[art].x, .tile_height = tile_sizes[art].y};
    twotri_tileset *tileset = twotri_tileset_create(&desc, &error);
    must(tileset, &error);
    twotri_image_destroy(sheet);
    return tileset;
}
