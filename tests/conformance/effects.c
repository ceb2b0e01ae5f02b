// Flashes, blending, sorting, textures, shapes and low resolution. Each picture is worked out from the definitions.
#include "suite.h"

#include <math.h>
#include <twotri_reference.h>

static void check_sprites(struct source_line where, const twotri_map *map, twotri_view view, const char *rows,
                          const twotri_sprite *list, size_t count) {
    twotri_sprites *sprites = sprites_for(map);
    for (size_t i = 0; i < count; i++) {
        add_sprite(sprites, list[i]);
    }
    view.sprites = sprites;
    check_both_pictures(where, map, &view, rows);
    twotri_sprites_destroy(sprites);
}

#define assert_sprites_show(map, view, rows, ...)                                                                      \
    do {                                                                                                               \
        const twotri_sprite list[] = {__VA_ARGS__};                                                                    \
        check_sprites(HERE, map, view, rows, list, COUNT_OF(list));                                                    \
    } while (0)

static void check_blend(struct source_line where, const twotri_map *map, twotri_sprite sprite, twotri_color color) {
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, sprite);
    twotri_view view = view_of(0, 0, 1, 1);
    view.sprites = sprites;
    check_both_pixels(where, 2, map, &view, 0, 0, color);
    twotri_sprites_destroy(sprites);
}

static twotri_tile add_color(twotri_map *map, twotri_color color) {
    return add_sheet(map, picture_create(1, 1, color), (twotri_tileset_desc){0});
}

TEST(flash_follows_the_tint_and_keeps_the_alpha) {
    twotri_map *map = square_map(1, 1, 1);
    twotri_sprite sprite = {.tile = add_tile(map, "Rg.B"), .flash = WHITE};
    assert_sprites_show(map, view_of(0, 0, 1, 1), "W", sprite);
    assert_sprites_show(map, view_of(2, 0, 2, 1), ".W", sprite);
    sprite.x = -1;
    check_blend(HERE, map, sprite, (twotri_color){128, 128, 128, 128});
    sprite = (twotri_sprite){.tile = add_color(map, (twotri_color){200, 100, 50, 255}),
                             .flash = {0, 0, 255, 51},
                             .has_tint = true,
                             .tint = {255, 0, 255, 255}};
    check_blend(HERE, map, sprite, (twotri_color){160, 0, 91, 255});
    twotri_map_destroy(map);
}

TEST(sprite_has_a_blend_mode_of_its_own) {
    twotri_map *map = square_map(1, 1, 1);
    add_full_layer(map, add_color(map, (twotri_color){200, 100, 50, 255}));
    twotri_sprite sprite = {.tile = add_color(map, (twotri_color){102, 51, 255, 255}), .blend = TWOTRI_BLEND_ADD};
    check_blend(HERE, map, sprite, (twotri_color){255, 151, 255, 255});
    sprite.blend = TWOTRI_BLEND_MULTIPLY;
    check_blend(HERE, map, sprite, (twotri_color){80, 20, 50, 255});
    sprite.blend = TWOTRI_BLEND_SCREEN;
    check_blend(HERE, map, sprite, (twotri_color){222, 131, 255, 255});
    twotri_map_destroy(map);
}

TEST(sprite_among_objects_is_sorted_by_its_foot_and_wins_a_tie) {
    twotri_map *map = square_map(4, 4, 2);
    int layer = add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER});
    assert_succeeds(
        twotri_map_add_object(map, layer, &(twotri_object){.tile = add_tile(map, "R./R./R."), .y = 3}, &error));
    assert_succeeds(twotri_map_add_object(map, layer, &(twotri_object){.tile = add_tile(map, "BBB"), .y = 1}, &error));
    twotri_sprite sprite = {.tile = add_tile(map, "GG"), .place = TWOTRI_SPRITE_IN_LAYER, .layer = layer};
    twotri_view view = view_of(0, 0, 3, 1);
    assert_sprites_show(map, view, "RBB", sprite);
    sprite.foot_offset = 2.99;
    assert_sprites_show(map, view, "RGB", sprite);
    sprite.foot_offset = 3;
    sprite.z = -1;
    assert_sprites_show(map, view, "GGB", sprite);
    twotri_map_destroy(map);
}

