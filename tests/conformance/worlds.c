// Maps of any size: far cells, memory, budgets, streaming and wrapping.
#include "suite.h"

#include "fixtures/world.h"

#include <stdlib.h>

#define MEBIBYTE ((size_t)1 << 20)

static struct picture picture_at_corner(uint64_t seed, int32_t corner, twotri_view view) {
    struct recipe recipe = recipe_for(seed, WITH_LAYERS | WITH_FLIPS | WITH_OVERHANG | WITH_BLOCKS | WITH_STYLES |
                                                WITH_STRETCHING | WITH_CELL_TINTS);
    recipe.infinite = true;
    recipe.corner = (twotri_cell){corner, -corner};
    recipe.map_side = 24;
    struct world world = world_create(recipe);
    twotri_point center = twotri_map_cell_center(world.map, TWOTRI_NO_LAYER, (twotri_cell){corner + 12, 12 - corner});
    view.center_x = center.x + 0.3125;
    view.center_y = center.y + 0.5;
    add_sprite(world.sprites,
               (twotri_sprite){.image = world.image, .x = center.x + 0.25, .y = center.y, .rotation = 1});
    view.sprites = world.sprites;
    struct picture picture = draw_afresh(world.map, &view, CLEAR);
    world_destroy(&world);
    return picture;
}

TEST(picture_at_cell_one_billion_equals_that_at_cell_zero) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        note_seed(seed);
        twotri_view view = {.width = 64, .height = 47, .rotation = 0.37, .zoom = seed / 2 % 2 ? 2.3 : 0.21};
        view.filter = seed % 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        struct picture near = picture_at_corner(seed, 0, view);
        struct picture far = picture_at_corner(seed, 1000000000, view);
        assert_same_picture(&far, &near);
        picture_destroy(&near);
        picture_destroy(&far);
    }
}

TEST(cells_at_all_four_ends_of_the_world_cost_only_their_chunks) {
    struct allocations in_map = {0};
    twotri_map *map = map_from((twotri_map_desc){
        .infinite = true, .cell_width = 300, .cell_height = 300, .allocator = counting_allocator(&in_map)});
    twotri_tile tile = add_sheet(map, picture_create(300, 300, GREEN), (twotri_tileset_desc){0});
    int layer = add_plain_layer(map);
    twotri_scene *scene = scene_of(map);
    for (int corner = 0; corner < 4; corner++) {
        twotri_cell cell = {corner & 1 ? TWOTRI_MAX_CELL : -TWOTRI_MAX_CELL,
                            corner & 2 ? TWOTRI_MAX_CELL : -TWOTRI_MAX_CELL};
        put(map, layer, cell.x, cell.y, tile);
        twotri_point center = twotri_map_cell_center(map, layer, cell);
        twotri_view view = {.width = 33, .height = 33, .center_x = center.x, .center_y = center.y, .zoom = 1.0 / 256};
        struct picture picture = draw(scene, &view, CLEAR);
        assert_pixel(&picture, 16, 16, GREEN);
        assert_matches_reference(&picture, map, &view, CLEAR);
        picture_destroy(&picture);
    }
    assert_in_range(in_map.live_bytes, 1, MEBIBYTE / 8);
    assert_in_range(twotri_scene_stats(scene).gpu_bytes, 1, 4 * MEBIBYTE);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

/// Broad patches of 8 tiles, with a different tile sprinkled over them.
static twotri_tile terrain_at(int32_t x, int32_t y) {
    struct random random = {(uint64_t)(uint32_t)x << 32 | (uint32_t)y};
    return 1 + (random_chance(&random, 10) ? random_bits(&random) : (uint32_t)x / 256 + (uint32_t)y / 384 * 3) % 8;
}

static void lay_terrain(twotri_map *map, int layer, twotri_area area) {
    twotri_tile *row = check_calloc((size_t)area.width, sizeof *row);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t i = 0; i < area.width; i++) {
            row[i] = terrain_at(area.x + i, y);
        }
        assert_succeeds(twotri_map_set_tiles(map, layer, (twotri_area){area.x, y, area.width, 1}, row, &error));
    }
    free(row);
}

/// Tiles of 2 pixels keep the brute-force ideal of a whole large map affordable.
static twotri_map *large_map(int32_t side, twotri_allocator allocator) {
    twotri_map *map = map_from(
        (twotri_map_desc){.width = side, .height = side, .cell_width = 2, .cell_height = 2, .allocator = allocator});
    add_sheet(map, picture_of("RRGGBBYYCCMMWWKK/RKGKBKYKCKMKWKKW"),
              (twotri_tileset_desc){.tile_width = 2, .tile_height = 2});
    lay_terrain(map, add_plain_layer(map), (twotri_area){0, 0, side, side});
    return map;
}

