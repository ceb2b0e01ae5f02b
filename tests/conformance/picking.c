// Picking names the cell that the GPU drew. Every block has a tile, and so a colour, of its own.
#include "suite.h"

#include "fixtures/world.h"

enum { SIDE = 7, LAYERS = 2, HEIGHTS = 3, BLOCKS = SIDE * SIDE * HEIGHTS * LAYERS, TILE_WIDTH = 15, TILE_HEIGHT = 22 };

static twotri_block block_numbered(int32_t number) {
    return (twotri_block){number % SIDE, number / SIDE % SIDE, number / (SIDE * SIDE) % HEIGHTS,
                          (twotri_tile)number + 1};
}

static int layer_of_block(int32_t number) {
    return number / (SIDE * SIDE * HEIGHTS);
}

/// Tiles that are taller than their cells, and full of holes.
static struct picture ragged_sheet(struct random *random) {
    struct picture sheet = picture_create(TILE_WIDTH, TILE_HEIGHT * BLOCKS, CLEAR);
    for (int32_t i = 0; i < sheet.width * sheet.height; i++) {
        int32_t y = i / TILE_WIDTH;
        if (random_chance(random, 40)) {
            picture_set(&sheet, i % TILE_WIDTH, y, color_numbered((uint32_t)(y / TILE_HEIGHT + 1)));
        }
    }
    return sheet;
}

static twotri_map *map_of_own_colors(uint64_t seed, struct random *random) {
    struct recipe recipe = recipe_for(seed, 0);
    recipe.map_side = SIDE;
    struct world grid = world_create(recipe);
    twotri_map *map = map_from(*twotri_map_describe(grid.map));
    world_destroy(&grid);

    add_sheet(map, ragged_sheet(random),
              (twotri_tileset_desc){.tile_width = TILE_WIDTH, .tile_height = TILE_HEIGHT, .offset_x = -2});
    add_plain_layer(map);
    add_layer(map, (twotri_layer_desc){.style = {.offset = {3, -5}, .parallax_lag = {0.25, 0.5}}});
    for (int32_t number = 0; number < BLOCKS; number++) {
        twotri_block block = block_numbered(number);
        block.tile |= random_bits(random) & ~TWOTRI_TILE_ID_MASK;
        if (random_chance(random, number < SIDE * SIDE ? 90 : 20)) {
            assert_succeeds(twotri_map_set_block(map, layer_of_block(number), block, &error));
        }
    }
    return map;
}

/// The colour of what is picked at a screen point.
static twotri_color picked_color(const twotri_map *map, const twotri_view *view, twotri_point screen) {
    twotri_hit hit;
    if (!twotri_map_pick_with_sprites(map, view, screen, &hit)) {
        return CLEAR;
    }
    if (hit.is_sprite) {
        return twotri_sprites_get(view->sprites, hit.sprite)->flash;
    }
    int32_t number = (int32_t)(hit.block.tile & TWOTRI_TILE_ID_MASK) - 1;
    if (hit.layer == LAYERS) {
        assert_int_equal(hit.block.tile, twotri_map_object(map, LAYERS, hit.object)->tile);
        return color_numbered((uint32_t)number + 1);
    }
    twotri_block block = block_numbered(number);
    assert_int_equal(hit.layer, layer_of_block(number));
    assert_true(hit.block.x == block.x && hit.block.y == block.y && hit.block.z == block.z);
    assert_int_equal(hit.block.tile, twotri_map_block(map, hit.layer, block.x, block.y, block.z));
    return color_numbered((uint32_t)number + 1);
}

/// Adds a layer of objects, and gives the view random sprites and shapes that each flash in a colour of their own.
static twotri_sprites *add_objects_and_sprites(twotri_map *map, uint64_t seed, twotri_view *view) {
    struct recipe recipe = recipe_for(seed, WITH_SPRITES | WITH_SPRITE_EFFECTS | WITH_SHAPES | WITH_FLIPS);
    struct world world = {.recipe = recipe,
                          .random = {seed},
                          .map = map,
                          .cells = {0, 0, SIDE, SIDE},
                          .tiles = {1, 2, 3, 4, 5},
                          .tile_count = 5,
                          .image = image_of("RR.R/.RRR/R.R./RRR."),
                          .sprites = sprites_for(map)};
    int layer = add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER, .style.offset = {0.25, 2}});
    for (int i = 0; i < 8; i++) {
        twotri_object object = random_object(&world);
        object.transparency = 0;
        assert_succeeds(twotri_map_add_object(map, layer, &object, &error));
    }
    view->snap = seed % 3 == 1;
    view->low_resolution = seed % 4 < 2;
    scatter_sprites(&world, view);
    twotri_sprites *sprites = sprites_for(map);
    for (size_t i = 0; i < twotri_sprites_count(world.sprites); i++) {
        twotri_sprite sprite = *twotri_sprites_get(world.sprites, i);
        sprite.flash = color_numbered(BLOCKS + 1 + (uint32_t)i);
        sprite.transparency = i == 0;
        sprite.has_tint = false;
        sprite.blend = TWOTRI_BLEND_NORMAL;
        add_sprite(sprites, sprite);
    }
    twotri_sprites_destroy(world.sprites);
    twotri_image_destroy(world.image);
    view->sprites = sprites;
    return sprites;
}

