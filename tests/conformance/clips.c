// Layers that are cut at a rectangle of the map.
#include "suite.h"

#include "fixtures/world.h"

static void set_clip(twotri_map *map, int layer, twotri_area clip) {
    twotri_layer_desc desc = *twotri_map_layer(map, layer);
    desc.clip = clip;
    assert_succeeds(twotri_map_set_layer(map, layer, &desc, &error));
}

TEST(a_clip_cuts_through_tiles_and_stays_where_it_is) {
    twotri_map *map = square_map(3, 2, 2);
    int layer = add_full_layer(map, add_tile(map, "RG/BY"));
    twotri_view view = view_of(0, 0, 6, 4);
    set_clip(map, layer, (twotri_area){2, 0, 2, 2});
    assert_both_show(map, &view, "..RG../..BY../....../......");
    set_clip(map, layer, (twotri_area){1, 1, 4, 2});
    assert_both_show(map, &view, "....../.YBYB./.GRGR./......");
    restyle(map, layer, (twotri_style){.offset = {1, 0}});
    assert_both_show(map, &view, "....../.BYBY./.RGRG./......");
    // A third of the way to the view's centre, at (3, 2), is one pixel too.
    restyle(map, layer, (twotri_style){.parallax_lag = {1 / 3.0, 0}});
    assert_both_show(map, &view, "....../.BYBY./.RGRG./......");
    set_clip(map, layer, (twotri_area){INT32_MAX, INT32_MIN, INT32_MAX, 1});
    assert_both_show(map, &view, "....../....../....../......");
    twotri_map_destroy(map);
}

TEST(a_clip_cuts_an_image_and_its_repeats) {
    twotri_map *map = square_map(1, 1, 2);
    twotri_image *image = image_of("RGB");
    twotri_layer_desc desc = {.kind = TWOTRI_IMAGE_LAYER, .image = image, .clip = {1, 0, 4, 1}};
    int layer = add_layer(map, desc);
    twotri_view view = view_of(0, 0, 6, 2);
    assert_both_show(map, &view, ".GB.../......");
    desc.wrap_x = desc.wrap_y = true;
    assert_succeeds(twotri_map_set_layer(map, layer, &desc, &error));
    assert_both_show(map, &view, ".GBRG./......");
    twotri_image_destroy(image);
    twotri_map_destroy(map);
}

TEST(a_clip_cuts_objects_and_scaled_images_but_no_sprite) {
    twotri_map *map = square_map(1, 1, 2);
    twotri_tile tile = add_tile(map, "RGB");
    twotri_image *image = image_of("YW");
    add_layer(map,
              (twotri_layer_desc){.kind = TWOTRI_IMAGE_LAYER, .image = image, .scale = {2, 1}, .clip = {1, 0, 2, 1}});
    int objects = add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER, .clip = {1, 0, 9, 9}});
    assert_succeeds(twotri_map_add_object(map, objects, &(twotri_object){.tile = tile, .y = 2}, &error));
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.tile = tile, .y = 2, .place = TWOTRI_SPRITE_IN_LAYER, .layer = objects});
    twotri_view view = view_of(0, 0, 4, 3);
    view.sprites = sprites;
    assert_both_show(map, &view, ".YW./.GB./RGB.");
    twotri_sprites_destroy(sprites);
    twotri_image_destroy(image);
    twotri_map_destroy(map);
}

TEST(tiles_that_are_cut_away_cover_no_sprite) {
    twotri_map *map = square_map(4, 1, 1);
    int layer = add_layer(map, (twotri_layer_desc){.clip = {1, 0, 2, 1}});
    fill(map, layer, (twotri_area){0, 0, 4, 1}, add_tile(map, "G"));
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites,
               (twotri_sprite){.tile = add_tile(map, "RRRR"), .place = TWOTRI_SPRITE_IN_LAYER, .layer = layer});
    twotri_view view = view_of(0, 0, 4, 1);
    view.sprites = sprites;
    assert_both_show(map, &view, "RGGR");
    assert_succeeds(
        twotri_map_set_layer(map, layer, &(twotri_layer_desc){.clip = {1, 0, 2, 1}, .wrap_x = true}, &error));
    assert_both_show(map, &view, "RGGR");
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

TEST(levels_with_clips_of_their_own_share_one_pass) {
    twotri_map *map = square_map(4, 4, 2);
    twotri_tile tile = add_tile(map, "RG/BY");
    for (int i = 0; i < 100; i++) {
        twotri_area clip = {i % 10 * 7, i / 10 * 7, 7, 7};
        int layer = add_layer(map, (twotri_layer_desc){.style.offset = {clip.x, clip.y}, .clip = clip});
        fill(map, layer, (twotri_area){0, 0, 4, 4}, tile);
    }
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 72, 72);
    assert_draws_right(scene, map, &view);
    assert_int_equal(twotri_scene_stats(scene).passes, 1);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

/// Round the view's centre, so that its edges are likely to show.
static twotri_area random_clip(struct random *random, const twotri_view *view) {
    int32_t reach = 2 + (int32_t)(view->width / (view->zoom > 0.05 ? view->zoom : 1) / 2);
    twotri_cell before = random_cell(random, (twotri_area){0, 0, reach, reach});
    twotri_cell after = random_cell(random, (twotri_area){1, 1, reach, reach});
    return (twotri_area){(int32_t)view->center_x - before.x, (int32_t)view->center_y - before.y, before.x + after.x,
                         before.y + after.y};
}

static void try_clips(struct recipe recipe) {
    note_seed(recipe.seed);
    struct world world = world_create(recipe);
    twotri_scene *scene = scene_of(world.map);
    for (int i = 0; i < 6; i++) {
        twotri_view view = random_view(&world);
        assert_draws_right(scene, world.map, &view);
        twotri_area clip = {0};
        for (size_t position = 0; position < twotri_map_layer_count(world.map); position++) {
            clip = random_chance(&world.random, 50) ? random_clip(&world.random, &view) : clip;
            if (recipe.cell_side) {
                int32_t side = recipe.cell_side;
                clip = (twotri_area){clip.x / side * side, clip.y / side * side, clip.width / side * side,
                                     clip.height / side * side};
            }
            int layer = twotri_map_layer_at(world.map, position);
            if (random_chance(&world.random, 70)) {
                set_clip(world.map, layer, clip);
            }
        }
        assert_draws_right(scene, world.map, &view);
    }
    twotri_scene_destroy(scene);
    world_destroy(&world);
}

TEST(random_clips_match_the_cpu_as_they_change) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        try_clips(seed % 4 ? recipe_for(seed, WITH_EVERYTHING)
                           : (struct recipe){.seed = seed, .features = WITH_LAYERS | WITH_FLIPS, .cell_side = 8});
    }
}

DEFINE_GROUP(clips, ENTRY(a_clip_cuts_through_tiles_and_stays_where_it_is), ENTRY(a_clip_cuts_an_image_and_its_repeats),
             ENTRY(a_clip_cuts_objects_and_scaled_images_but_no_sprite), ENTRY(tiles_that_are_cut_away_cover_no_sprite),
             ENTRY(levels_with_clips_of_their_own_share_one_pass), ENTRY(random_clips_match_the_cpu_as_they_change));
