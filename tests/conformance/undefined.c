// Views that tempt a renderer to read what it never wrote. The strict layer sees to it that this shows.
#include "suite.h"

#include <math.h>
#include <support/random.h>

static const twotri_method methods[] = {TWOTRI_METHOD_AUTO, TWOTRI_METHOD_LOOKUP, TWOTRI_METHOD_PAGES};

static twotri_scene *scene_by(twotri_method method, const twotri_map *map) {
    twotri_scene *scene = scene_of(map);
    twotri_scene_set_options(scene, &(twotri_scene_options){.method = method});
    return scene;
}

// Until a tile comes into view there is nothing to upload, and yet the draw must have textures to read.
TEST(sparse_layer_of_tall_tiles_first_seen_over_empty_cells_is_transparent) {
    twotri_map *map = square_map(128, 128, 16);
    twotri_tile tree = add_sheet(map, picture_create(16, 32, GREEN), (twotri_tileset_desc){0});
    int layer = add_plain_layer(map);
    put(map, layer, 0, 0, tree);
    put(map, layer, 127, 127, tree);
    struct picture nothing = picture_create(8, 8, CLEAR);
    for (size_t i = 0; i < 2 * COUNT_OF(methods); i++) {
        twotri_scene *scene = scene_by(methods[i / 2], map);
        twotri_view view = view_of(996, 996, 8, 8);
        view.filter = i % 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
        struct picture picture = draw(scene, &view, CLEAR);
        assert_same_picture(&picture, &nothing);
        picture_destroy(&picture);

        view.center_x = view.center_y = 2040;
        picture = draw(scene, &view, CLEAR);
        assert_pixel(&picture, 4, 4, GREEN);
        picture_destroy(&picture);
        twotri_scene_destroy(scene);
    }
    picture_destroy(&nothing);
    twotri_map_destroy(map);
}

enum { CELLS = 256, CELL_SIDE = 16, MAP_SIDE = CELLS * CELL_SIDE };

/// Further from the edge than any filter reaches, the map is green and what lies round it is transparent.
static void assert_green_square(twotri_scene *scene, const twotri_view *view) {
    struct picture picture = draw(scene, view, CLEAR);
    double reach = 4 / fmin(view->zoom, 1);
    double cosine = cos(view->rotation) / view->zoom, sine = sin(view->rotation) / view->zoom;
    for (int32_t y = 0; y < view->height; y++) {
        for (int32_t x = 0; x < view->width; x++) {
            double right = x + 0.5 - view->width / 2.0, down = y + 0.5 - view->height / 2.0;
            double from_middle = fmax(fabs(view->center_x + right * cosine + down * sine - MAP_SIDE / 2.0),
                                      fabs(view->center_y - right * sine + down * cosine - MAP_SIDE / 2.0));
            if (fabs(from_middle - MAP_SIDE / 2.0) > reach) {
                assert_pixel(&picture, x, y, from_middle < MAP_SIDE / 2.0 ? GREEN : CLEAR);
            }
        }
    }
    picture_destroy(&picture);
}

static twotri_map *green_square(void) {
    twotri_map *map = square_map(CELLS, CELLS, CELL_SIDE);
    add_full_layer(map, add_sheet(map, picture_create(CELL_SIDE, CELL_SIDE, GREEN), (twotri_tileset_desc){0}));
    return map;
}

TEST(smooth_turned_view_past_the_edge_of_a_large_map_has_no_streaks) {
    twotri_map *map = green_square();
    twotri_scene *scene = scene_of(map);
    twotri_view view = {.width = 1280, .height = 720, .center_x = -238, .center_y = 851, .zoom = 1};
    view.rotation = PI / 3;
    view.filter = TWOTRI_FILTER_SMOOTH;
    assert_green_square(scene, &view);
    twotri_scene_destroy(scene);
    twotri_map_destroy(map);
}

TEST(random_views_across_the_edge_of_a_large_map_have_no_streaks) {
    twotri_map *map = green_square();
    for (uint64_t seed = suite.first_seed; seed < suite.end_seed; seed++) {
        note_seed(seed);
        struct random random = {seed};
        twotri_scene *scene = scene_of(map);
        for (int i = 0; i < 3; i++) {
            twotri_view view = {.width = 320, .height = 180, .zoom = exp2(random_real(&random, -2, 1))};
            double along = random_real(&random, 0, MAP_SIDE);
            double across = MAP_SIDE * random_int(&random, 0, 1);
            across += random_real(&random, -100, 100) / view.zoom;
            view.center_x = seed % 2 ? along : across;
            view.center_y = seed % 2 ? across : along;
            view.rotation = random_real(&random, 0, 2 * PI);
            view.filter = i < 2 ? TWOTRI_FILTER_SMOOTH : TWOTRI_FILTER_NEAREST;
            assert_green_square(scene, &view);
        }
        twotri_scene_destroy(scene);
    }
    twotri_map_destroy(map);
}

DEFINE_GROUP(undefined, ENTRY(sparse_layer_of_tall_tiles_first_seen_over_empty_cells_is_transparent),
             ENTRY(smooth_turned_view_past_the_edge_of_a_large_map_has_no_streaks),
             ENTRY(random_views_across_the_edge_of_a_large_map_have_no_streaks));
