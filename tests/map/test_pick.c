#include "fixtures.h"
#include "support/counting_allocator.h"
#include "support/picture.h"
#include "support/random.h"

/// Screen points are map pixels.
static const twotri_view plain = {.width = 400, .height = 400, .center_x = 200, .center_y = 200};

static twotri_hit pick(const twotri_map *map, twotri_view view, double x, double y) {
    twotri_hit hit = {.layer = TWOTRI_NO_LAYER};
    bool found = twotri_map_pick(map, &view, (twotri_point){x, y}, &hit);
    assert_int_equal(found, hit.layer != TWOTRI_NO_LAYER);
    return hit;
}

static twotri_cell picked_cell(const twotri_map *map, twotri_view view, double x, double y) {
    twotri_hit hit = pick(map, view, x, y);
    assert_int_not_equal(hit.layer, TWOTRI_NO_LAYER);
    return (twotri_cell){hit.block.x, hit.block.y};
}

static void fill(twotri_map *map, int layer, twotri_tile tile) {
    assert_succeeds(twotri_map_fill(map, layer, (twotri_area){0, 0, 64, 64}, tile, &error));
}

/// Leaves only the tile's left half.
static void halve(twotri_map *map, twotri_tile tile) {
    uint8_t pixels[16 * 16][4] = {0};
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i][3] = i % 16 < 8;
    }
    assert_succeeds(twotri_tileset_set_pixels(twotri_map_tileset(map, 0, NULL), tile - 1, *pixels, &error));
}

static void same_cell_is_picked_at_every_pixel_ratio(void **state) {
    fill(*state, 0, 1);
    for (int32_t quarters = 4; quarters <= 10; quarters++) {
        twotri_view view = {0, 0, 50 * quarters, 25 * quarters, 300, 200, .pixel_ratio = quarters / 4.0};
        assert_cell(picked_cell(*state, view, 150, 30), 21, 11);
    }
}

static void picking_is_exact_at_the_end_of_the_world(void **state) {
    (void)state;
    twotri_map *map = make_map((twotri_map_desc){.infinite = true});
    put_tile(map, 0, TWOTRI_MAX_CELL, -TWOTRI_MAX_CELL, 1);
    twotri_view view = {0, 0, 2, 2, 16.0 * TWOTRI_MAX_CELL, -16.0 * TWOTRI_MAX_CELL, .zoom = 256};
    assert_cell(picked_cell(map, view, 1, 1), TWOTRI_MAX_CELL, -TWOTRI_MAX_CELL);
    assert_int_equal(pick(map, view, 0, 1).layer, TWOTRI_NO_LAYER);
    twotri_map_destroy(map);
}

static void nothing_is_picked_in_a_letterbox_bar_or_through_a_broken_view(void **state) {
    fill(*state, 0, 1);
    twotri_view view = {.center_x = 320, .center_y = 250};
    twotri_view_letterbox(&view, 1000, 700, 320, 180);
    assert_cell(picked_cell(*state, view, 20, 80), 10, 10);
    assert_true(twotri_map_pick(*state, &view, (twotri_point){20, 80}, NULL));
    assert_int_equal(pick(*state, view, 19, 80).layer, TWOTRI_NO_LAYER);
    view.rotation = NAN;
    assert_int_equal(pick(*state, view, 500, 350).layer, TWOTRI_NO_LAYER);
}

static void transparent_texels_let_the_layer_behind_be_picked(void **state) {
    twotri_map *map = *state;
    int front = add_layer(map, (twotri_layer_desc){0});
    fill(map, 0, 1);
    halve(map, 2);
    put_tile(map, front, 1, 0, 2 | TWOTRI_FLIP_X);
    assert_int_equal(pick(map, plain, 23, 5).layer, 0);
    assert_int_equal(pick(map, plain, 24, 5).layer, front);
    assert_int_equal(pick(map, plain, 24, 5).block.tile, 2 | TWOTRI_FLIP_X);
    twotri_view on_the_edge = plain;
    on_the_edge.center_x -= 0.5;
    assert_int_equal(pick(map, on_the_edge, 24, 5).layer, front);
    assert_int_equal(pick(map, on_the_edge, 32, 5).layer, 0);
}

