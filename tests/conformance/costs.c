// What a draw costs in calls, uploads and allocations. The spy holds the statistics to what GL really saw.
#include "suite.h"

#include "fixtures/spy.h"
#include "fixtures/world.h"

static twotri_stats watched_cost_of(twotri_scene *scene, const twotri_view *view) {
    spy = (struct spy){0};
    twotri_stats stats = cost_of(scene, view);
    assert_int_equal(stats.draw_calls, spy.draw_calls);
    assert_int_equal(stats.bytes_uploaded > 0, spy.texture_uploads > 0);
    return stats;
}

/// For costs of the index alone. Pages hold pixels, and so take memory of their own; pages.c has their costs.
static twotri_scene *lookup_scene_of(const twotri_map *map) {
    twotri_scene *scene = scene_of(map);
    twotri_scene_set_options(scene, &(twotri_scene_options){.method = TWOTRI_METHOD_LOOKUP});
    return scene;
}

/// Two tiles of 16 pixels: an opaque one and a translucent one.
static twotri_map *two_tile_map(int32_t width, int32_t height) {
    twotri_map *map = square_map(width, height, 16);
    struct picture sheet = picture_create(32, 16, RED);
    picture_fill(&sheet, (twotri_area){16, 0, 16, 16}, (twotri_color){0, 255, 0, 128});
    add_sheet(map, sheet, (twotri_tileset_desc){.tile_width = 16, .tile_height = 16});
    return map;
}

TEST(settled_draw_allocates_nothing_and_uploads_nothing) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        note_seed(seed);
        struct allocations in_map = {0};
        struct recipe recipe = recipe_for(seed, WITH_EVERYTHING & ~(WITH_SPRITES | WITH_OBJECTS | WITH_ANIMATION));
        recipe.allocator = counting_allocator(&in_map);
        struct world world = world_create(recipe);
        twotri_scene *scene = scene_of(world.map);
        twotri_scene_set_options(scene, &(twotri_scene_options){.keep_pixels = seed % 3 == 1});
        twotri_view view = random_view(&world);
        view.filter = seed % 3 == 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        watched_cost_of(scene, &view);

        size_t requests = in_map.requests + suite.allocations.requests;
        view.time += 1;
        assert_int_equal(watched_cost_of(scene, &view).bytes_uploaded, 0);
        assert_int_equal(spy.storage_requests, 0);
        assert_int_equal(in_map.requests + suite.allocations.requests, requests);
        twotri_scene_destroy(scene);
        world_destroy(&world);
    }
}

TEST(camera_that_moves_over_pages_already_seen_allocates_and_uploads_nothing) {
    twotri_map *map = two_tile_map(128, 128);
    add_full_layer(map, 1);
    add_full_layer(map, 2);
    twotri_scene *scene = lookup_scene_of(map);
    twotri_view view = {.width = 64, .height = 64, .center_x = 1024, .center_y = 1024, .zoom = 1.0 / 40};
    assert_true(watched_cost_of(scene, &view).bytes_uploaded > 0);
    size_t requests = suite.allocations.requests;
    for (int frame = 0; frame < 20; frame++) {
        view.center_x += 37;
        view.rotation += 0.3;
        view.zoom *= 1.3;
        assert_int_equal(watched_cost_of(scene, &view).bytes_uploaded, 0);
    }
    assert_int_equal(suite.allocations.requests, requests);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(layers_resolve_in_one_pass_until_one_cannot_share_it) {
    twotri_map *map = two_tile_map(8, 8);
    for (int layer = 0; layer < 8; layer++) {
        restyle(map, add_full_layer(map, 2), (twotri_style){.offset = {layer, -layer}, .transparency = 0.1});
        add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER});
    }
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 64, 64);
    watched_cost_of(scene, &view); // This one may fill pages too.
    twotri_stats stats = watched_cost_of(scene, &view);
    assert_int_equal(stats.passes, 1);
    assert_int_equal(stats.draw_calls, 1);
    restyle(map, 6, (twotri_style){.parallax_lag = {0.5, 0}});
    watched_cost_of(scene, &view);
    stats = watched_cost_of(scene, &view);
    assert_int_equal(stats.passes, 3);
    assert_int_equal(stats.draw_calls, 3);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

