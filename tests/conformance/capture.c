// Pictures taken off screen and read back.
#include "suite.h"

#include "fixtures/world.h"

#include <twotri_reference.h>

static struct picture capture_in_parts(twotri_scene *scene, const twotri_view *view, twotri_cell cut) {
    struct picture whole = picture_create(view->width, view->height, MAGENTA);
    for (int i = 0; i < 4; i++) {
        twotri_area area = {i & 1 ? cut.x : 0, i & 2 ? cut.y : 0, i & 1 ? view->width - cut.x : cut.x,
                            i & 2 ? view->height - cut.y : cut.y};
        struct picture part = picture_create(area.width, area.height, MAGENTA);
        twotri_capture_options options = {.part = area, .premultiplied = true};
        assert_succeeds(twotri_scene_capture(scene, view, &options, part.pixels, &error));
        for (int32_t j = 0; j < area.width * area.height; j++) {
            int32_t x = j % area.width;
            int32_t y = j / area.width;
            picture_set(&whole, area.x + x, area.y + y, picture_get(&part, x, y));
        }
        picture_destroy(&part);
    }
    return whole;
}

TEST(parts_of_a_capture_join_into_the_picture_that_a_draw_gives) {
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        note_seed(seed);
        struct world world = world_create(recipe_for(seed, WITH_EVERYTHING));
        twotri_scene *scene = scene_of(world.map);
        twotri_view view = random_view(&world);
        view.filter = seed % 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        twotri_cell cut = random_cell(&world.random, (twotri_area){1, 1, view.width - 1, view.height - 1});
        struct picture drawn = draw(scene, &view, CLEAR);
        struct picture joined = capture_in_parts(scene, &view, cut);
        assert_same_picture(&joined, &drawn);
        picture_destroy(&drawn);
        picture_destroy(&joined);
        twotri_scene_destroy(scene);
        world_destroy(&world);
    }
}

TEST(capture_may_be_wider_than_any_texture) {
    struct world world = world_create((struct recipe){.features = WITH_FLIPS, .cell_side = 16, .map_side = 64});
    twotri_scene *scene = scene_of(world.map);
    twotri_view view = {.width = 40000, .height = 3, .center_x = 512, .center_y = 500, .zoom = 39, .rotation = 0.1};
    struct picture picture = picture_capture(scene, &view, BLUE);
    assert_matches_reference(&picture, world.map, &view, BLUE);
    picture_destroy(&picture);
    twotri_scene_destroy(scene);
    world_destroy(&world);
}

TEST(capture_and_reference_give_straight_alpha_by_default) {
    twotri_map *map = square_map(1, 1, 1);
    add_full_layer(map, add_tile(map, "rG."));
    twotri_scene *scene = scene_of(map);
    twotri_view view = view_of(0, 0, 3, 1);
    struct picture expected = picture_of("rG.");
    struct picture picture = picture_create(3, 1, MAGENTA);
    assert_succeeds(twotri_reference_draw(map, &view, NULL, picture.pixels, &error));
    assert_same_picture(&picture, &expected);
    assert_succeeds(twotri_scene_capture(scene, &view, NULL, picture.pixels, &error));
    assert_same_picture(&picture, &expected);
    twotri_comparison result;
    assert_succeeds(twotri_reference_compare(map, &view, NULL, &(twotri_reference_pictures){.actual = picture.pixels},
                                             &result, &error));
    assert_true(result.matches);
    picture_destroy(&picture);
    picture_destroy(&expected);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(pixels_are_read_back_top_row_first_from_the_viewport) {
    twotri_map *map = square_map(1, 1, 2);
    add_full_layer(map, add_tile(map, "RG/BY"));
    twotri_scene *scene = scene_of(map);
    struct picture expected = picture_of("RGK/BYK");
    for (int top_down = 0; top_down < 2; top_down++) {
        twotri_view view = view_of(0, 0, 3, 2);
        view.x = 5;
        view.y = 1;
        view.top_down = top_down;
        struct framebuffer framebuffer = framebuffer_create(&suite.gpu, 10, 7, BLACK);
        struct picture picture = picture_create(3, 2, MAGENTA);
        assert_succeeds(twotri_scene_draw(scene, &view, &error));
        assert_succeeds(twotri_renderer_read_pixels(suite.renderer, &view, picture.pixels, &error));
        assert_same_picture(&picture, &expected);
        picture_destroy(&picture);
        framebuffer_destroy(&suite.gpu, &framebuffer);
    }
    picture_destroy(&expected);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

DEFINE_GROUP(capture, ENTRY(parts_of_a_capture_join_into_the_picture_that_a_draw_gives),
             ENTRY(capture_may_be_wider_than_any_texture), ENTRY(capture_and_reference_give_straight_alpha_by_default),
             ENTRY(pixels_are_read_back_top_row_first_from_the_viewport));
