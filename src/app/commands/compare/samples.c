#include "samples.h"

#include <math.h>

enum { TILE = 16, TALL = 2 * TILE, COLUMNS = 4, CELLS = 24 };

/// The sheet's top row is opaque ground and its second translucent discs. A second tileset takes both rows as one.
enum { GROUND = 1, DISC = GROUND + COLUMNS, TREE = DISC + COLUMNS };

/// Neighbouring texels differ, so that a wrong one shows, but only a little: no filter is near the ideal on noise.
static twotri_color texel_at(int x, int y) {
    int column = x / TILE, u = x % TILE, v = y % TILE;
    twotri_color color = {(uint8_t)(70 + 3 * u + 18 * column), (uint8_t)(90 + 3 * v), (uint8_t)(150 - 20 * column),
                          255};
    if (y >= TILE) {
        color.r = (uint8_t)(color.r + 50);
        color.a = (uint8_t)fmax(0, fmin(255, 60 * (8 - hypot(u - 7.5, v - 7.5))));
    }
    return color;
}

static bool add_tileset(struct sample *sample, int32_t tile_height, uint32_t first_id, twotri_error *error) {
    twotri_tileset_desc desc = {.image = sample->sheet, .tile_width = TILE, .tile_height = tile_height};
    twotri_tileset *tileset = twotri_tileset_create(&desc, error);
    bool added = tileset && twotri_map_add_tileset(sample->map, tileset, first_id, error);
    twotri_tileset_destroy(tileset);
    return added;
}

static bool add_tilesets(struct sample *sample, twotri_error *error) {
    twotri_color pixels[TALL][COLUMNS * TILE];
    for (int y = 0; y < TALL; y++) {
        for (int x = 0; x < COLUMNS * TILE; x++) {
            pixels[y][x] = texel_at(x, y);
        }
    }
    twotri_image_desc desc = {.pixels = (const uint8_t *)pixels, .width = COLUMNS * TILE, .height = TALL};
    sample->sheet = twotri_image_create(&desc, error);
    return sample->sheet && add_tileset(sample, TILE, GROUND, error) && add_tileset(sample, TALL, TREE, error);
}

/// Puts one of the four tiles from `first` on in about one cell in `rarity`, with any of `flips`.
static bool add_layer(struct sample *sample, twotri_layer_desc desc, twotri_tile first, uint32_t rarity,
                      twotri_tile flips, twotri_error *error) {
    int layer = 0;
    bool going = twotri_map_add_layer(sample->map, &desc, &layer, error);
    uint32_t state = (uint32_t)layer;
    for (int i = 0; going && i < CELLS * CELLS; i++) {
        state = state * 1664525U + 1013904223U;
        twotri_tile tile = (state >> 12) % rarity ? 0 : (first + (state >> 24) % COLUMNS) | (state & flips);
        going = twotri_map_set_tile(sample->map, layer, sample->cells.x + i % CELLS, sample->cells.y + i / CELLS, tile,
                                    error);
    }
    return going;
}

static const twotri_layer_desc plain;
static const twotri_tile any_flip = TWOTRI_FLIP_X | TWOTRI_FLIP_Y | TWOTRI_FLIP_DIAGONAL;

static bool add_discs(struct sample *sample, twotri_error *error) {
    twotri_layer_desc tinted = {.style = {.transparency = 0.3, .has_tint = true, .tint = {255, 200, 150, 255}}};
    return add_layer(sample, plain, DISC, 2, any_flip, error) && add_layer(sample, tinted, DISC, 3, any_flip, error);
}

static bool add_trees(struct sample *sample, twotri_error *error) {
    return add_layer(sample, plain, TREE, 5, TWOTRI_FLIP_X, error);
}

static twotri_cell middle_of(const struct sample *sample) {
    return (twotri_cell){sample->cells.x + CELLS / 2, sample->cells.y + CELLS / 2};
}

static bool add_tower(struct sample *sample, twotri_error *error) {
    twotri_cell at = middle_of(sample);
    bool going = add_trees(sample, error);
    for (int32_t z = 1; going && z <= 3; z++) {
        going = twotri_map_set_block(sample->map, 1, (twotri_block){at.x, at.y, z, DISC + (twotri_tile)z}, error);
    }
    return going;
}