static twotri_view whole_view(const twotri_map *map, int32_t side, twotri_filter filter) {
    twotri_view view = {.width = side, .height = side, .filter = filter};
    twotri_view_fit(&view, twotri_map_canvas(map));
    return view;
}

TEST(dense_layer_wider_than_a_texture_is_viewed_whole_in_five_bytes_a_cell) {
    enum { SIDE = 2500 };
    struct allocations in_map = {0};
    size_t before = suite.allocations.live_bytes;
    twotri_map *map = large_map(SIDE, counting_allocator(&in_map));
    twotri_scene *scene = scene_of(map);
    twotri_view view = whole_view(map, 97, TWOTRI_FILTER_NEAREST);
    assert_draws_right(scene, map, &view);
    assert_in_range(in_map.live_bytes + suite.allocations.live_bytes - before, 1, (size_t)5 * SIDE * SIDE);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(flight_with_a_minimap_over_a_map_larger_than_the_budget_stays_right_and_within_it) {
    const size_t budget = 2 * MEBIBYTE;
    twotri_map *map = large_map(1536, (twotri_allocator){0});
    twotri_scene *scene = scene_of(map);
    twotri_scene_set_options(scene, &(twotri_scene_options){.gpu_budget = budget});
    twotri_view minimap = whole_view(map, 24, TWOTRI_FILTER_SMOOTH);
    struct picture first_minimap = draw(scene, &minimap, CLEAR);
    for (int frame = 0; frame < 144; frame++) {
        twotri_view view = {.width = 48, .height = 48, .zoom = 0.2, .rotation = frame * 0.1};
        view.center_x = 128 + frame % 12 * 256;
        view.center_y = 128 + (frame - frame % 12) * 256 / 12.0;
        assert_draws_right(scene, map, &view);
        assert_in_range(twotri_scene_stats(scene).gpu_bytes, 1, budget);
        struct picture picture = draw(scene, &minimap, CLEAR);
        assert_same_picture(&picture, &first_minimap);
        assert_in_range(twotri_scene_stats(scene).gpu_bytes, 1, budget);
        picture_destroy(&picture);
    }
    picture_destroy(&first_minimap);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(whole_map_that_exceeds_the_budget_is_refused_when_nearest_and_drawn_when_smooth) {
    twotri_map *map = large_map(1536, (twotri_allocator){0});
    twotri_scene *scene = scene_of(map);
    twotri_view view = whole_view(map, 24, TWOTRI_FILTER_NEAREST);
    assert_true(cost_of(scene, &view).gpu_bytes > MEBIBYTE);

    twotri_scene_set_options(scene, &(twotri_scene_options){.gpu_budget = MEBIBYTE});
    struct framebuffer framebuffer = framebuffer_create(&suite.gpu, 24, 24, MAGENTA);
    assert_fails(twotri_scene_draw(scene, &view, &error), TWOTRI_ERROR_LIMIT, "budget");
    struct picture picture = framebuffer_read(&suite.gpu, &framebuffer);
    struct picture untouched = picture_create(24, 24, MAGENTA);
    assert_same_picture(&picture, &untouched);

    view.filter = TWOTRI_FILTER_SMOOTH;
    assert_draws_right(scene, map, &view);
    assert_in_range(twotri_scene_stats(scene).gpu_bytes, 1, MEBIBYTE);
    // At this size its pixels alone would not fit, so detail has to go.
    view = whole_view(map, 768, TWOTRI_FILTER_SMOOTH);
    assert_in_range(cost_of(scene, &view).gpu_bytes, 1, MEBIBYTE);
    picture_destroy(&picture);
    picture_destroy(&untouched);
    framebuffer_destroy(&suite.gpu, &framebuffer);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(smooth_view_within_a_budget_takes_sprites_and_zoom_1_and_its_parts_join) {
    twotri_map *map = large_map(1024, (twotri_allocator){0});
    twotri_scene *scene = scene_of(map);
    twotri_scene_set_options(scene, &(twotri_scene_options){.gpu_budget = MEBIBYTE / 2});
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.tile = 1, .x = 1024, .y = 1024, .place = TWOTRI_SPRITE_IN_LAYER});
    twotri_view view = view_of(600, 600, 800, 800);
    view.filter = TWOTRI_FILTER_SMOOTH;
    view.sprites = sprites;
    assert_in_range(cost_of(scene, &view).gpu_bytes, 1, MEBIBYTE / 2);

    view.zoom = 0.45;
    struct picture whole = picture_create(800, 800, CLEAR), strip = picture_create(800, 8, CLEAR);
    assert_succeeds(twotri_scene_capture(scene, &view, NULL, whole.pixels, &error));
    twotri_capture_options top = {.part = {0, 0, 800, 8}};
    assert_succeeds(twotri_scene_capture(scene, &view, &top, strip.pixels, &error));
    assert_memory_equal(strip.pixels, whole.pixels, 800 * 8 * 4);
    picture_destroy(&whole);
    picture_destroy(&strip);
    twotri_sprites_destroy(sprites);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(smooth_view_gives_up_no_detail_where_that_would_save_no_memory) {
    twotri_map *map = map_from((twotri_map_desc){.cell_width = 2, .cell_height = 2, .infinite = true});
    add_sheet(map, picture_of("RRGGBBYYCCMMWWKK/RRGGBBYYCCMMWWKK"),
              (twotri_tileset_desc){.tile_width = 2, .tile_height = 2});
    lay_terrain(map, add_plain_layer(map), (twotri_area){0, 0, 64, 64});
    twotri_scene *scene = scene_of(map);
    twotri_scene_set_options(scene, &(twotri_scene_options){.gpu_budget = MEBIBYTE / 4});
    twotri_view view = {.width = 32, .height = 32, .center_x = 64, .center_y = 64, .zoom = 1.3};
    view.filter = TWOTRI_FILTER_SMOOTH;
    assert_draws_right(scene, map, &view);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

static twotri_area grown(twotri_area area, int32_t by) {
    return (twotri_area){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

TEST(game_that_loads_only_the_cells_in_view_sees_the_whole_picture_in_steady_memory) {
    for (uint64_t seed = suite.first_seed; seed < suite.first_seed + GRID_COUNT; seed++) {
        note_seed(seed);
        struct allocations in_map = {0};
        struct recipe recipe = recipe_for(seed, 0);
        recipe.infinite = true;
        recipe.map_side = 1;
        recipe.allocator = counting_allocator(&in_map);
        struct world world = world_create(recipe);
        twotri_tile tall = add_sheet(world.map, random_picture(&world, 30, 45), (twotri_tileset_desc){.offset_x = -7});
        int layer = add_layer(world.map, (twotri_layer_desc){.style = {.offset = {40, -9}, .parallax_lag = {0.5, 0}}});
        twotri_scene *scene = scene_of(world.map);
        size_t empty = in_map.live_bytes;
        for (int frame = 0; frame < 8; frame++) {
            twotri_view view = {.width = 60, .height = 40, .center_x = frame * 5000.3, .center_y = frame * -7001};
            view.rotation = frame;
            twotri_area needed = twotri_map_cells_in_view(world.map, layer, &view);
            fill(world.map, layer, needed, tall);
            struct picture streamed = draw(scene, &view, CLEAR);
            fill(world.map, layer, grown(needed, 30), tall);
            assert_matches_reference(&streamed, world.map, &view, CLEAR);
            assert_succeeds(twotri_map_clear(world.map, layer, grown(needed, 30), &error));
            picture_destroy(&streamed);
        }
        assert_in_range(in_map.live_bytes, 1, empty + 4096);
        twotri_scene_destroy(scene);
        world_destroy(&world);
    }
}

TEST(wrapping_layer_looks_the_same_a_million_laps_away) {
    for (uint64_t seed = suite.first_seed; seed < suite.first_seed + 4; seed++) {
        note_seed(seed);
        struct world world = world_create((struct recipe){.seed = seed, .features = WITH_FLIPS | WITH_OVERHANG});
        twotri_layer_desc endless = {.wrap_x = true, .wrap_y = true};
        assert_succeeds(twotri_map_set_layer(world.map, 0, &endless, &error));
        twotri_rect canvas = twotri_map_canvas(world.map);
        twotri_view view = {.width = 60, .height = 45, .center_x = 0.25, .zoom = seed % 2 ? 1.5 : 0.1, .rotation = 0.5};
        struct picture near = draw_afresh(world.map, &view, CLEAR);
        view.center_x += 1e6 * canvas.width;
        view.center_y -= 1e6 * canvas.height;
        struct picture far = draw_afresh(world.map, &view, CLEAR);
        assert_matches_reference(&far, world.map, &view, CLEAR);
        assert_same_picture(&far, &near);
        picture_destroy(&near);
        picture_destroy(&far);
        world_destroy(&world);
    }
}

DEFINE_GROUP(worlds, ENTRY(picture_at_cell_one_billion_equals_that_at_cell_zero),
             ENTRY(cells_at_all_four_ends_of_the_world_cost_only_their_chunks),
             ENTRY(dense_layer_wider_than_a_texture_is_viewed_whole_in_five_bytes_a_cell),
             ENTRY(flight_with_a_minimap_over_a_map_larger_than_the_budget_stays_right_and_within_it),
             ENTRY(whole_map_that_exceeds_the_budget_is_refused_when_nearest_and_drawn_when_smooth),
             ENTRY(smooth_view_within_a_budget_takes_sprites_and_zoom_1_and_its_parts_join),
             ENTRY(smooth_view_gives_up_no_detail_where_that_would_save_no_memory),
             ENTRY(game_that_loads_only_the_cells_in_view_sees_the_whole_picture_in_steady_memory),
             ENTRY(wrapping_layer_looks_the_same_a_million_laps_away));
