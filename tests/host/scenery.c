#include "scenery.h"
#include "host.h"

#include <stdlib.h>

enum { CELL = 5, TILE_HEIGHT = 7, TILES = 5, SIDE = 9, FLAT_CELL = 8, MOST_FLAT_CELLS = 4 };

const twotri_view ONE_CELL = {.width = 8, .height = 8, .center_x = 4, .center_y = 4};

// Tiles 0 to 2 are opaque, 3 has holes and 4 is translucent.
static twotri_image *create_sheet(void) {
    twotri_color pixels[TILE_HEIGHT][CELL * TILES];
    for (int y = 0; y < TILE_HEIGHT; y++) {
        for (int x = 0; x < CELL * TILES; x++) {
            int alpha = x / CELL == 4 ? 140 : x / CELL == 3 && x % CELL > y ? 0 : 255;
            pixels[y][x] =
                (twotri_color){(uint8_t)(40 + x * 7), (uint8_t)(90 + y * 11), (uint8_t)(210 - x * 4), (uint8_t)alpha};
        }
    }
    twotri_image_desc desc = {.pixels = (const uint8_t *)pixels, .width = CELL * TILES, .height = TILE_HEIGHT};
    return twotri_image_create(&desc, NULL);
}

// Puts `count` tiles from `first` on, in turn, in every `gap`th cell.
static void add_tile_layer(twotri_map *map, const twotri_layer_desc *desc, uint32_t first, uint32_t count, int gap) {
    int layer;
    assert_true(twotri_map_add_layer(map, desc, &layer, NULL));
    for (int i = 0; i < SIDE * SIDE; i += gap) {
        assert_true(twotri_map_set_tile(map, layer, i % SIDE, i / SIDE, first + (uint32_t)(i + i / 4) % count, NULL));
    }
}

static twotri_sprites *create_sprites(const twotri_map *map, const twotri_image *sheet) {
    const twotri_sprite list[] = {
        {.tile = 2, .x = 17, .y = 16, .place = TWOTRI_SPRITE_IN_LAYER, .layer = 1, .foot_offset = 4},
        {.tile = 4, .x = 27, .y = 20, .place = TWOTRI_SPRITE_ABOVE_LAYER, .layer = 2},
        {.tile = 5 | TWOTRI_FLIP_X, .x = 21, .y = 26, .rotation = 0.7, .scale = {1.5, 1}},
        {.tile = 3, .x = 25, .y = 22, .blend = TWOTRI_BLEND_LIGHTEN},
        {.image = sheet, .source = {3, 1, 9, 5}, .x = 2, .y = 3, .place = TWOTRI_SPRITE_ON_SCREEN},
    };
    twotri_sprites *sprites = twotri_sprites_create(map, NULL);
    assert_non_null(sprites);
    for (size_t i = 0; i < COUNT_OF(list); i++) {
        assert_true(twotri_sprites_add(sprites, &list[i], NULL));
    }
    return sprites;
}

struct scenery scenery_create(void) {
    twotri_image *sheet = create_sheet();
    twotri_tileset *tileset = twotri_tileset_create(
        &(twotri_tileset_desc){.image = sheet, .tile_width = CELL, .tile_height = TILE_HEIGHT}, NULL);
    twotri_map *map = twotri_map_create(
        &(twotri_map_desc){.width = SIDE, .height = SIDE, .cell_width = CELL, .cell_height = CELL}, NULL);
    assert_true(sheet && tileset && map && twotri_map_add_tileset(map, tileset, 1, NULL));
    add_tile_layer(map, NULL, 1, 3, 1);
    add_tile_layer(map, NULL, 4, 2, 4);
    add_tile_layer(map, &(twotri_layer_desc){.blend = TWOTRI_BLEND_MULTIPLY}, 1, 5, 7);
    twotri_layer_desc picture = {.kind = TWOTRI_IMAGE_LAYER, .image = sheet};
    picture.style = (twotri_style){.offset = {4, 12}, .parallax_lag = {0.5, 0}, .transparency = 0.25};
    assert_true(twotri_map_add_layer(map, &picture, NULL, NULL));
    struct scenery scenery = {.map = map, .sprites = create_sprites(map, sheet), .tileset = tileset};
    twotri_image_destroy(sheet);
    return scenery;
}

