// Files with a flaw, or of a rare kind, that Tiled opens all the same.
#include "helpers.h"

static void assert_loads_with(const char *content, const char *line, const char *warning) {
    twotri_map *map = load_text(content);
    assert_has_line(map_text(map), line);
    const char *warnings = notes_text(map, TWOTRI_NOTE_WARNING);
    if (*warning ? !strstr(warnings, warning) : *warnings != '\0') {
        fail_test("the warnings are `%s`, and should hold `%s`", warnings, warning);
    }
    twotri_map_destroy(map);
}

static void an_object_with_a_number_that_is_none_is_left_out(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"x='nan'>", "x is \"nan\", but must be a finite number; object 2 is left out"},
        {"gid='1' rotation='inf'>", "rotation is \"inf\""},
        {"width='1e300'>", "out of range; object 2 is left out"},
        {"><polyline points='nan,0 1,6'/>", "points must be pairs of numbers"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *objects =
            text("<objectgroup><object id='2' %s</object><object id='3'/></objectgroup>", cases[i][0]);
        assert_loads_with(tmx(1, 1, objects), "objects\nrectangle id=3", cases[i][1]);
        assert_loads_with(tmx(1, 1, replaced(SHEET, "</tileset>", text("<tile>%s</tile></tileset>", objects))),
                          "tile 0\nrectangle id=3", cases[i][1]);
    }
}

static void an_absent_file_is_an_error_only_where_it_would_be_shown(void **state) {
    (void)state;
    const char *const sets[] = {
        "<tileset firstgid='5' source='gone.tsx'/>",
        "<tileset firstgid='5' tilewidth='2' tileheight='2'><image source='gone.png'/></tileset>",
        "<tileset firstgid='5'><tile id='1'><image source='gone.png'/></tile></tileset>"};
    const char *const uses[] = {csv_layer("6"), "<objectgroup><object gid='6'/></objectgroup>",
                                "<imagelayer><image source='gone.jpg'/></imagelayer>",
                                "<objectgroup><object template='gone.tx'/></objectgroup>"};
    for (size_t i = 0; i < COUNT_OF(sets) * COUNT_OF(uses); i++) {
        const char *body = text(SHEET "%s%s<group visible='0'>%s</group>", sets[i % COUNT_OF(sets)], csv_layer("2"),
                                uses[i / COUNT_OF(sets)]);
        assert_loads_with(tmx(1, 1, body), "cells 0,0=2", "no such file; it is left out");
        assert_fails(try_text(tmx(1, 1, replaced(body, "visible='0'", "")), NULL, &error), TWOTRI_ERROR_FILE,
                     "cannot read gone.");
    }
    struct files files = {0};
    files_add_text(&files, "a.svg", "<svg/>");
    files_add_text(&files, "a.tx", "<template><tileset source='gone.tsx'/><object gid='1'/></template>");
    files_add_text(&files, "unused", tmx(1, 1, replaced(SHEET, "tiles.png", "a.svg")));
    files_add_text(&files, "used", tmx(1, 1, "<objectgroup><object template='a.tx'/></objectgroup>"));
    twotri_map_destroy(load_files(&files, "unused"));
    assert_fails(try_files(&files, "used", NULL, &error), TWOTRI_ERROR_FILE, "cannot read gone.tsx");
}