static void what_is_not_drawn_is_not_picked(void **state) {
    twotri_map *map = *state;
    int hidden =
        add_layer(map, (twotri_layer_desc){.group = add_group(map, (twotri_group_desc){.style.hidden = true})});
    int faded = add_layer(map, (twotri_layer_desc){.style.transparency = 1});
    for (int layer = 0; layer <= faded; layer++) {
        fill(map, layer, 1);
    }
    assert_int_equal(pick(map, plain, 5, 5).layer, 0);
    assert_succeeds(twotri_map_set_tint(map, 0, 0, 0, (twotri_color){255, 255, 255, 0}, &error));
    assert_int_equal(pick(map, plain, 5, 5).layer, TWOTRI_NO_LAYER);
    twotri_view view = plain;
    view.layers = &hidden;
    view.layer_count = 1;
    assert_int_equal(pick(map, view, 5, 5).layer, hidden);
}

static void picking_sees_the_animations_present_frame(void **state) {
    twotri_map *map = *state;
    halve(map, 3);
    twotri_tile_desc tile = {.frames = (twotri_frame[]){{1, 100}, {2, 100}}, .frame_count = 2};
    assert_succeeds(twotri_tileset_set_tile(twotri_map_tileset(map, 0, NULL), 0, &tile, &error));
    put_tile(map, 0, 0, 0, 1);
    twotri_view view = plain;
    view.time = 30 * 86400 + 0.099;
    assert_int_equal(pick(map, view, 12, 5).block.tile, 1);
    view.time += 0.001;
    assert_int_equal(pick(map, view, 12, 5).layer, TWOTRI_NO_LAYER);
}

static void overhang_belongs_to_the_cell_that_it_stands_on(void **state) {
    give_tileset(*state, make_sheet((twotri_tileset_desc){.tile_width = 96, .tile_height = 96}, 96, 96), 100);
    put_tile(*state, 0, 0, 10, 100);
    assert_cell(picked_cell(*state, plain, 95, 80), 0, 10);
    assert_int_equal(pick(*state, plain, 96, 80).layer, TWOTRI_NO_LAYER);
    assert_int_equal(pick(*state, plain, 95, 79).layer, TWOTRI_NO_LAYER);
}

static void wrapped_layer_gives_the_cell_that_is_stored(void **state) {
    int layer = add_layer(*state, (twotri_layer_desc){.wrap_x = true});
    put_tile(*state, layer, 63, 1, 1);
    twotri_view view = plain;
    view.center_x -= 16;
    assert_cell(picked_cell(*state, view, 5, 20), 63, 1);
}

static void loose_tile_is_in_front_of_its_layers_cells(void **state) {
    fill(*state, 0, 1);
    assert_succeeds(twotri_map_add_loose_tile(*state, 0, &(twotri_loose_tile){.x = 24, .y = 8, .tile = 2}, &error));
    assert_int_equal(pick(*state, plain, 39, 23).block.tile, 2);
    assert_int_equal(pick(*state, plain, 40, 23).block.tile, 1);
}

static void frontmost_visible_tile_object_is_picked(void **state) {
    twotri_map *map = *state;
    twotri_layer_desc desc = {.kind = TWOTRI_OBJECT_LAYER};
    int layer = add_layer(map, desc);
    const twotri_object objects[] = {{.y = 20, .tile = 1},
                                     {.y = 16, .tile = 2},
                                     {.y = 21, .tile = 3, .hidden = true},
                                     {.y = 21, .tile = 3, .transparency = 1},
                                     {.width = 50, .height = 50},
                                     {.x = 100, .y = 100, .width = 40, .height = 4, .rotation = PI / 2, .tile = 4}};
    for (size_t i = 0; i < COUNT_OF(objects); i++) {
        assert_succeeds(twotri_map_add_object(map, layer, &objects[i], &error));
    }
    assert_int_equal(pick(map, plain, 5, 10).block.tile, 1);
    assert_int_equal(pick(map, plain, 103, 139).object, 5);
    assert_int_equal(pick(map, plain, 120, 98).layer, TWOTRI_NO_LAYER);
    desc.index_order = true;
    assert_succeeds(twotri_map_set_layer(map, layer, &desc, &error));
    assert_int_equal(pick(map, plain, 5, 10).object, 1);
}

