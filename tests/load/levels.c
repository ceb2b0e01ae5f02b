// LDtk's levels, alone and in a world: their edges, their parallax and their backgrounds.
#include "helpers.h"

/// Two levels of 8x2 pixels with a gap of 4 between them. Each has these keys, and a layer of these tiles.
static const char *two_levels(const char *definition, const char *keys, const char *tiles) {
    const char *level = text("'pxWid': 8, 'pxHei': 2, %s 'layerInstances': [{'__type': 'Tiles', 'layerDefUid': 2,"
                             "'__gridSize': 2, '__tilesetDefUid': 1, 'gridTiles': [%s]}]",
                             keys, tiles);
    return json(text("{'defs': {'tilesets': [{'uid': 1, 'relPath': 'tiles.png', 'tileGridSize': 2}],"
                     "'layers': [{%s 'uid': 2}]}, 'levels': [{%s}, {'worldX': 12, %s}]}",
                     definition, level, level));
}

static twotri_map *load_with(const char *content, twotri_load_options options) {
    twotri_map *map = NULL;
    assert_succeeds(map = try_text(content, &options, &error));
    return map;
}

/// A letter for each pixel from (-2, 0) to (21, 0), with the view's centre at that x.
static const char *top_row(const twotri_map *map, int32_t center, bool no_parallax) {
    twotri_view view = {.width = 64, .height = 2, .center_x = center, .center_y = 1, .no_parallax = no_parallax};
    struct picture picture = picture_paint(map, &view, CLEAR);
    char *letters = kept(25);
    for (int32_t i = 0; i < 24; i++) {
        twotri_color color = picture_get(&picture, i - 2 + 32 - center, 0);
        letters[i] = ".rgybmcw"[(color.r > 0) + 2 * (color.g > 0) + 4 * (color.b > 0)];
    }
    picture_destroy(&picture);
    return letters;
}

static void assert_rows(const char *project, const char *alone, const char *in_world) {
    for (int world = 0; world < 2; world++) {
        twotri_map *map = load_with(project, (twotri_load_options){.whole_world = world});
        assert_string_equal(top_row(map, 4, false), world ? in_world : alone);
        assert_string_equal(notes_text(map, TWOTRI_NOTE_WARNING), "");
        twotri_map_destroy(map);
    }
}

static void tiles_are_cut_at_their_levels_edge(void **state) {
    (void)state;
    assert_rows(two_levels("", "", "{'px': [-1, 0], 'src': [2, 0]}, {'px': [7, 0], 'src': [4, 0]}"),
                "..r......g..............", "..r......g....r......g..");
    assert_rows(
        replaced(two_levels("", "", "{'px': [6, 0], 'src': [4, 0]}"), "\"__type", "\"__pxTotalOffsetX\": 1, \"__type"),
        ".........g..............", ".........g...........g..");
}

static void a_level_that_keeps_within_its_edge_can_still_be_moved(void **state) {
    (void)state;
    twotri_map *map = load_text(two_levels("", "", "{'px': [6, 0], 'src': [4, 0]}"));
    twotri_layer_desc desc = *twotri_map_layer(map, 0);
    desc.style.offset.x = 4;
    assert_succeeds(twotri_map_set_layer(map, 0, &desc, &error));
    assert_string_equal(top_row(map, 4, false), "............gg..........");
    twotri_map_destroy(map);
}

static void a_repeating_background_fills_just_its_level(void **state) {
    (void)state;
    assert_rows(two_levels("", "'bgRelPath': 'tiles.png', 'bgPos': 'Repeat',", ""), "..rgrrggbb..............",
                "..rgrrggbb....rgrrggbb..");
    const char *wider =
        replaced(two_levels("", "'bgRelPath': 'tiles.png', 'bgPos': 'Repeat',", ""), "d\": 8", "d\": 11");
    assert_rows(wider, "..rgrrggbbrgr...........", "..rgrrggbbrgr.rgrrggbbrg");
}

static void each_level_of_a_world_has_its_parallax_about_its_own_middle(void **state) {
    (void)state;
    const char *project = two_levels("'parallaxFactorX': 0.25,", "", "{'px': [4, 0], 'src': [2, 0]}");
    twotri_map *map = load_with(project, (twotri_load_options){.whole_world = true});
    assert_string_equal(top_row(map, 4, false), "......rr.......rr.......");
    assert_string_equal(top_row(map, 16, false), ".........r........rr....");
    assert_string_equal(top_row(map, 16, true), "......rr..........rr....");
    twotri_map_destroy(map);
}

static void parallax_scaling_works_for_each_level_or_gives_a_warning(void **state) {
    (void)state;
    const char *project =
        two_levels("'parallaxFactorX': 0.5, 'parallaxScaling': true,", "", "{'px': [4, 0], 'src': [2, 0]}");
    twotri_load_options options = {.whole_world = true, .scale_parallax = true};
    twotri_map *map = load_with(project, options);
    assert_string_equal(top_row(map, 4, false), "......r.................");
    assert_string_equal(top_row(map, 16, false), "..................r.....");
    assert_string_equal(notes_text(map, TWOTRI_NOTE_WARNING), "");
    twotri_map_destroy(map);
    map = load_with(replaced(project, "\"pxWid\": 8", "\"pxWid\": 40000"), options);
    assert_non_null(strstr(notes_text(map, TWOTRI_NOTE_WARNING), "the level is too large for the layer to be scaled"));
    twotri_map_destroy(map);
    map = load_with(project, (twotri_load_options){.whole_world = true});
    assert_non_null(strstr(notes_text(map, TWOTRI_NOTE_WARNING), "but is not scaled by it"));
    twotri_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_are_cut_at_their_levels_edge),
        cmocka_unit_test(a_level_that_keeps_within_its_edge_can_still_be_moved),
        cmocka_unit_test(a_repeating_background_fills_just_its_level),
        cmocka_unit_test(each_level_of_a_world_has_its_parallax_about_its_own_middle),
        cmocka_unit_test(parallax_scaling_works_for_each_level_or_gives_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