TEST(isometric_objects_stand_by_their_feet_once_a_sprite_is_among_them) {
    twotri_map *map = map_from(
        (twotri_map_desc){.width = 1, .height = 1, .cell_width = 2, .cell_height = 2, .orientation = TWOTRI_ISOMETRIC});
    int layer = add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER});
    // They stand at (3, 2) and (0, 1), and each is 8 wide and 2 high.
    twotri_object objects[] = {{.tile = add_color(map, RED), .x = 4, .width = 8, .height = 2},
                               {.tile = add_color(map, BLUE), .y = 2, .width = 8, .height = 2}};
    assert_succeeds(twotri_map_add_object(map, layer, &objects[0], &error));
    assert_succeeds(twotri_map_add_object(map, layer, &objects[1], &error));
    twotri_sprite sprite = {.tile = add_color(map, GREEN), .x = 99, .layer = layer};
    assert_sprites_show(map, view_of(0, 0, 1, 1), "B", sprite);
    sprite.place = TWOTRI_SPRITE_IN_LAYER;
    assert_sprites_show(map, view_of(0, 0, 1, 1), "R", sprite);
    twotri_map_destroy(map);
}

TEST(sprites_above_a_layer_can_go_by_foot_behind_those_that_do_not) {
    twotri_map *map = square_map(1, 1, 1);
    add_full_layer(map, add_tile(map, "WWWWW"));
    const twotri_sprite_place by_foot = TWOTRI_SPRITE_ABOVE_LAYER_BY_FOOT;
    assert_sprites_show(map, view_of(0, 0, 5, 1), "YRBGW",
                        {.tile = add_color(map, YELLOW), .foot_offset = -99, .place = TWOTRI_SPRITE_ABOVE_LAYER},
                        {.tile = add_tile(map, "RR"), .foot_offset = -1, .place = by_foot},
                        {.tile = add_tile(map, "BBB"), .foot_offset = -2, .z = 1, .place = by_foot},
                        {.tile = add_tile(map, "GGGG"), .foot_offset = -2, .place = by_foot});
    twotri_map_destroy(map);
}

TEST(texture_of_the_host_is_drawn_as_an_image_would_be) {
    twotri_map *map = square_map(1, 1, 1);
    struct picture picture = picture_of("KRG/KB.");
    twotri_image *image = image_from(&picture);
    twotri_sprite sprite = {
        .texture = texture_of(&picture), .image = image, .source = {1, 0, 2, 2}, .flip_x = true, .scale = {2, 1}};
    twotri_view view = view_of(0, 0, 4, 2);
    assert_sprites_show(map, view, "GGRR/..BB", sprite);

    // Without the copy only the GPU can draw it, and it draws what the texture holds now.
    twotri_sprites *sprites = sprites_for(map);
    sprite.image = NULL;
    add_sprite(sprites, sprite);
    view.sprites = sprites;
    suite.gpu.gl.BindTexture(GL_TEXTURE_2D, sprite.texture);
    suite.gpu.gl.TexSubImage2D(GL_TEXTURE_2D, 0, 2, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, (uint8_t[]){60, 0, 0, 120});
    struct picture drawn = draw_afresh(map, &view, CLEAR);
    assert_pixel(&drawn, 0, 1, (twotri_color){60, 0, 0, 120});
    assert_pixel(&drawn, 3, 0, RED);
    assert_fails(twotri_reference_draw(map, &view, NULL, drawn.pixels, &error), TWOTRI_ERROR_UNSUPPORTED, "texture");
    suite.gpu.gl.DeleteTextures(1, &sprite.texture);
    picture_destroy(&drawn);
    picture_destroy(&picture);
    twotri_sprites_destroy(sprites);
    twotri_image_destroy(image);
    twotri_map_destroy(map);
}