static size_t bytes_for_one_edit(int32_t width, int32_t height) {
    twotri_map *map = two_tile_map(width, height);
    int layer = add_full_layer(map, 1);
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 160, 160);
    cost_of(scene, &view);
    size_t most = 0;
    for (int32_t frame = 0; frame < 10; frame++) {
        put(map, layer, frame, frame, 2);
        struct picture picture = draw(scene, &view, CLEAR);
        assert_near_pixel(2, &picture, 16 * frame, 16 * frame, (twotri_color){0, 128, 0, 128});
        picture_destroy(&picture);
        size_t bytes = twotri_scene_stats(scene).bytes_uploaded;
        most = bytes > most ? bytes : most;
    }
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
    return most;
}

TEST(one_edit_uploads_the_same_few_bytes_on_a_huge_layer_as_on_a_small_one) {
    size_t small = bytes_for_one_edit(64, 64);
    assert_in_range(small, 1, 4095);
    assert_int_equal(bytes_for_one_edit(8400, 2400), small);
}

/// The bytes that a change uploads while all of a two-layer map is in view.
static size_t bytes_for(void (*change)(twotri_map *map, twotri_view *view), int32_t side) {
    twotri_map *map = two_tile_map(side, side);
    add_full_layer(map, 1);
    restyle(map, add_full_layer(map, 2), (twotri_style){.transparency = 0.1});
    animate(map, 2, (const twotri_frame[]){{1, 100}, {0, 100}}, 2);
    twotri_scene *scene = scene_of(map);
    twotri_view view = {.width = 64, .height = 64};
    twotri_view_fit(&view, twotri_map_canvas(map));
    cost_of(scene, &view);
    change(map, &view);
    assert_draws_right(scene, map, &view);
    size_t bytes = twotri_scene_stats(scene).bytes_uploaded;
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
    return bytes;
}

static void next_frame(twotri_map *map, twotri_view *view) {
    (void)map;
    view->time += 0.1;
}

static void fade(twotri_map *map, twotri_view *view) {
    (void)view;
    restyle(map, 1, (twotri_style){.transparency = 0.7, .has_tint = true, .tint = YELLOW});
}

TEST(animation_costs_the_same_however_many_cells_are_animated) {
    assert_int_equal(bytes_for(next_frame, 300), bytes_for(next_frame, 2));
}

TEST(fading_a_layer_packs_no_cell_again) {
    assert_int_equal(bytes_for(fade, 300), bytes_for(fade, 2));
}

TEST(ten_thousand_sprites_sorted_into_a_layer_take_at_most_four_draw_calls) {
    twotri_map *map = two_tile_map(16, 16);
    int layer = add_full_layer(map, 2);
    twotri_image *images[] = {image_of("RG/B."), image_of("YYY")};
    twotri_sprites *sprites = sprites_for(map);
    struct random random = {0};
    for (int i = 0; i < 10000; i++) {
        twotri_point position = random_point(&random, 0, 256);
        add_sprite(sprites, (twotri_sprite){.image = images[i % 2],
                                            .x = position.x,
                                            .y = position.y,
                                            .place = TWOTRI_SPRITE_IN_LAYER,
                                            .layer = layer});
    }
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 256, 256);
    view.sprites = sprites;
    assert_draws_right(scene, map, &view);
    size_t requests = suite.allocations.requests;
    assert_in_range(watched_cost_of(scene, &view).draw_calls, 1, 4);
    assert_int_equal(suite.allocations.requests, requests);
    twotri_scene_destroy(scene);
    twotri_sprites_destroy(sprites);
    twotri_image_destroy(images[0]);
    twotri_image_destroy(images[1]);
    twotri_map_destroy(map);
}

TEST(tileset_that_maps_share_is_uploaded_once) {
    enum { SHEET_BYTES = 256 * 256 * 4 };
    twotri_map *maps[] = {square_map(2, 2, 128), square_map(2, 2, 128)};
    add_sheet(maps[0], picture_create(256, 256, GREEN), (twotri_tileset_desc){.tile_width = 128, .tile_height = 128});
    add_tile(maps[1], "R");
    assert_succeeds(twotri_map_add_tileset(maps[1], twotri_map_tileset(maps[0], 0, NULL), 50, &error));
    twotri_scene *scenes[2];
    twotri_stats stats[2];
    twotri_view view = view_of(0, 0, 256, 256);
    for (int i = 0; i < 2; i++) {
        int layer = add_plain_layer(maps[i]);
        for (int32_t cell = 0; cell < 4; cell++) {
            put(maps[i], layer, cell % 2, cell / 2, (twotri_tile)(cell + (i == 0 ? 1 : 50)));
        }
        scenes[i] = scene_of(maps[i]);
        spy = (struct spy){0};
        assert_draws_right(scenes[i], maps[i], &view);
        stats[i] = twotri_scene_stats(scenes[i]);
    }
    assert_true(stats[0].bytes_uploaded >= SHEET_BYTES);
    assert_true(stats[1].bytes_uploaded < SHEET_BYTES / 4);
    // The tileset must outlive the map and the scene that first brought it.
    twotri_scene_destroy(scenes[0]);
    twotri_map_destroy(maps[0]);
    assert_draws_right(scenes[1], maps[1], &view);
    twotri_scene_destroy(scenes[1]);
    twotri_map_destroy(maps[1]);
}