static void image_is_picked_where_it_is_stretched_or_repeated(void **state) {
    twotri_image *image = make_image(10, 10);
    twotri_layer_desc desc = {.kind = TWOTRI_IMAGE_LAYER, .image = image, .style.offset = {50, 0}, .wrap_x = true};
    int band = add_layer(*state, desc);
    desc.wrap_x = false;
    desc.scale = (twotri_point){2, 3};
    int stretched = add_layer(*state, desc);
    twotri_image_destroy(image);
    assert_int_equal(pick(*state, plain, 3, 9).layer, band);
    assert_int_equal(pick(*state, plain, 69, 29).layer, stretched);
    assert_int_equal(pick(*state, plain, 70, 10).layer, TWOTRI_NO_LAYER);
}

static void picking_leaks_nothing_and_finds_nothing_when_memory_runs_out(void **state) {
    (void)state;
    struct allocations allocations = {0};
    twotri_map *map = make_map((twotri_map_desc){.allocator = counting_allocator(&allocations)});
    fill(map, 0, 1);
    fill(map, add_layer(map, (twotri_layer_desc){0}), 2);
    size_t live = allocations.live_blocks;
    allocations.refuse = allocations.requests + 1;
    assert_int_equal(pick(map, plain, 5, 5).layer, TWOTRI_NO_LAYER);
    assert_int_equal(pick(map, plain, 5, 5).layer, 1);
    assert_int_equal(allocations.live_blocks, live);
    twotri_map_destroy(map);
}

enum { SIDE = 8, LEVELS = 3, LAYERS = 2, OWN_TILES = SIDE * SIDE * LEVELS * LAYERS, ART_WIDTH = 14, ART_HEIGHT = 22 };

static twotri_color own_color(int layer, twotri_block block) {
    return (twotri_color){(uint8_t)(block.x * 16 + block.y), (uint8_t)block.z, (uint8_t)layer, 255};
}

/// Every block has a tile and a colour of its own, with holes in it.
static twotri_map *map_of_own_colors(twotri_map_desc desc, struct random *random) {
    desc.elevation_step = 5;
    twotri_map *map = make_bare_map(desc);
    twotri_tileset_desc sheet = {.tile_width = ART_WIDTH, .tile_height = ART_HEIGHT, .offset_x = -2, .offset_y = 3};
    give_tileset(map, make_sheet(sheet, ART_WIDTH * OWN_TILES, ART_HEIGHT), 1);
    add_layer(map, (twotri_layer_desc){0});
    add_layer(map, (twotri_layer_desc){.style = {.offset = {3, -7}, .parallax_lag = {0.5, 0.25}}});
    for (uint32_t id = 0; id < OWN_TILES; id++) {
        int n = (int)id;
        int layer = n % LAYERS;
        twotri_block block = {n / LAYERS % SIDE, n / LAYERS / SIDE % SIDE, n / LAYERS / SIDE / SIDE, id + 1};
        twotri_color pixels[ART_WIDTH * ART_HEIGHT];
        for (size_t i = 0; i < COUNT_OF(pixels); i++) {
            pixels[i] = random_chance(random, 50) ? own_color(layer, block) : (twotri_color){0};
        }
        assert_succeeds(twotri_tileset_set_pixels(twotri_map_tileset(map, 0, NULL), id, &pixels->r, &error));
        // A sixth of a turn puts texels' edges off the pixel grid, where either side is right.
        block.tile |= random_bits(random) << (desc.orientation == TWOTRI_HEXAGONAL ? 30 : 28);
        if (random_chance(random, 60)) {
            assert_succeeds(twotri_map_set_block(map, layer, block, &error));
        }
    }
    return map;
}