static bool add_animation(struct sample *sample, twotri_error *error) {
    static const twotri_frame frames[] = {{0, 300}, {2, 200}, {DISC - GROUND, 400}};
    twotri_tile_desc tile = {.frames = frames, .frame_count = sizeof frames / sizeof *frames};
    return twotri_tileset_set_tile(twotri_map_tileset(sample->map, 0, NULL), 0, &tile, error);
}

/// Those that GL blends, and the first of those that copy the framebuffer.
static bool add_blend_modes(struct sample *sample, twotri_error *error) {
    bool going = true;
    for (twotri_blend blend = TWOTRI_BLEND_ADD; going && blend <= TWOTRI_BLEND_OVERLAY; blend++) {
        going = add_layer(sample, (twotri_layer_desc){.blend = blend, .style.transparency = 0.5}, DISC, 3, 0, error);
    }
    return going;
}

static bool add_parallax(struct sample *sample, twotri_error *error) {
    twotri_layer_desc wrapping = {.wrap_x = true, .wrap_y = true, .style.parallax_lag = {0.5, 0.25}};
    twotri_layer_desc image = {.kind = TWOTRI_IMAGE_LAYER, .image = sample->sheet, .wrap_x = true};
    image.style = (twotri_style){.offset = {0.25, sample->center.y}, .transparency = 0.4};
    return add_layer(sample, wrapping, DISC, 4, 0, error) && twotri_map_add_layer(sample->map, &image, NULL, error);
}

static bool add_objects(struct sample *sample, twotri_error *error) {
    int layer = 0;
    bool going = twotri_map_add_layer(sample->map, &(twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER}, &layer, error);
    for (int i = 0; going && i < 6; i++) {
        twotri_object object = {.tile = DISC + (twotri_tile)i, .width = 16 + 3 * i, .height = 20, .rotation = 0.7 * i};
        object.x = sample->center.x + 13.3 * (i - 3);
        object.y = sample->center.y + 9 * (i % 3 - 1);
        going = twotri_map_add_object(sample->map, layer, &object, error);
    }
    return going;
}

static bool add_sprites(struct sample *sample, twotri_error *error) {
    static const twotri_sprite_place places[] = {TWOTRI_SPRITE_IN_LAYER, TWOTRI_SPRITE_ABOVE_LAYER,
                                                 TWOTRI_SPRITE_ON_TOP};
    bool going = add_trees(sample, error);
    for (int i = 0; going && i < 12; i++) {
        twotri_sprite sprite = {.tile = DISC + (twotri_tile)(i % COLUMNS), .origin = {8, 8}, .place = places[i % 3]};
        sprite.layer = sprite.place == TWOTRI_SPRITE_IN_LAYER;
        int column = i % 4, row = i / 4;
        sprite.x = sample->center.x + 19 * (column - 2);
        sprite.y = sample->center.y + 17 * (row - 1);
        sprite.rotation = i % 2 ? 0.5 * i : 0;
        sprite.scale = i % 4 == 3 ? (twotri_point){1.5, 1.25} : (twotri_point){0};
        sprite.transparency = i % 5 ? 0 : 0.4;
        going = twotri_sprites_add(sample->sprites, &sprite, error);
    }
    twotri_sprite on_screen = {.tile = DISC, .x = 2, .y = 3, .place = TWOTRI_SPRITE_ON_SCREEN};
    return going && twotri_sprites_add(sample->sprites, &on_screen, error);
}

static bool add_sprites_and_discs(struct sample *sample, twotri_error *error) {
    return add_sprites(sample, error) && add_discs(sample, error);
}