void scenery_destroy(struct scenery *scenery) {
    twotri_sprites_destroy(scenery->sprites);
    twotri_tileset_destroy(scenery->tileset);
    twotri_map_destroy(scenery->map);
}

void scenery_edit(struct scenery *scenery) {
    twotri_color pixels[CELL * TILE_HEIGHT];
    for (int i = 0; i < CELL * TILE_HEIGHT; i++) {
        pixels[i] = (twotri_color){(uint8_t)(i * 2), 150, 120, 255};
    }
    assert_true(twotri_tileset_set_pixels(scenery->tileset, 0, (const uint8_t *)pixels, NULL));
    assert_true(twotri_map_fill(scenery->map, 0, (twotri_area){3, 2, 3, 2}, 3 | TWOTRI_FLIP_Y, NULL));
    assert_true(twotri_map_set_tile(scenery->map, 1, 6, 4, 5, NULL));
}

twotri_view scenery_view(const struct scenery *scenery) {
    return (twotri_view){.width = SCENERY_WIDTH,
                         .height = SCENERY_HEIGHT,
                         .center_x = 28,
                         .center_y = 21.3,
                         .zoom = 1.2,
                         .rotation = 0.2,
                         .sprites = scenery->sprites};
}

twotri_map *flat_map_create(int32_t side, const twotri_color *colors) {
    twotri_color pixels[MOST_FLAT_CELLS * FLAT_CELL * FLAT_CELL];
    assert_in_range(side * side, 1, MOST_FLAT_CELLS);
    for (int i = 0; i < side * side * FLAT_CELL * FLAT_CELL; i++) {
        pixels[i] = colors[i / (FLAT_CELL * FLAT_CELL)];
    }
    twotri_image *sheet = twotri_image_create(
        &(twotri_image_desc){.pixels = (const uint8_t *)pixels, .width = FLAT_CELL, .height = side * side * FLAT_CELL},
        NULL);
    twotri_tileset *tileset = twotri_tileset_create(
        &(twotri_tileset_desc){.image = sheet, .tile_width = FLAT_CELL, .tile_height = FLAT_CELL}, NULL);
    twotri_map *map = twotri_map_create(
        &(twotri_map_desc){.width = side, .height = side, .cell_width = FLAT_CELL, .cell_height = FLAT_CELL}, NULL);
    assert_true(sheet && tileset && map && twotri_map_add_tileset(map, tileset, 1, NULL));
    assert_true(twotri_map_add_layer(map, NULL, NULL, NULL));
    const twotri_tile tiles[MOST_FLAT_CELLS] = {1, 2, 3, 4};
    assert_true(twotri_map_set_tiles(map, 0, (twotri_area){0, 0, side, side}, tiles, NULL));
    twotri_tileset_destroy(tileset);
    twotri_image_destroy(sheet);
    return map;
}

void draw_map(twotri_renderer *renderer, const twotri_map *map, const twotri_view *view) {
    twotri_scene *scene;
    assert_succeeds(scene = twotri_scene_create(renderer, map, &error));
    assert_succeeds(twotri_scene_draw(scene, view, &error));
    twotri_scene_destroy(scene);
}

void assert_picture_is_right(const twotri_map *map, const twotri_view *view, const uint8_t *pixels) {
    struct picture picture = {view->width, view->height, (uint8_t *)pixels};
    assert_matches_reference(&picture, map, view, (twotri_color){0, 0, 0, 0});
}

void assert_viewport_is_right(twotri_renderer *renderer, const twotri_map *map, const twotri_view *view) {
    uint8_t *pixels = check_calloc((size_t)view->width * (size_t)view->height, 4);
    assert_succeeds(twotri_renderer_read_pixels(renderer, view, pixels, &error));
    assert_picture_is_right(map, view, pixels);
    free(pixels);
}