static void picked_block_is_the_one_whose_colour_is_painted_on_every_grid(void **state) {
    (void)state;
    struct random random = {1};
    for (size_t grid = 0; grid < grid_count; grid++) {
        twotri_map *map = map_of_own_colors(*all_grids[grid], &random);
        twotri_point center = twotri_map_cell_center(map, 0, (twotri_cell){2, 2});
        twotri_view view = {.width = 48,
                            .height = 40,
                            .center_x = 4 * floor(center.x / 4),
                            .center_y = 4 * floor(center.y / 4),
                            .zoom = grid % 2 ? 0.5 : 2,
                            .rotation = (double)(grid % 4) * PI / 2};
        view.center_x += grid % 2 ? 0.5 : 0;
        view.center_y += grid % 2 ? 0.5 : 0;
        struct picture painted = picture_paint(map, &view, (twotri_color){0});
        struct picture picked = picture_create(view.width, view.height, (twotri_color){0});
        size_t hits = 0;
        for (int32_t i = 0; i < view.width * view.height; i++) {
            twotri_cell at = {i % view.width, i / view.width};
            twotri_hit hit = pick(map, view, at.x + 0.9, at.y + 0.1);
            if (hit.layer != TWOTRI_NO_LAYER) {
                picture_set(&picked, at.x, at.y, own_color(hit.layer, hit.block));
                hits++;
            }
        }
        assert_true(hits > 100);
        assert_same_picture(&picked, &painted);
        picture_destroy(&picked);
        picture_destroy(&painted);
        twotri_map_destroy(map);
    }
}

static void sprites_are_picked_only_when_asked_for(void **state) {
    fill(*state, 0, 1);
    halve(*state, 2);
    twotri_view view = plain;
    twotri_sprites *sprites = twotri_sprites_create(*state, NULL);
    view.sprites = sprites;
    assert_succeeds(twotri_sprites_add(sprites, &(twotri_sprite){.texture = 7, .source = {0, 0, 12, 4}}, &error));
    assert_succeeds(twotri_sprites_add(sprites, &(twotri_sprite){.tile = 2}, &error));
    assert_false(pick(*state, view, 7, 0).is_sprite);
    twotri_hit hit;
    assert_true(twotri_map_pick_with_sprites(*state, &view, (twotri_point){7, 0}, &hit));
    assert_true(hit.is_sprite && hit.sprite == 1 && hit.layer == TWOTRI_NO_LAYER && hit.block.tile == 2);
    assert_true(twotri_map_pick_with_sprites(*state, &view, (twotri_point){8, 0}, &hit));
    assert_true(hit.is_sprite && hit.sprite == 0);
    assert_true(twotri_map_pick_with_sprites(*state, &view, (twotri_point){12, 0}, &hit));
    assert_true(!hit.is_sprite && hit.layer == 0 && hit.block.tile == 1);
    twotri_sprites_destroy(sprites);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MAP_TEST(same_cell_is_picked_at_every_pixel_ratio),
        cmocka_unit_test(picking_is_exact_at_the_end_of_the_world),
        MAP_TEST(nothing_is_picked_in_a_letterbox_bar_or_through_a_broken_view),
        MAP_TEST(transparent_texels_let_the_layer_behind_be_picked),
        MAP_TEST(what_is_not_drawn_is_not_picked),
        MAP_TEST(picking_sees_the_animations_present_frame),
        MAP_TEST(overhang_belongs_to_the_cell_that_it_stands_on),
        MAP_TEST(wrapped_layer_gives_the_cell_that_is_stored),
        MAP_TEST(loose_tile_is_in_front_of_its_layers_cells),
        MAP_TEST(frontmost_visible_tile_object_is_picked),
        MAP_TEST(sprites_are_picked_only_when_asked_for),
        MAP_TEST(image_is_picked_where_it_is_stretched_or_repeated),
        cmocka_unit_test(picking_leaks_nothing_and_finds_nothing_when_memory_runs_out),
        cmocka_unit_test(picked_block_is_the_one_whose_colour_is_painted_on_every_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