static void assert_picks_what_is_drawn(uint64_t seed, bool with_sprites) {
    note_seed(seed);
    struct random random = {seed};
    twotri_map *map = map_of_own_colors(seed, &random);
    twotri_point center = twotri_map_cell_center(map, 0, (twotri_cell){3, 3});
    twotri_view view = {.width = 64, .height = 51, .center_x = center.x + 0.123, .center_y = center.y + 0.377};
    view.zoom = random_real(&random, 0.4, 2);
    view.rotation = random_real(&random, -PI, PI);
    view.pixel_ratio = seed % 2 ? 1 : 1.5;
    twotri_sprites *sprites = with_sprites ? add_objects_and_sprites(map, seed, &view) : NULL;

    struct picture picked = picture_create(view.width, view.height, CLEAR);
    for (int32_t y = 0; y < view.height; y++) {
        for (int32_t x = 0; x < view.width; x++) {
            twotri_point screen = {(x + 0.5) / view.pixel_ratio, (y + 0.5) / view.pixel_ratio};
            picture_set(&picked, x, y, picked_color(map, &view, screen));
        }
    }
    // Both may use the allowance of turned tiles and parallax, so each is held to the reference.
    struct picture drawn = draw_afresh(map, &view, CLEAR);
    assert_matches_reference(&drawn, map, &view, CLEAR);
    assert_matches_reference(&picked, map, &view, CLEAR);
    picture_destroy(&drawn);
    picture_destroy(&picked);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

TEST(picked_sprite_has_the_colour_that_is_drawn_there) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        assert_picks_what_is_drawn(seed, true);
    }
}

TEST(picked_cell_has_the_colour_that_is_drawn_there) {
    assert_picks_what_is_drawn(7000, false); // One pixel's centre is within the rounding of a texel's edge.
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        assert_picks_what_is_drawn(seed, false);
    }
}

TEST(picking_respects_a_letterbox) {
    twotri_map *map = square_map(4, 3, 1);
    add_sheet(map, picture_of("RGBY/CMWK/GRYB"), (twotri_tileset_desc){.tile_width = 1, .tile_height = 1});
    int layer = add_plain_layer(map);
    for (int32_t i = 0; i < 12; i++) {
        put(map, layer, i % 4, i / 4, (twotri_tile)i + 1);
    }
    struct picture colors = picture_of("RGBY/CMWK/GRYB");
    twotri_view view = {.center_x = 2, .center_y = 1.5};
    twotri_view_letterbox(&view, 19, 14, 4, 3);
    twotri_scene *scene = scene_of(map);
    struct framebuffer window = framebuffer_create(&suite.gpu, 19, 14, CLEAR);
    assert_succeeds(twotri_scene_draw(scene, &view, &error));
    struct picture drawn = framebuffer_read(&suite.gpu, &window);
    int hits = 0;
    for (int32_t y = 0; y < 14; y++) {
        for (int32_t x = 0; x < 19; x++) {
            twotri_hit hit;
            bool picked = twotri_map_pick(map, &view, (twotri_point){x + 0.5, y + 0.5}, &hit);
            assert_pixel(&drawn, x, y, picked ? picture_get(&colors, hit.block.x, hit.block.y) : CLEAR);
            hits += picked;
        }
    }
    assert_int_equal(hits, 16 * 12);
    picture_destroy(&drawn);
    picture_destroy(&colors);
    framebuffer_destroy(&suite.gpu, &window);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

DEFINE_GROUP(picking, ENTRY(picked_cell_has_the_colour_that_is_drawn_there),
             ENTRY(picked_sprite_has_the_colour_that_is_drawn_there), ENTRY(picking_respects_a_letterbox));
