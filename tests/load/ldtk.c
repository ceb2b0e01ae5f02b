// What LDtk's files mean.
#include "helpers.h"

static twotri_map *load_level(const char *content, const char *level, bool whole_world) {
    twotri_map *map = NULL;
    assert_succeeds(map =
                        try_text(content, &(twotri_load_options){.level = level, .whole_world = whole_world}, &error));
    return map;
}

/// A level of 8x2 cells of 2x2 pixels, with one layer of these tiles.
static const char *project_with_tiles(const char *tiles) {
    return json(text("{'defs': {'tilesets': [{'uid': 1, 'relPath': 'tiles.png', 'tileGridSize': 2}]}, 'levels': ["
                     "{'pxWid': 16, 'pxHei': 4, 'layerInstances': [{'__identifier': 'Art', '__type': 'Tiles',"
                     "'__gridSize': 2, '__tilesetDefUid': 1, 'gridTiles': [%s]}]}]}",
                     tiles));
}

static void a_level_gives_all_that_the_file_says(void **state) {
    (void)state;
    twotri_map *map = load_files(NULL, "worlds.ldtk");
    assert_same_lines(
        map_text(map),
        "orthogonal 'Field' 4x2 of 2x2 origin=3.5,2 rgba(51,68,85,255)\nproperties music:file(a.ogg)\n"
        "tileset 'Walls' first=1 tiles=2 size=4,4\ntile 0 source=0,0,4x4 class=wall\ntile 1 source=0,0,4x4\n"
        "tileset 'Sheet' first=3 tiles=8 size=2,2\ntile 1 Solid:true __data:'hot'\ntile 3 Solid:true\n"
        "tiles 'Walls' class=IntGrid cell=4 wall:1\ncells 0,0=2/7 1,0=1/1\n"
        "tiles 'Art' class=Tiles transparency=0.25 offset=1,0 lag=0.5,-0.25 cell=2\n"
        "cells 0,0=c0000003 3,1=80000007 loose(0,0=4 transparency=204) loose(3,1=5) loose(4,2=6)\n"
        "objects 'Actors' class=Entities cell=2\n"
        "rectangle 'hero-id' class=Hero at=3,1 size=2,3 life:3 speed:float(2) hair:rgba(255,128,0,255) "
        "bag:[ Item'Key' null ] goal:Point{ cx:1 cy:0 } friend:object(0,dog-id) __pivot:[ float(0.5) 1 ]\n");
    assert_string_equal(notes_text(map, TWOTRI_NOTE_WARNING), "");
    twotri_properties pivot = twotri_properties_find(twotri_map_object(map, 2, 0)->properties, "__pivot")->members;
    assert_true(pivot.items[0].number == 0.5 && pivot.items[1].number == 1);
    struct picture picture = paint_canvas(map);
    assert_int_equal(picture.width, 7);
    assert_pixel(&picture, 0, 3, (twotri_color){0, 255, 255, 255});
    assert_pixel(&picture, 6, 0, (twotri_color){16, 32, 48, 255});
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

static void an_external_levels_file_fields_start_from_the_projects_folder(void **state) {
    (void)state;
    const char *field = json("'fieldInstances': [{'__identifier': 'music', '__type': 'FilePath', '__value': 'a.ogg'}]");
    struct files files = {0};
    files_add_text(
        &files, "worlds/Hill.ldtkl",
        replaced((const char *)fixture("worlds/Hill.ldtkl").data, "\"bgRelPath\"", text("%s, \"bgRelPath\"", field)));
    twotri_map *map = NULL;
    assert_succeeds(map = try_files(&files, "worlds.ldtk", &(twotri_load_options){.level = "Hill"}, &error));
    assert_string_equal(twotri_properties_find(twotri_map_describe(map)->properties, "music")->path, "a.ogg");
    twotri_map_destroy(map);
}

static void an_external_level_has_its_background_and_auto_tiles(void **state) {
    (void)state;
    twotri_map *map = load_level(fixture("worlds.ldtk").data, "hill-id", false);
    assert_has_line(map_text(map), "image '__background' offset=0,2 pictured source=4,2,2x2 scale=2,2");
    assert_has_line(map_text(map), "cells 1,0=3/1");
    assert_string_equal(notes_text(map, TWOTRI_NOTE_FILE), "a.map\nworlds/Hill.ldtkl\ntiles.png\n");
    struct picture picture = paint_canvas(map);
    assert_pixel(&picture, 0, 0, CLEAR);
    assert_pixel(&picture, 2, 0, GREEN);
    assert_pixel(&picture, 3, 5, (twotri_color){255, 255, 0, 255});
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

static void a_repeating_background_fills_its_level_from_its_pivot(void **state) {
    (void)state;
    const char *keys = json("'bgRelPath': 'tiles.png', 'bgPos': 'Repeat', 'bgPivotX': 0.25, 'pxWid'");
    twotri_map *map = load_text(replaced(project_with_tiles(""), "\"pxWid\"", keys));
    assert_has_line(map_text(map), "image '__background' offset=2,0 wrap=1,1 pictured");
    twotri_map_destroy(map);
}

static void a_world_lays_its_levels_out_with_backgrounds_first(void **state) {
    (void)state;
    twotri_map *map = load_level(fixture("worlds.ldtk").data, NULL, true);
    assert_has_line(map_text(map), "orthogonal 'Over' 0x0 of 2x2 infinite rgba(51,68,85,255)");
    assert_has_line(map_text(map), "group 'Field' music:file(a.ogg) __bgColor:rgba(51,68,85,255)");
    assert_has_line(map_text(map), "group 'Hill' offset=7,0 __bgColor:rgba(0,0,128,255)");
    assert_int_equal(twotri_map_layer_count(map), 5);
    assert_int_equal(twotri_map_layer(map, 0)->kind, TWOTRI_IMAGE_LAYER);
    struct picture picture = paint_canvas(map);
    assert_int_equal(picture.width, 11);
    assert_int_equal(picture.height, 6);
    assert_pixel(&picture, 9, 0, GREEN);
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

static void the_editors_icon_sheet_gives_a_warning_and_no_tiles(void **state) {
    (void)state;
    twotri_map *map = load_level(fixture("worlds.ldtk").data, "Cave", false);
    assert_int_equal(twotri_map_chunks(map, 0, NULL, 0), 0);
    assert_non_null(strstr(notes_text(map, TWOTRI_NOTE_WARNING), "tileset \"Icons\": its tiles are not drawn"));
    twotri_map_destroy(map);
}

static void stacked_translucent_and_stray_tiles_land_exactly(void **state) {
    (void)state;
    twotri_map *map =
        load_text(project_with_tiles("{'px': [0, 0], 'src': [2, 0]}, {'px': [0, 0], 'src': [6, 0], 'a': 0.5},"
                                     "{'px': [3, 1], 'src': [4, 0]}, {'px': [-2, 0], 'src': [0, 2]}"));
    struct picture picture =
        picture_paint(map, &(twotri_view){.width = 8, .height = 4, .center_x = 2, .center_y = 2}, CLEAR);
    assert_pixel(&picture, 0, 0, CLEAR); // Past the level's edge.
    assert_int_equal(twotri_map_loose_tiles(map, 0, NULL, 0), 3);
    assert_near_pixel(1, &picture, 2, 0, (twotri_color){128, 0, 128, 255});
    assert_pixel(&picture, 5, 1, GREEN);
    assert_pixel(&picture, 6, 2, GREEN);
    assert_pixel(&picture, 4, 1, CLEAR);
    assert_pixel(&picture, 7, 1, CLEAR);
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

static void a_tile_larger_than_its_cell_hangs_from_its_top_left(void **state) {
    (void)state;
    const char *project = project_with_tiles("{'px': [1, 1], 'src': [2, 0]}");
    twotri_map *map = load_text(replaced(project, "\"__gridSize\": 2", "\"__gridSize\": 1"));
    struct picture picture = paint_canvas(map);
    assert_pixel(&picture, 1, 0, CLEAR);
    assert_pixel(&picture, 1, 1, RED);
    assert_pixel(&picture, 2, 2, RED);
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

static void a_flipped_tile_is_mirrored_about_its_cell(void **state) {
    (void)state;
    const char *project =
        project_with_tiles("{'px': [4, 2], 'src': [0, 0], 'f': 1}, {'px': [8, 2], 'src': [0, 0], 'f': 2}");
    twotri_map *map = load_text(replaced(project, "\"__gridSize\": 2", "\"__gridSize\": 1"));
    struct picture picture = paint_canvas(map);
    assert_pixel(&picture, 4, 2, RED);
    assert_pixel(&picture, 3, 3, WHITE);
    assert_pixel(&picture, 8, 2, RED);
    assert_pixel(&picture, 9, 1, WHITE);
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

static void a_layer_that_has_lost_its_tileset_is_empty_with_a_warning(void **state) {
    (void)state;
    const char *project = project_with_tiles("{'px': [0, 0], 'src': [0, 0]}");
    twotri_map *map = load_text(replaced(project, "DefUid\": 1", "DefUid\": null"));
    assert_string_equal(notes_text(map, TWOTRI_NOTE_WARNING),
                        "a.map: layer \"Art\": its tiles are not drawn: the project does not define its tileset\n");
    twotri_map_destroy(map);
    project = replaced(project, "tiles.png", "gone.png");
    assert_fails(try_text(project, NULL, &error), TWOTRI_ERROR_FILE, "cannot read gone.png");
    map = load_text(replaced(project, "\"__type", "\"visible\": false, \"__type"));
    assert_non_null(strstr(notes_text(map, TWOTRI_NOTE_WARNING), "cannot read gone.png"));
    twotri_map_destroy(map);
}

static void a_tile_outside_its_image_is_empty_with_a_warning(void **state) {
    (void)state;
    twotri_map *map = load_text(project_with_tiles("{'px': [0, 0], 'src': [80, 0]}"));
    assert_string_equal(notes_text(map, TWOTRI_NOTE_WARNING),
                        "a.map: layer \"Art\": 1 tile is not in its tileset's image, and drawn as empty\n");
    twotri_map_destroy(map);
}

/// Plain lists of tiles are parsed one item at a time, and the others with the rest of the file.
static void a_tile_with_any_unknown_key_is_the_same_tile(void **state) {
    (void)state;
    const char *tiles =
        "{'px': [2,\n 0], 'src': [2, 0], 'a': 5e-1, 'f': 1, 'new': @},\r\n\t{'px': [-3, 2], 'src': [0, 0]}";
    twotri_map *expected = load_text(project_with_tiles(replaced(tiles, "@", "0")));
    assert_int_equal(twotri_map_loose_tiles(expected, 0, NULL, 0), 2);
    const char *const values[] = {"null",
                                  "'word'",
                                  "'}, {'",
                                  "']'",
                                  "{'px': [9, 9]}",
                                  "[[1], []]",
                                  text("[%s1]", repeated("1 , ", 100)),
                                  text("[%s1]", repeated("1 , ", 1000))};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        assert_same_map(load_text(project_with_tiles(replaced(tiles, "@", values[i]))), expected);
    }
    twotri_map_destroy(expected);
}

static void a_broken_list_of_tiles_is_refused(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"@ @", "a.map: layer \"Art\": broken JSON: a comma is missing in gridTiles"},
        {"@,", "a.map: layer \"Art\": broken JSON: unexpected token near end of file"},
        {",@", "a.map: layer \"Art\": gridTiles must be a list of objects"},
        {"@,,@", "a.map: layer \"Art\": broken JSON: unexpected token near ','"},
        {"@, 7", "a.map: layer \"Art\": a tile's px is missing"},
        {"@, {'px': [0, 0}", "a.map:1: broken JSON: ']' expected near '}'"},
        {"@, {'px' [0, 0]}", "a.map: layer \"Art\": broken JSON: ':' expected"},
        {"@, {'px': [0 0]}", "a.map: layer \"Art\": broken JSON: ']' expected"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *tiles = replaced(cases[i][0], "@", "{'px': [0, 0], 'src': [0, 0]}");
        assert_fails(try_text(project_with_tiles(tiles), NULL, &error), TWOTRI_ERROR_FORMAT, cases[i][1]);
    }
}

static void tiles_take_no_more_memory_than_ten_times_their_text(void **state) {
    (void)state;
    const char *tile = "{'px': [0, 0], 'src': [0, 0], 'f': 0, 't': 0, 'd': [12, 345], 'a': 1}";
    const char *project = project_with_tiles(text("%s%s", repeated(text("%s,", tile), 9999), tile));
    twotri_load_options options = {.limits = {.memory_bytes = 10 * strlen(project), .overlap = 10000}};
    twotri_map *map = NULL;
    assert_succeeds(map = try_text(project, &options, &error));
    assert_int_equal(twotri_map_loose_tiles(map, 0, NULL, 0), 9999);
    twotri_map_destroy(map);
}

static void a_shifted_int_grid_may_have_more_or_fewer_cells_than_its_level(void **state) {
    (void)state;
    const char *project = json(
        "{'defaultGridSize': 2, 'defs': {'layers': [{'uid': 1, 'intGridValues': [{'value': 1, 'color': '#FF0000'}]}]},"
        "'levels': [{'pxWid': 4, 'pxHei': 3, 'layerInstances': [{'__type': 'IntGrid', 'layerDefUid': 1, '__gridSize': "
        "2,"
        "'__pxTotalOffsetX': -1, '__pxTotalOffsetY': 1, '__cWid': 3, '__cHei': 1, 'intGridCsv': [0, 0, 1]}]}]}");
    twotri_map *map = load_text(project);
    assert_int_equal(twotri_map_value(map, 0, 2, 0), 1);
    struct picture picture = paint_canvas(map);
    assert_int_equal(picture.width, 4);
    assert_pixel(&picture, 3, 1, RED);
    assert_pixel(&picture, 2, 1, CLEAR);
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

static void a_layer_of_an_unknown_type_gives_a_warning(void **state) {
    (void)state;
    twotri_map *map = load_text(replaced(project_with_tiles(""), "\"Tiles\"", "\"Decals\""));
    assert_string_equal(notes_text(map, TWOTRI_NOTE_WARNING),
                        "a.map: layer \"Art\": of a layer of type \"Decals\", only the tiles are drawn\n");
    twotri_map_destroy(map);
}

static void a_project_lists_its_levels_and_shares_its_tilesets(void **state) {
    (void)state;
    struct files files = {0};
    twotri_project *project = NULL;
    assert_succeeds(
        project = twotri_project_open("worlds.ldtk", &(twotri_load_options){.reader = files_reader(&files)}, &error));
    const twotri_level *field = twotri_project_level(project, 0);
    const twotri_level *cave = twotri_project_level(project, 2);
    assert_int_equal(field->neighbor_count, 1);
    assert_int_equal(field->neighbors[0].level, 1);
    assert_string_equal(field->neighbors[0].direction, "e");
    assert_string_equal(
        text("%s %s %s %g,%g %d", cave->name, cave->iid, cave->world, cave->rect.x, cave->rect.y, cave->depth),
        "Cave cave-id Under -8,16 -1");
    assert_null(twotri_project_level(project, 3));
    assert_fails(twotri_project_load_level(project, 3, &error), TWOTRI_ERROR_ARGUMENT, "there is no level 3");

    twotri_map *hill = NULL;
    twotri_map *world = NULL;
    assert_succeeds(hill = twotri_project_load_level(project, 1, &error));
    assert_succeeds(world = twotri_project_load_world(project, 1, &error));
    twotri_project_destroy(project);
    assert_ptr_equal(twotri_map_tileset(hill, 0, NULL), twotri_map_tileset(world, 1, NULL));
    assert_string_equal(notes_text(world, TWOTRI_NOTE_FILE), "worlds.ldtk\nworlds/Hill.ldtkl\ntiles.png\n");
    assert_same_map(load_level(fixture("worlds.ldtk").data, "Hill", true), world);
    twotri_map_destroy(hill);
    twotri_map_destroy(world);
}

static void neighbors_before_version_1_are_found_by_uid(void **state) {
    (void)state;
    struct files files = {0};
    files_add_text(&files, "old",
                   json("{'defs': {}, 'levels': [{'uid': 5, 'pxWid': 1, 'pxHei': 1}, {'uid': 6, "
                        "'pxWid': 1, 'pxHei': 1, '__neighbours': [{'levelUid': 5, 'dir': 'w'}]}]}"));
    twotri_project *project = NULL;
    assert_succeeds(project =
                        twotri_project_open("old", &(twotri_load_options){.reader = files_reader(&files)}, &error));
    assert_int_equal(twotri_project_level(project, 1)->neighbor_count, 1);
    assert_int_equal(twotri_project_level(project, 1)->neighbors[0].level, 0);
    twotri_project_destroy(project);
}

static void broken_projects_are_refused_with_the_cause(void **state) {
    (void)state;
    const char *good = fixture("worlds.ldtk").data;
    assert_fails(try_text(good, &(twotri_load_options){.level = "Moon"}, &error), TWOTRI_ERROR_ARGUMENT,
                 "a.map: there is no level \"Moon\"; the levels are Field, Hill, Cave");
    const char *const cases[][3] = {
        {"[7,", "[7, 7,", "layer \"Walls\": the data has too many cells"},
        {"[7,", "[7.5,", "layer \"Walls\": cell 1 of the data is \"7.5\""},
        {"\"pxWid\": 7", "\"pxWid\": 0", "level \"Field\": pxWid is 0"},
        {"\"__gridSize\": 4", "\"__gridSize\": 0", "level \"Field\": layer \"Walls\": __gridSize is 0"},
        {"[3, 1], \"src\"", "[3e20, 1], \"src\"", "layer \"Art\": a tile's px is missing or out of range"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_fails(try_text(replaced(good, cases[i][0], cases[i][1]), NULL, &error), TWOTRI_ERROR_FORMAT,
                     cases[i][2]);
    }
    const char *twice = replaced(good, "\"layerInstances\": [\n     {\"__identifier\": \"Actors\"",
                                 "\"externalRelPath\": \"worlds/Hill.ldtkl\", \"unused\": [{\"a\": 0");
    assert_fails(try_text(twice, &(twotri_load_options){.whole_world = true}, &error), TWOTRI_ERROR_FORMAT,
                 "level \"Hill\": worlds/Hill.ldtkl is already in use");
    assert_fails(try_files(NULL, "worlds/Hill.ldtkl", NULL, &error), TWOTRI_ERROR_FORMAT,
                 "open the project's .ldtk file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_gives_all_that_the_file_says),
        cmocka_unit_test(an_external_levels_file_fields_start_from_the_projects_folder),
        cmocka_unit_test(an_external_level_has_its_background_and_auto_tiles),
        cmocka_unit_test(a_repeating_background_fills_its_level_from_its_pivot),
        cmocka_unit_test(a_world_lays_its_levels_out_with_backgrounds_first),
        cmocka_unit_test(the_editors_icon_sheet_gives_a_warning_and_no_tiles),
        cmocka_unit_test(stacked_translucent_and_stray_tiles_land_exactly),
        cmocka_unit_test(a_tile_larger_than_its_cell_hangs_from_its_top_left),
        cmocka_unit_test(a_flipped_tile_is_mirrored_about_its_cell),
        cmocka_unit_test(a_layer_that_has_lost_its_tileset_is_empty_with_a_warning),
        cmocka_unit_test(a_tile_outside_its_image_is_empty_with_a_warning),
        cmocka_unit_test(a_tile_with_any_unknown_key_is_the_same_tile),
        cmocka_unit_test(a_broken_list_of_tiles_is_refused),
        cmocka_unit_test(tiles_take_no_more_memory_than_ten_times_their_text),
        cmocka_unit_test(a_shifted_int_grid_may_have_more_or_fewer_cells_than_its_level),
        cmocka_unit_test(a_layer_of_an_unknown_type_gives_a_warning),
        cmocka_unit_test(a_project_lists_its_levels_and_shares_its_tilesets),
        cmocka_unit_test(neighbors_before_version_1_are_found_by_uid),
        cmocka_unit_test(broken_projects_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