static void a_damaged_file_is_an_error_only_where_it_would_be_shown(void **state) {
    (void)state;
    struct files files = {0};
    files_add(&files, "cut.png", fixture("tiles.png").data, 60);
    files_add_text(&files, "cut.xml", "<tileset");
    const char *const cases[][2] = {
        {text("%s%s", replaced(SHEET, "tiles.png", "cut.png"), "<objectgroup><object gid='1'/></objectgroup>"),
         "cut.png: the PNG image ends too early"},
        {"<tileset source='cut.xml'/><objectgroup><object gid='1'/></objectgroup>", "cut.xml:1: broken XML"},
        {"<objectgroup><object template='cut.xml'/></objectgroup>", "cut.xml:1: broken XML"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        files_add_text(&files, "a", tmx(1, 1, cases[i][0]));
        assert_fails(try_files(&files, "a", NULL, &error), TWOTRI_ERROR_FORMAT, cases[i][1]);
        files_add_text(&files, "a", tmx(1, 1, replaced(cases[i][0], "<object ", "<object visible='0' ")));
        twotri_map *map = load_files(&files, "a");
        assert_non_null(strstr(notes_text(map, TWOTRI_NOTE_WARNING), cases[i][1]));
        twotri_map_destroy(map);
    }
}

static void a_negative_id_is_the_same_bits(void **state) {
    (void)state;
    const char *cells = "cells 0,0=80000001 1,0=c0000003";
    assert_loads_with(tmj(2, 1, "{'data': [-2147483647, -1073741821]}"), cells, "");
    assert_loads_with(tmx(2, 1, SHEET "<layer><data><tile gid='-2147483647'/><tile gid='-1073741821'/></data></layer>"),
                      cells, "");
    assert_loads_with(tmx(2, 1, text(SHEET "%s", csv_layer("-1,2"))), "cells 1,0=2", "1 tile is in no tileset");
    assert_loads_with(tmx(1, 1, SHEET "<objectgroup><object gid='-2147483647'/></objectgroup>"),
                      "rectangle tile=0x80000001", "");
}

static void loose_values_are_taken_as_tiled_takes_them(void **state) {
    (void)state;
    assert_loads_with(tmj(1, 1, "{'name': 7, 'class': 1.5, 'data': [1]}"), "tiles '7' class=1.5", "");
    assert_loads_with(tmx(1, 1, "<layer name='a'><data/></layer>"), "tiles 'a'", "");
    assert_loads_with(tmx(1, 1, csv_layer("")), "tiles 'ground'", "its data has no cells");
    assert_loads_with(replaced(tmx(1, 1, ""), "<map", "<map infinite='False'"), "orthogonal 1x1 of 2x2", "");
    assert_loads_with(tmx(1, 1, replaced(SHEET, "<image", "<tileoffset x='2.6' y='1'/><image")),
                      "tileset 'set' first=1 tiles=8 size=2,2 offset=0,1",
                      "x is not a whole number, and is taken as 0");
    assert_loads_with(replaced(tmj(1, 1, ""), "\"image\"", json("'tileoffset': {'x': 2.6, 'y': -1.5}, 'image'")),
                      "tileset 'set' first=1 tiles=8 size=2,2 offset=3,-1", "taken as 3");
}

static void an_isometric_tilesets_collision_shapes_lie_on_its_grid(void **state) {
    (void)state;
    const char *shapes = "<grid orientation='isometric' width='64' height='32'/><tile><objectgroup><object width='32' "
                         "height='32'/></objectgroup></tile></tileset>";
    twotri_map *map =
        load_text(text("<map orientation='isometric' width='1' height='1' tilewidth='64' tileheight='32'>%s%s</map>",
                       replaced(square_tileset(1, 64), "</tileset>", shapes), csv_layer("1")));
    twotri_point points[4];
    assert_int_equal(twotri_map_collision_outline(map, 0, (twotri_block){.tile = 1}, 0, points, 4), 4);
    const char *line = "";
    for (size_t i = 0; i < 4; i++) {
        line = text("%s %g,%g", line, points[i].x + 0.0, points[i].y + 0.0);
    }
    assert_string_equal(line, " 32,0 64,16 32,32 0,16");
    twotri_map_destroy(map);
}

static void a_map_may_be_the_image_of_a_tileset(void **state) {
    (void)state;
    twotri_map *map = load_files(NULL, "metatiles.tmx");
    struct picture picture = paint_canvas(map);
    assert_pixel(&picture, 0, 0, GREEN);
    assert_pixel(&picture, 0, 2, BLUE); // The inner map's background.
    assert_pixel(&picture, 2, 0, RED);
    assert_pixel(&picture, 2, 2, WHITE);
    assert_has_line(notes_text(map, TWOTRI_NOTE_FILE), "tiles.png");
    picture_destroy(&picture);
    twotri_map_destroy(map);
}

static void a_map_as_an_image_is_held_to_the_limits_and_the_root(void **state) {
    (void)state;
    assert_fails(try_text(tmx(1, 1, "<imagelayer><image source='a.map'/></imagelayer>"), NULL, &error),
                 TWOTRI_ERROR_FORMAT, "a.map: the map is an image in itself");
    struct files files = {0};
    files_add_text(&files, "mod/a", tmx(1, 1, replaced(SHEET, "tiles.png", "b")));
    files_add_text(&files, "mod/b", tmx(1, 1, replaced(SHEET, "tiles.png", "../tiles.png")));
    assert_fails(try_files(&files, "mod/a", &(twotri_load_options){.root = "mod"}, &error), TWOTRI_ERROR_FILE,
                 "tiles.png lies outside the root");
    files_add_text(&files, "mod/b", tmx(3000, 3000, ""));
    assert_fails(try_files(&files, "mod/a", NULL, &error), TWOTRI_ERROR_LIMIT, "mod/b: too much memory is needed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_object_with_a_number_that_is_none_is_left_out),
        cmocka_unit_test(an_absent_file_is_an_error_only_where_it_would_be_shown),
        cmocka_unit_test(a_damaged_file_is_an_error_only_where_it_would_be_shown),
        cmocka_unit_test(a_negative_id_is_the_same_bits),
        cmocka_unit_test(loose_values_are_taken_as_tiled_takes_them),
        cmocka_unit_test(an_isometric_tilesets_collision_shapes_lie_on_its_grid),
        cmocka_unit_test(a_map_may_be_the_image_of_a_tileset),
        cmocka_unit_test(a_map_as_an_image_is_held_to_the_limits_and_the_root),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
