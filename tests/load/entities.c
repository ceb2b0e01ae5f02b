// LDtk's entities, and its parallax scaling.
#include "helpers.h"

static twotri_map *load_with(const char *content, twotri_load_options options) {
    twotri_map *map = NULL;
    assert_succeeds(map = try_text(content, &options, &error));
    return map;
}

/// A letter for each pixel of the top left corner, row by row.
static const char *corner_text(const twotri_map *map) {
    struct picture picture = paint_canvas(map);
    const char *letters = "";
    for (int32_t i = 0; i < 16; i++) {
        twotri_color color = picture_get(&picture, i % 4, i / 4);
        letters = text("%s%s%c", letters, i && i % 4 == 0 ? " " : "",
                       !color.a             ? '.'
                       : color.r && color.g ? 'w'
                       : color.r            ? 'r'
                       : color.g            ? 'g'
                                            : 'b');
    }
    picture_destroy(&picture);
    return letters;
}

static void an_entitys_picture_is_a_tile_that_only_a_sprite_draws(void **state) {
    (void)state;
    twotri_map *map = load_files(NULL, "entities.ldtk");
    assert_string_equal(corner_text(map), ".... .... .... ....");
    twotri_sprites *sprites = twotri_sprites_create(map, NULL);
    assert_succeeds(
        twotri_sprites_add(sprites, &(twotri_sprite){.tile = twotri_map_object(map, 1, 0)->picture}, &error));
    struct picture picture = picture_paint(
        map, &(twotri_view){.width = 2, .height = 2, .center_x = 1, .center_y = 1, .sprites = sprites}, CLEAR);
    assert_pixel(&picture, 1, 0, GREEN);
    assert_pixel(&picture, 0, 1, BLUE);
    const twotri_object *spot = twotri_map_object(map, 1, 1);
    assert_int_equal(spot->picture, 0);
    assert_int_equal(spot->shape, TWOTRI_SHAPE_RECTANGLE);
    assert_memory_equal(&spot->fill, &((twotri_color){16, 32, 48, 51}), 4);
    picture_destroy(&picture);
    twotri_sprites_destroy(sprites);
    twotri_map_destroy(map);
}

static void entities_are_drawn_in_each_of_the_editors_modes(void **state) {
    (void)state;
    const char *const cases[][3] = {
        {"Stretch", "4, \"height\": 2", ".... .... rrgg bbww"},
        {"FitInside", "4, \"height\": 2", ".... .... ..rg ..bw"},
        {"Cover", "4, \"height\": 2", ".... .... bbww bbww"},
        {"Repeat", "3, \"height\": 3", ".... .rgr .bwb .rgr"},
        {"FullSizeCropped", "1, \"height\": 4", ".... .... ...g ...w"},
        {"FullSizeUncropped", "1, \"height\": 4", ".... .... ..rg ..bw"},
        {"NineSlice", "4, \"height\": 4", "rggg bwww bwww bwww"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *project = replaced(replaced(fixture("entities.ldtk").data, "NineSlice", cases[i][0]),
                                       "4, \"height\": 4", cases[i][1]);
        twotri_map *map = load_with(project, (twotri_load_options){.draw_entities = true});
        assert_string_equal(corner_text(map), cases[i][2]);
        assert_has_line(map_text(map), "polyline class=Spot at=6,0 size=2,2 (0,0) (2,2) (1,1) (2,0) (0,2)");
        twotri_map_destroy(map);
    }
}

static void an_unknown_render_mode_gives_a_warning(void **state) {
    (void)state;
    twotri_map *map = load_with(replaced(fixture("entities.ldtk").data, "NineSlice", "Spiral"),
                                (twotri_load_options){.draw_entities = true});
    assert_string_equal(corner_text(map), "rrgg rrgg bbww bbww");
    assert_non_null(strstr(notes_text(map, TWOTRI_NOTE_WARNING), "mode \"Spiral\" is drawn as FitInside"));
    twotri_map_destroy(map);
}

static void a_missing_picture_matters_only_where_entities_are_drawn(void **state) {
    (void)state;
    const char *project = replaced(fixture("entities.ldtk").data, "\"tilesets\": [",
                                   json("'tilesets': [{'uid': 9, 'relPath': 'gone.png'}, "));
    project = replaced(project, "\"tilesetUid\": 1", "\"tilesetUid\": 9");
    twotri_map *map = load_with(project, (twotri_load_options){.scale_parallax = true});
    assert_int_equal(twotri_map_object(map, 2, 0)->picture, 0);
    assert_string_equal(notes_text(map, TWOTRI_NOTE_WARNING), "");
    twotri_map_destroy(map);
    assert_fails(try_text(project, &(twotri_load_options){.draw_entities = true}, &error), TWOTRI_ERROR_FILE,
                 "cannot read gone.png");
}

/// The editor puts a layer's pixel p at p * (1 - factor) + factor * centre.
static void parallax_scaling_shrinks_a_layer_towards_the_views_centre(void **state) {
    (void)state;
    twotri_map *map = load_with(fixture("entities.ldtk").data, (twotri_load_options){.scale_parallax = true});
    struct picture actual =
        picture_paint(map, &(twotri_view){.width = 8, .height = 8, .center_x = 6, .center_y = 4}, CLEAR);
    struct picture expected = picture_create(8, 8, CLEAR);
    picture_set(&expected, 4, 5, RED);
    assert_same_picture(&actual, &expected);
    picture_destroy(&actual);
    picture_destroy(&expected);
    twotri_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entitys_picture_is_a_tile_that_only_a_sprite_draws),
        cmocka_unit_test(entities_are_drawn_in_each_of_the_editors_modes),
        cmocka_unit_test(an_unknown_render_mode_gives_a_warning),
        cmocka_unit_test(a_missing_picture_matters_only_where_entities_are_drawn),
        cmocka_unit_test(parallax_scaling_shrinks_a_layer_towards_the_views_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
