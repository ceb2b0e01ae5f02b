// The blend modes that need a copy of what is behind, and sprites with a blend mode among tiles.
#include "suite.h"

#include "fixtures/world.h"

#include <support/gl_counter/gl_counter.h>

static const twotri_color BEHIND = {204, 51, 153, 255}, FRONT = {102, 153, 204, 255};

/// By the W3C's formulas, from (0.8, 0.2, 0.6) behind and (0.4, 0.6, 0.8) in front.
static const twotri_color mixed[] = {
    [TWOTRI_BLEND_NORMAL] = {102, 153, 204, 255},    [TWOTRI_BLEND_ADD] = {255, 204, 255, 255},
    [TWOTRI_BLEND_MULTIPLY] = {82, 31, 122, 255},    [TWOTRI_BLEND_SCREEN] = {224, 173, 235, 255},
    [TWOTRI_BLEND_OVERLAY] = {194, 61, 214, 255},    [TWOTRI_BLEND_DARKEN] = {102, 51, 153, 255},
    [TWOTRI_BLEND_LIGHTEN] = {204, 153, 204, 255},   [TWOTRI_BLEND_COLOR_DODGE] = {255, 128, 255, 255},
    [TWOTRI_BLEND_COLOR_BURN] = {128, 0, 128, 255},  [TWOTRI_BLEND_HARD_LIGHT] = {163, 92, 214, 255},
    [TWOTRI_BLEND_SOFT_LIGHT] = {196, 64, 180, 255}, [TWOTRI_BLEND_DIFFERENCE] = {102, 102, 51, 255},
    [TWOTRI_BLEND_EXCLUSION] = {143, 143, 112, 255},
};

static twotri_tile add_color(twotri_map *map, twotri_color color) {
    return add_sheet(map, picture_create(4, 4, color), (twotri_tileset_desc){0});
}

/// The middle of each cell of the first row must have its colour, with either filter.
static void assert_cells_show(const twotri_map *map, const twotri_sprites *sprites, twotri_color background,
                              const twotri_color *colors, int32_t count) {
    twotri_view view = view_of(0, 0, 4 * count, 4);
    view.sprites = sprites;
    for (view.filter = TWOTRI_FILTER_NEAREST; view.filter <= TWOTRI_FILTER_SMOOTH; view.filter++) {
        view.center_x += view.filter == TWOTRI_FILTER_SMOOTH ? 0.25 : 0;
        struct picture picture = draw_afresh(map, &view, background);
        for (int32_t x = 0; x < count; x++) {
            assert_near_pixel(1, &picture, 4 * x + 1, 2, colors[x]);
        }
        if (view.filter == TWOTRI_FILTER_NEAREST) {
            assert_matches_reference(&picture, map, &view, background);
        }
        picture_destroy(&picture);
    }
}

TEST(each_mode_mixes_tiles_images_objects_and_sprites_by_its_formula) {
    for (twotri_blend blend = TWOTRI_BLEND_NORMAL; blend <= TWOTRI_BLEND_EXCLUSION; blend++) {
        twotri_map *map = square_map(7, 1, 4);
        twotri_tile tile = add_color(map, FRONT);
        struct picture picture = picture_create(4, 4, FRONT);
        twotri_image *image = image_from(&picture);
        put(map, add_layer(map, (twotri_layer_desc){.blend = blend}), 0, 0, tile);
        twotri_layer_desc desc = {.kind = TWOTRI_IMAGE_LAYER, .blend = blend, .image = image, .style.offset.x = 4};
        add_layer(map, desc);
        desc.source = (twotri_area){0, 0, 2, 2};
        desc.scale = (twotri_point){2, 2};
        for (int interpolate = 0; interpolate < 2; interpolate++) {
            desc.interpolate = interpolate;
            desc.style.offset.x += 4;
            add_layer(map, desc);
        }
        int objects = add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER, .blend = blend});
        assert_succeeds(twotri_map_add_object(map, objects, &(twotri_object){.tile = tile, .x = 16, .y = 4}, &error));
        twotri_sprites *sprites = sprites_for(map);
        add_sprite(sprites, (twotri_sprite){.tile = tile, .x = 20, .blend = blend});

        twotri_color color = mixed[blend];
        assert_cells_show(map, sprites, BEHIND, (twotri_color[]){color, color, color, color, color, color, BEHIND}, 7);
        twotri_sprites_destroy(sprites);
        twotri_image_destroy(image);
        picture_destroy(&picture);
        twotri_map_destroy(map);
    }
}

TEST(a_mode_mixes_only_as_far_as_both_are_there) {
    twotri_map *map = square_map(3, 1, 4);
    int ground = add_plain_layer(map);
    put(map, ground, 0, 0, add_color(map, BEHIND));
    put(map, ground, 1, 0, add_color(map, (twotri_color){255, 0, 255, 102}));
    int layer = add_layer(map, (twotri_layer_desc){.blend = TWOTRI_BLEND_DIFFERENCE, .style.transparency = 0.5});
    fill(map, layer, (twotri_area){0, 0, 3, 1}, add_color(map, FRONT));
    // In the second cell, 0.3 is the front alone, 0.2 the ground alone, and 0.2 their difference of (153, 153, 51).
    assert_cells_show(map, NULL, CLEAR, (twotri_color[]){{153, 77, 102, 255}, {112, 77, 122, 179}, {51, 77, 102, 128}},
                      3);
    twotri_map_destroy(map);
}