TEST(tile_images_of_maps_that_are_gone_make_room_for_new_ones) {
    size_t settled = 0;
    for (int round = 0; round < 40; round++) {
        twotri_map *map = square_map(1, 1, 250);
        twotri_color color = color_numbered((uint32_t)round);
        add_full_layer(map, add_sheet(map, picture_create(750, 750, color), (twotri_tileset_desc){0}));
        twotri_scene *scene = scene_of(map);
        twotri_view view = view_of(0, 0, 4, 4);
        assert_draws_right(scene, map, &view);
        size_t bytes = twotri_scene_stats(scene).atlas_bytes;
        settled = round <= 2 ? bytes : settled;
        assert_in_range(bytes, 1, settled);
        twotri_scene_destroy(scene);
        twotri_map_destroy(map);
    }
}

TEST(renderer_keeps_nothing_of_a_levels_allocator_once_its_scenes_are_gone) {
    struct allocations in_level = {0};
    struct world world = world_create((struct recipe){.allocator = counting_allocator(&in_level)});
    struct picture art = picture_create(4, 4, RED);
    twotri_image_desc desc = {
        .pixels = art.pixels, .width = 4, .height = 4, .allocator = counting_allocator(&in_level)};
    twotri_image *image;
    assert_succeeds(image = twotri_image_create(&desc, &error));
    add_layer(world.map, (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER, .image = image});
    twotri_image_destroy(image);
    twotri_scene *scenes[] = {scene_of(world.map), scene_of(world.map)};
    twotri_view view = view_of(0, 0, 8, 8);
    cost_of(scenes[0], &view);
    cost_of(scenes[1], &view);
    twotri_scene_destroy(scenes[0]);
    assert_draws_right(scenes[1], world.map, &view);
    assert_int_equal(twotri_scene_stats(scenes[1]).bytes_uploaded, 0);
    twotri_scene_destroy(scenes[1]);
    world_destroy(&world);
    assert_int_equal(in_level.live_blocks, 0);
    picture_destroy(&art);
}

TEST(wrapping_image_with_prime_sides_is_not_cut_into_single_pixels) {
    twotri_map *map = square_map(1, 1, 16);
    struct picture art = picture_create(263, 257, RED);
    picture_fill(&art, (twotri_area){3, 5, 200, 100}, BLUE);
    twotri_image *image = image_from(&art);
    add_layer(map, (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER, .image = image, .wrap_x = true, .wrap_y = true});
    twotri_scene *scene = lookup_scene_of(map);
    twotri_view view = view_of(-150, -150, 300, 300);
    assert_draws_right(scene, map, &view);
    assert_in_range(twotri_scene_stats(scene).gpu_bytes, 1, 263 * 257 * 8); // A node for each pixel is 32.
    view = (twotri_view){.width = 40, .height = 40, .zoom = 0.05, .rotation = 0.3};
    assert_draws_right(scene, map, &view);
    view.filter = TWOTRI_FILTER_SMOOTH;
    assert_draws_right(scene, map, &view);
    twotri_scene_destroy(scene);
    twotri_image_destroy(image);
    picture_destroy(&art);
    twotri_map_destroy(map);
}

DEFINE_GROUP(costs, ENTRY(renderer_keeps_nothing_of_a_levels_allocator_once_its_scenes_are_gone),
             ENTRY(wrapping_image_with_prime_sides_is_not_cut_into_single_pixels),
             ENTRY(settled_draw_allocates_nothing_and_uploads_nothing),
             ENTRY(camera_that_moves_over_pages_already_seen_allocates_and_uploads_nothing),
             ENTRY(layers_resolve_in_one_pass_until_one_cannot_share_it),
             ENTRY(one_edit_uploads_the_same_few_bytes_on_a_huge_layer_as_on_a_small_one),
             ENTRY(animation_costs_the_same_however_many_cells_are_animated), ENTRY(fading_a_layer_packs_no_cell_again),
             ENTRY(ten_thousand_sprites_sorted_into_a_layer_take_at_most_four_draw_calls),
             ENTRY(tileset_that_maps_share_is_uploaded_once),
             ENTRY(tile_images_of_maps_that_are_gone_make_room_for_new_ones));