static bool edit(struct sample *sample, int view, twotri_error *error) {
    twotri_color pixels[TILE * TILE];
    for (int i = 0; i < TILE * TILE; i++) {
        pixels[i] = texel_at((view % COLUMNS) * TILE + i / TILE, i % TILE);
    }
    twotri_map *map = sample->map;
    twotri_cell at = middle_of(sample);
    return twotri_map_set_tile(map, 1, at.x - view % 2, at.y, TREE + (twotri_tile)(view % COLUMNS), error) &&
           twotri_map_fill(map, 0, (twotri_area){at.x + view - 2, at.y - 1, 2, 3}, GROUND + 1, error) &&
           twotri_map_set_tint(map, 0, at.x, at.y + view % 2, (twotri_color){200, 255, 200, 255}, error) &&
           twotri_map_clear(map, 1, (twotri_area){at.x + 1, at.y - view, 3, 2}, error) &&
           twotri_tileset_set_pixels(twotri_map_tileset(map, 0, NULL), 0, (const uint8_t *)pixels, error);
}

/// The view then sees nothing, which has hung a driver.
static bool look_between_far_tiles(struct sample *sample, twotri_error *error) {
    enum { FAR = 4000 };
    sample->center = twotri_map_cell_center(sample->map, 0, (twotri_cell){FAR / 2, FAR / 2});
    return add_trees(sample, error) && twotri_map_set_tile(sample->map, 1, FAR, FAR, TREE, error);
}

static bool look_at_the_corner(struct sample *sample, twotri_error *error) {
    sample->center = (twotri_point){6, 9};
    return add_trees(sample, error);
}

#define SQUARE .cell_width = TILE, .cell_height = TILE
#define FLAT .cell_width = TILE, .cell_height = TILE / 2

const struct sample_kind sample_kinds[] = {
    {.name = "one layer", .grid = {SQUARE}},
    {.name = "layers and flips", .grid = {SQUARE}, .populate = add_discs},
    {.name = "overlapping tiles", .grid = {.cell_width = 13, .cell_height = 11}, .populate = add_trees},
    {.name = "isometric", .grid = {FLAT, .orientation = TWOTRI_ISOMETRIC, .elevation_step = 7}, .populate = add_tower},
    {.name = "staggered", .grid = {FLAT, .orientation = TWOTRI_STAGGERED}, .populate = add_trees},
    {.name = "hexagonal", .grid = {SQUARE, .orientation = TWOTRI_HEXAGONAL, .hex_side = 8}, .populate = add_discs},
    {.name = "oblique", .grid = {SQUARE, .orientation = TWOTRI_OBLIQUE, .skew_x = 5}, .populate = add_trees},
    {.name = "animation", .grid = {SQUARE}, .populate = add_animation},
    {.name = "blend modes", .grid = {SQUARE}, .populate = add_blend_modes},
    {.name = "parallax and wrap", .grid = {SQUARE}, .populate = add_parallax},
    {.name = "tile objects", .grid = {SQUARE}, .populate = add_objects},
    {.name = "sprites", .grid = {SQUARE}, .populate = add_sprites},
    {.name = "edits", .grid = {SQUARE}, .populate = add_trees, .change = edit},
    {.name = "the map's edge", .grid = {SQUARE}, .populate = look_at_the_corner},
    {.name = "empty cells", .grid = {SQUARE, .infinite = true}, .populate = look_between_far_tiles},
    {.name = "far coordinates",
     .grid = {SQUARE, .infinite = true},
     .corner = {1000000007, -1000000009},
     .populate = add_sprites_and_discs},
    {0},
};

bool sample_create(struct sample *sample, const struct sample_kind *kind, twotri_error *error) {
    twotri_map_desc grid = kind->grid;
    grid.width = grid.height = CELLS;
    *sample = (struct sample){.map = twotri_map_create(&grid, error),
                              .cells = {kind->corner.x, kind->corner.y, CELLS, CELLS}};
    sample->sprites = sample->map ? twotri_sprites_create(sample->map, error) : NULL;
    if (!sample->sprites || !add_tilesets(sample, error) || !add_layer(sample, plain, GROUND, 1, 0, error)) {
        return false;
    }
    sample->center = twotri_map_cell_center(sample->map, 0, middle_of(sample));
    return !kind->populate || kind->populate(sample, error);
}

void sample_destroy(struct sample *sample) {
    twotri_sprites_destroy(sample->sprites);
    twotri_image_destroy(sample->sheet);
    twotri_map_destroy(sample->map);
}