TEST(dodging_keeps_black_and_burning_keeps_white) {
    for (twotri_blend blend = TWOTRI_BLEND_COLOR_DODGE; blend <= TWOTRI_BLEND_COLOR_BURN; blend++) {
        bool dodges = blend == TWOTRI_BLEND_COLOR_DODGE;
        twotri_map *map = square_map(1, 1, 4);
        put(map, add_layer(map, (twotri_layer_desc){.blend = blend}), 0, 0, add_color(map, dodges ? WHITE : BLACK));
        assert_cells_show(map, NULL, (twotri_color){0, dodges ? 1 : 254, 255, 255},
                          &(twotri_color){0, dodges ? 255 : 0, 255, 255}, 1);
        twotri_map_destroy(map);
    }
}

TEST(each_overlapping_tile_object_and_sprite_mixes_with_all_behind_it) {
    twotri_map *map = square_map(3, 1, 4);
    twotri_tile first = add_color(map, (twotri_color){250, 20, 100, 255}), second = add_color(map, FRONT);
    int tiles = add_layer(map, (twotri_layer_desc){.blend = TWOTRI_BLEND_DIFFERENCE});
    int objects = add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER, .blend = TWOTRI_BLEND_DIFFERENCE});
    twotri_sprites *sprites = sprites_for(map);
    for (int i = 0; i < 2; i++) {
        twotri_tile tile = i ? second : first;
        assert_succeeds(twotri_map_add_loose_tile(map, tiles, &(twotri_loose_tile){.tile = tile}, &error));
        assert_succeeds(twotri_map_add_object(map, objects, &(twotri_object){.tile = tile, .x = 4, .y = 4}, &error));
        add_sprite(sprites, (twotri_sprite){.tile = tile, .x = 8, .blend = TWOTRI_BLEND_DIFFERENCE});
    }
    // The first leaves (46, 31, 53). The other order would give (148, 82, 49).
    twotri_color color = {56, 122, 151, 255};
    assert_cells_show(map, sprites, BEHIND, (twotri_color[]){color, color, color}, 3);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

TEST(a_sprite_behind_a_veil_mixes_only_with_what_is_behind_it) {
    twotri_map *map = square_map(3, 1, 4);
    int ground = add_full_layer(map, add_color(map, BEHIND)), roof = add_plain_layer(map);
    put(map, roof, 0, 0, add_color(map, (twotri_color){0, 255, 0, 51}));
    put(map, roof, 1, 0, add_color(map, BLUE));
    twotri_sprite sprite = {
        .tile = add_color(map, FRONT), .scale = {3, 1}, .place = TWOTRI_SPRITE_ABOVE_LAYER, .layer = ground};
    for (sprite.blend = TWOTRI_BLEND_NORMAL; sprite.blend <= TWOTRI_BLEND_EXCLUSION; sprite.blend++) {
        twotri_sprites *sprites = sprites_for(map);
        add_sprite(sprites, sprite);
        twotri_color bare = mixed[sprite.blend];
        twotri_color veiled = {(uint8_t)((bare.r * 4 + 2) / 5), (uint8_t)((bare.g * 4 + 2) / 5 + 51),
                               (uint8_t)((bare.b * 4 + 2) / 5), 255};
        assert_cells_show(map, sprites, CLEAR, (twotri_color[]){veiled, BLUE, bare}, 3);
        twotri_sprites_destroy(sprites);
    }
    twotri_map_destroy(map);
}

TEST(a_view_larger_than_any_texture_is_mixed_all_over) {
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){.max_texture_size = 256});
    twotri_map *map = square_map(150, 1, 4);
    add_full_layer(map, add_tile(map, "RGBY/GBYR/BYRG/YRGB"));
    twotri_tile tile = add_color(map, FRONT);
    fill(map, add_layer(map, (twotri_layer_desc){.blend = TWOTRI_BLEND_EXCLUSION}), (twotri_area){0, 0, 150, 1}, tile);
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.tile = tile, .scale = {150, 0.5}, .blend = TWOTRI_BLEND_DARKEN});
    twotri_scene *scene = twotri_scene_create(renderer, map, NULL);
    twotri_view view = view_of(0, 0, 600, 4);
    view.sprites = sprites;
    assert_draws_right(scene, map, &view);
    struct picture captured = picture_capture(scene, &view, CLEAR);
    assert_matches_reference(&captured, map, &view, CLEAR);
    picture_destroy(&captured);
    twotri_scene_destroy(scene);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
    twotri_renderer_destroy(renderer);
}

static void set_blend(twotri_map *map, int layer, twotri_blend blend) {
    twotri_layer_desc desc = *twotri_map_layer(map, layer);
    desc.blend = blend;
    assert_succeeds(twotri_map_set_layer(map, layer, &desc, &error));
}