// Nothing has put a tile into this renderer's atlas, and yet the draw must have textures to read.
TEST(texture_in_a_wrapping_layer_is_drawn_before_any_tile_has_been) {
    twotri_renderer *renderer = renderer_with((twotri_renderer_options){0});
    twotri_map *map = square_map(64, 64, 16);
    twotri_tile tile = add_sheet(map, picture_create(16, 32, GREEN), (twotri_tileset_desc){0});
    int layer = add_layer(map, (twotri_layer_desc){.wrap_x = true, .wrap_y = true});
    put(map, layer, 40, 40, tile);
    struct picture picture = picture_of("RR/RR");
    twotri_sprites *sprites = sprites_for(map);
    twotri_sprite sprite = {
        .texture = texture_of(&picture), .source = {0, 0, 2, 2}, .place = TWOTRI_SPRITE_IN_LAYER, .layer = layer};
    add_sprite(sprites, sprite);
    twotri_scene *scene = NULL;
    assert_succeeds(scene = create_scene_with_method(renderer, map, &error));
    twotri_view view = view_of(0, 0, 2, 2);
    view.sprites = sprites;
    struct picture drawn = draw(scene, &view, CLEAR);
    assert_same_picture(&drawn, &picture);
    suite.gpu.gl.DeleteTextures(1, &sprite.texture);
    picture_destroy(&drawn);
    picture_destroy(&picture);
    twotri_scene_destroy(scene);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
    twotri_renderer_destroy(renderer);
}

TEST(polygon_is_filled_by_the_even_odd_rule_and_is_never_flipped_or_smoothed) {
    twotri_map *map = square_map(1, 1, 1);
    const twotri_point overlapping[] = {{0, 0}, {3, 0}, {3, 2}, {1, 2}, {1, 1}, {4, 1}, {4, 3}, {0, 3}};
    twotri_sprite shape = {
        .points = overlapping, .point_count = 8, .x = 0.25, .flip_x = true, .has_tint = true, .tint = RED};
    twotri_view view = view_of(0, 0, 5, 3);
    assert_sprites_show(map, view, "RRR../R..R./RRRR.", shape);
    view.filter = TWOTRI_FILTER_SMOOTH;
    assert_sprites_show(map, view, "RRR../R..R./RRRR.", shape);
    shape = (twotri_sprite){.points = (twotri_point[]){{1, 0}, {3.4, 0}, {1, 2.4}},
                            .point_count = 3,
                            .origin = {1, 0},
                            .x = 3,
                            .rotation = PI / 2};
    assert_sprites_show(map, view, ".WW../..W../.....", shape);
    twotri_map_destroy(map);
}

TEST(line_is_as_wide_at_any_zoom_and_has_square_ends) {
    twotri_map *map = square_map(1, 1, 1);
    const twotri_point corner[] = {{-1.5, -1}, {1.5, -1}, {1.5, 1}, {-1.5, 1}};
    for (int power = -4; power <= 4; power += 4) {
        twotri_view view = {.width = 6, .height = 3, .zoom = ldexp(1, power)};
        twotri_sprite line = {
            .points = corner, .point_count = 4, .line_width = 1, .scale = {1 / view.zoom, 1 / view.zoom}};
        assert_sprites_show(map, view, ".WWWW./....W./.WWWW.", line);
        line.closed = true;
        assert_sprites_show(map, view, ".WWWW./.W..W./.WWWW.", line);
    }
    twotri_view turned = {.width = 6, .height = 6, .rotation = PI / 4, .pixel_ratio = 2};
    assert_sprites_show(map, turned, "....../.WWWW./.WWWW./.WWWW./.WWWW./......",
                        {.points = &(twotri_point){0, 0}, .point_count = 1, .line_width = 2});
    twotri_map_destroy(map);
}

TEST(line_that_crosses_itself_is_blended_once) {
    twotri_map *map = square_map(1, 1, 1);
    const twotri_point there_and_back[] = {{-3, 0}, {0.5, 0.5}, {3, 0}, {0, 3}, {0, -3}};
    twotri_sprite line = {.points = there_and_back, .point_count = 5, .line_width = 3, .transparency = 0.6};
    check_blend(HERE, map, line, (twotri_color){102, 102, 102, 102});
    twotri_map_destroy(map);
}