TEST(a_far_smooth_view_mixes_too) {
    twotri_map *map = square_map(256, 256, 4);
    twotri_tile tile = add_color(map, FRONT);
    int layer = add_full_layer(map, tile);
    assert_succeeds(twotri_map_set_block(map, layer, (twotri_block){0, 0, 1, tile}, &error));
    set_blend(map, layer, TWOTRI_BLEND_HARD_LIGHT);
    twotri_view view = {.width = 8, .height = 8, .center_x = 512, .center_y = 512, .filter = TWOTRI_FILTER_SMOOTH};
    for (int shrinking = 3; shrinking < 64; shrinking *= 2) {
        view.zoom = 1.0 / shrinking;
        struct picture picture = draw_afresh(map, &view, BEHIND);
        assert_near_pixel(1, &picture, 4, 4, mixed[TWOTRI_BLEND_HARD_LIGHT]);
        picture_destroy(&picture);
    }
    twotri_map_destroy(map);
}

TEST(random_layers_match_the_cpu_as_their_modes_change) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        note_seed(seed);
        struct world world = world_create(recipe_for(seed, WITH_EVERYTHING & ~WITH_SPRITES));
        twotri_scene *scene = scene_of(world.map);
        twotri_view view = {0};
        for (int i = 0; i < 6; i++) {
            view = i % 2 ? view : random_view(&world);
            int layer = random_layer(&world);
            set_blend(world.map, layer, (twotri_blend)random_int(&world.random, 0, TWOTRI_BLEND_EXCLUSION));
            twotri_color background = random_color(&world.random, true);
            struct picture picture = draw(scene, &view, background);
            assert_matches_reference(&picture, world.map, &view, background);
            picture_destroy(&picture);
        }
        twotri_scene_destroy(scene);
        world_destroy(&world);
    }
}

/// Returns how many programs that links.
static size_t prepare(twotri_scene *scene, const twotri_view *view) {
    struct framebuffer framebuffer = framebuffer_create(&suite.gpu, view->width, view->height, CLEAR);
    gl_counts = (struct gl_counts){0};
    assert_succeeds(twotri_scene_prepare(scene, view, &error));
    framebuffer_destroy(&suite.gpu, &framebuffer);
    return gl_counts.programs_linked;
}

TEST(preparing_links_for_these_modes_only_if_the_map_has_one) {
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){0});
    twotri_map *map = square_map(64, 64, 4);
    twotri_tile tile = add_color(map, FRONT);
    int ground = add_full_layer(map, tile);
    add_full_layer(map, add_color(map, (twotri_color){0, 255, 0, 51}));
    twotri_scene *scene = twotri_scene_create(renderer, map, NULL);
    twotri_view view = view_of(0, 0, 16, 16);
    prepare(scene, &view);

    twotri_image *image = image_of("RG/BY");
    twotri_layer_desc desc = {.blend = TWOTRI_BLEND_OVERLAY, .style.hidden = true};
    int layers[2] = {add_layer(map, desc)};
    fill(map, layers[0], (twotri_area){0, 0, 64, 64}, tile);
    desc.kind = TWOTRI_IMAGE_LAYER;
    desc.image = image;
    desc.scale.x = 8;
    desc.interpolate = true;
    layers[1] = add_layer(map, desc);
    // Three lookups, four that smooth pages, sprites with either filter, interpolated or not, and gradients.
    assert_int_equal(prepare(scene, &view), 3 + 4 + 4 + 1);

    gl_counts = (struct gl_counts){0};
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(
        sprites,
        (twotri_sprite){.tile = tile, .blend = TWOTRI_BLEND_ADD, .place = TWOTRI_SPRITE_ABOVE_LAYER, .layer = ground});
    view.sprites = sprites;
    for (int i = 0; i < 8; i++) {
        restyle(map, layers[i % 2], (twotri_style){.transparency = i / 8.0});
        set_blend(map, layers[i % 2], (twotri_blend)(TWOTRI_BLEND_DARKEN + i));
        view.filter = i & 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        view.zoom = 8.0 / (1 + i * i);
        cost_of(scene, &view);
    }
    assert_int_equal(gl_counts.programs_linked, 0);
    twotri_sprites_destroy(sprites);
    twotri_scene_destroy(scene);
    twotri_image_destroy(image);
    twotri_map_destroy(map);
    twotri_renderer_destroy(renderer);
}

DEFINE_GROUP(blending, ENTRY(each_mode_mixes_tiles_images_objects_and_sprites_by_its_formula),
             ENTRY(a_mode_mixes_only_as_far_as_both_are_there), ENTRY(dodging_keeps_black_and_burning_keeps_white),
             ENTRY(each_overlapping_tile_object_and_sprite_mixes_with_all_behind_it),
             ENTRY(a_sprite_behind_a_veil_mixes_only_with_what_is_behind_it),
             ENTRY(a_view_larger_than_any_texture_is_mixed_all_over), ENTRY(a_far_smooth_view_mixes_too),
             ENTRY(random_layers_match_the_cpu_as_their_modes_change),
             ENTRY(preparing_links_for_these_modes_only_if_the_map_has_one));