TEST(low_resolution_keeps_sprites_on_the_maps_pixels_while_the_camera_glides) {
    twotri_map *map = square_map(1, 1, 1);
    twotri_sprite stretched = {.tile = add_tile(map, "RG"), .x = 0.3, .scale = {1.4, 1}};
    twotri_sprite on_screen = {.tile = add_color(map, BLUE), .x = 8, .place = TWOTRI_SPRITE_ON_SCREEN};
    twotri_view view = {.width = 9, .height = 1, .center_x = 1.5, .center_y = 0.5, .zoom = 3};
    assert_sprites_show(map, view, ".RRRRGGGB", stretched, on_screen);
    view.low_resolution = true;
    assert_sprites_show(map, view, "RRRRRRGGB", stretched, on_screen);
    view.center_x += 1.0 / 3;
    assert_sprites_show(map, view, "RRRRRGGGB", stretched, on_screen);
    twotri_sprite hairline = {.points = (twotri_point[]){{1.4, -5}, {1.4, 5}}, .point_count = 2, .line_width = 0.25};
    assert_sprites_show(map, view, "..WWW....", hairline);
    twotri_map_destroy(map);
}

TEST(low_resolution_blends_with_the_map_alone_and_is_then_filtered) {
    twotri_map *map = square_map(1, 1, 1);
    twotri_sprites *sprites = sprites_for(map);
    add_sprite(sprites, (twotri_sprite){.tile = add_color(map, RED), .blend = TWOTRI_BLEND_ADD});
    twotri_view view = {.width = 2,
                        .height = 1,
                        .center_x = 0.75,
                        .center_y = 0.5,
                        .zoom = 2,
                        .sprites = sprites,
                        .low_resolution = true,
                        .filter = TWOTRI_FILTER_SMOOTH};
    struct picture pictures[] = {picture_paint(map, &view, BLUE), draw_afresh(map, &view, BLUE)};
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        assert_pixel(&pictures[i], 0, 0, RED);
        assert_near_pixel(2, &pictures[i], 1, 0, (twotri_color){128, 0, 128, 255});
        picture_destroy(&pictures[i]);
    }
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

TEST(bad_shape_or_effect_is_refused) {
    twotri_map *map = square_map(1, 1, 1);
    twotri_tile tile = add_color(map, RED);
    int in_order = add_layer(map, (twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER, .index_order = true});
    const twotri_point points[] = {{0, 0}, {NAN, 0}};
    const struct {
        twotri_sprite sprite;
        const char *culprit;
    } cases[] = {
        {{.points = points, .point_count = 2}, "point 1"},
        {{.point_count = 2}, "needs its points"},
        {{.points = points, .point_count = 1, .line_width = -1}, "line width"},
        {{.points = points, .point_count = 1, .tile = tile}, "either"},
        {{.texture = 1}, "needs a source"},
        {{.tile = tile, .blend = (twotri_blend)(TWOTRI_BLEND_EXCLUSION + 1)}, "blend mode"},
        {{.tile = tile, .place = TWOTRI_SPRITE_IN_LAYER, .layer = in_order}, "order added"},
    };
    twotri_sprites *sprites = sprites_for(map);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_fails(twotri_sprites_add(sprites, &cases[i].sprite, &error), TWOTRI_ERROR_ARGUMENT, cases[i].culprit);
    }
    assert_int_equal(twotri_sprites_count(sprites), 0);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

DEFINE_GROUP(effects, ENTRY(flash_follows_the_tint_and_keeps_the_alpha), ENTRY(sprite_has_a_blend_mode_of_its_own),
             ENTRY(sprite_among_objects_is_sorted_by_its_foot_and_wins_a_tie),
             ENTRY(isometric_objects_stand_by_their_feet_once_a_sprite_is_among_them),
             ENTRY(sprites_above_a_layer_can_go_by_foot_behind_those_that_do_not),
             ENTRY(texture_of_the_host_is_drawn_as_an_image_would_be),
             ENTRY(texture_in_a_wrapping_layer_is_drawn_before_any_tile_has_been),
             ENTRY(polygon_is_filled_by_the_even_odd_rule_and_is_never_flipped_or_smoothed),
             ENTRY(line_is_as_wide_at_any_zoom_and_has_square_ends), ENTRY(line_that_crosses_itself_is_blended_once),
             ENTRY(low_resolution_keeps_sprites_on_the_maps_pixels_while_the_camera_glides),
             ENTRY(low_resolution_blends_with_the_map_alone_and_is_then_filtered),
             ENTRY(bad_shape_or_effect_is_refused));
