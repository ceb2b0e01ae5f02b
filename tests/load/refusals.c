// Broken files: each error has its code, and one line with the file, the place and the cause.
#include "helpers.h"

static void assert_refused(const char *content, twotri_error_code code, const char *words) {
    assert_fails(try_text(content, NULL, &error), code, words);
}

static void assert_changes_are_refused(const char *good, const char *const cases[][3], size_t count) {
    twotri_map_destroy(load_text(good));
    for (size_t i = 0; i < count; i++) {
        assert_refused(replaced(good, cases[i][0], cases[i][1]), TWOTRI_ERROR_FORMAT, cases[i][2]);
    }
}

static void bad_values_in_xml_are_named_with_their_line(void **state) {
    (void)state;
    const char *const cases[][3] = {
        {"width='2' height", "width='0' height", "a.map:1: width is \"0\", but must be a whole number from 1 to"},
        {"height='1'", "height='-1'", "a.map:1: height is \"-1\""},
        {"height='1'", "height='99999999999999999999'", "a.map:1: height is \"99999999999999999999\""},
        {"height='1'", "", "a.map:1: height is missing"},
        {"'set' tilewidth='2'", "'set' tilewidth='0'", "a.map:2: tileset \"set\": tilewidth is \"0\""},
        {"'set'", "'set' spacing='-2'", "a.map:2: tileset \"set\": spacing is \"-2\""},
        {"firstgid='1'", "firstgid='0'", "a.map:2: firstgid is \"0\""},
        {"'ground'", "'ground' opacity='NaN'", "a.map:3: layer \"ground\": opacity is \"NaN\", but must be a finite"},
        {"'ground'", "'ground' offsetx='1e999'", "a.map:3: layer \"ground\": offsetx is \"1e999\""},
        {"'ground'", "'ground' offsetx='1,5'", "a.map:3: layer \"ground\": offsetx is \"1,5\""},
        {"'ground'", "'ground' offsetx='1e300'", "a.map:3: layer \"ground\": an offset must be within"},
        {"'ground'", "'ground' visible='maybe'", "visible is \"maybe\", but must be true or false"},
        {"1,2", "1,4294967296", "a.map:3: layer \"ground\": cell 2 of the data is \"4294967296\""},
        {"1,2", "1,-2147483649", "cell 2 of the data is \"-2147483649\", which is not a tile id"},
        {"1,2", "1,,2", "cell 2 of the data is \"\""},
        {"1,2", "1.5,2", "cell 1 of the data is \"1.5\""},
        {"1,2", "1", "too few cells: 1"},
        {"1,2", "<tile gid='1,2'/>", "a.map:3: gid is \"1,2\", which is not a tile id"},
        {"'csv'>1,2", "'base64'>AQAA*AAAAAAA", "layer \"ground\": the data is not valid base64"},
        {"</layer>", "</layr>", "a.map:3: broken XML: mismatched tag"},
    };
    assert_changes_are_refused(tmx(2, 1, text(SHEET "\n%s", csv_layer("1,2"))), cases, COUNT_OF(cases));
}

static void bad_values_in_json_are_named_with_their_layer_or_line(void **state) {
    (void)state;
    const char *const cases[][3] = {
        {"\"width\": 2", "\"width\": -2", "a.map: width is -2"},
        {"\"width\": 2", "\"width\": [2]", "a.map: width must be a whole number"},
        {"\"width\": 2", "\"width\": 99999999999999999999", "a.map: width must be a whole number"},
        {"\"width\": 2", "\"width\": 1e999", "a.map:1: broken JSON"},
        {"0.5", "NaN", "a.map:5: broken JSON"},
        {"0.5", "1e999", "a.map:5: broken JSON"},
        {"[1,", "[-1.5,", "a.map: layer \"ground\": cell 1 of the data is \"-1.5\", which is not a tile id"},
        {"[1,", "[null,", "a.map: layer \"ground\": cell 1 of the data is \"null\", which is not a tile id"},
        {"[1,", "[1.0, 1,", "layer \"ground\": the data has too many cells for its size of 2x1"},
        {"\"data\"", "\"date\"", "layer \"ground\": the data is missing"},
        {"\"layers\": [", "\"layers\": [7, ", "a.map: layers must be a list of objects"},
        {"\"tiles.png\"", "[]", "tileset \"set\": image must be text"},
    };
    assert_changes_are_refused(tmj(2, 1, "{'type': 'tilelayer', 'name': 'ground', 'data': [1,\n2\n], 'opacity': 0.5}"),
                               cases, COUNT_OF(cases));
}

static void a_file_that_is_no_map_says_what_it_is(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"", "a.map: the file is empty"},
        {"hello", "a.map: this is not a Tiled or LDtk file"},
        {"<html/>", "this is XML, but not a Tiled map or an LDtk project"},
        {"{}", "this is JSON, but not a Tiled map or an LDtk project"},
        {SHEET, "this is a Tiled tileset, not a map"},
        {"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i][0], TWOTRI_ERROR_FORMAT, cases[i][1]);
    }
    assert_refused(tmx(1, 1, "<tileset source='a.map'/>"), TWOTRI_ERROR_FORMAT,
                   "this should be a tileset, but is a \"map\"");
    assert_fails(twotri_map_load(NULL, NULL, &error), TWOTRI_ERROR_ARGUMENT, "no path");
}

static void what_twotri_does_not_know_is_unsupported(void **state) {
    (void)state;
    assert_refused(replaced(tmx(1, 1, ""), "orthogonal", "spherical"), TWOTRI_ERROR_UNSUPPORTED,
                   "unknown orientation \"spherical\"");
    assert_refused(tmx(1, 1, "<layer><data encoding='base64' compression='lz4'/></layer>"), TWOTRI_ERROR_UNSUPPORTED,
                   "unknown compression \"lz4\"");
}

static void a_missing_file_names_the_path_that_was_tried(void **state) {
    (void)state;
    struct files files = {0};
    files_add_text(&files, "maps/a.tmx", tmx(1, 1, text(SHEET "%s", csv_layer("1"))));
    assert_fails(try_files(&files, "maps/a.tmx", NULL, &error), TWOTRI_ERROR_FILE,
                 "maps/a.tmx:2: tileset \"set\": cannot read maps/tiles.png: no such file");
    assert_fails(try_files(&files, "b.tmx", NULL, &error), TWOTRI_ERROR_FILE,
                 "b.tmx: cannot read the file: no such file");
}

static void a_file_that_includes_itself_is_refused(void **state) {
    (void)state;
    struct files files = {0};
    files_add_text(&files, "a.tsx", "<tileset source='b.tsj'/>");
    files_add_text(&files, "b.tsj", json("{'source': 'x/../a.tsx'}"));
    files_add_text(&files, "a.tx", "<template><object template='a.tx'/></template>");
    files_add_text(&files, "c.tsx",
                   "<tileset><tile><objectgroup><object template='c.tx'/></objectgroup></tile></tileset>");
    files_add_text(&files, "c.tx", "<template><tileset source='c.tsx'/><object gid='1'/></template>");
    files_add_text(&files, "sets", tmx(1, 1, "<tileset source='a.tsx'/>"));
    files_add_text(&files, "templates", tmx(1, 1, "<objectgroup><object template='a.tx'/></objectgroup>"));
    files_add_text(&files, "both", tmx(1, 1, "<tileset source='c.tsx'/>"));
    assert_fails(try_files(&files, "sets", NULL, &error), TWOTRI_ERROR_FORMAT,
                 "b.tsj: the tileset a.tsx includes itself");
    assert_fails(try_files(&files, "templates", NULL, &error), TWOTRI_ERROR_FORMAT,
                 "the template a.tx includes itself");
    // A collision shape has no tile, so its template's tileset is never needed.
    twotri_map_destroy(load_files(&files, "both"));
}

static void no_entity_is_expanded_and_no_url_is_followed(void **state) {
    (void)state;
    const char *const declarations[] = {"<!ENTITY a 'ha'><!ENTITY b '&a;&a;&a;'>", "<!ENTITY b SYSTEM 'sheet.tsx'>",
                                        "<!ENTITY % b SYSTEM 'sheet.tsx'>%b;", "<!ATTLIST layer name CDATA 'x'>"};
    for (size_t i = 0; i < COUNT_OF(declarations); i++) {
        assert_refused(text("<!DOCTYPE map [%s]>%s", declarations[i], tmx(1, 1, "&b;")), TWOTRI_ERROR_UNSUPPORTED,
                       "a.map:1: the DOCTYPE declares an ");
    }
    const char *const places[] = {"https://example.invalid/t.png", "file:///t.png", "\\\\example.invalid\\t.png"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        assert_refused(tmx(1, 1, replaced(SHEET, "tiles.png", places[i])), TWOTRI_ERROR_FILE, "is never followed");
    }
}

static void a_root_confines_a_readers_paths(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"mod", "../tiles.png"}, {"mod/", "../mod2/t.png"}, {".", "../../t.png"}, {".", "/t.png"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct files files = {0};
        files_add_text(&files, "mod/a.tmx", tmx(1, 1, replaced(SHEET, "tiles.png", cases[i][1])));
        assert_fails(try_files(&files, "mod/a.tmx", &(twotri_load_options){.root = cases[i][0]}, &error),
                     TWOTRI_ERROR_FILE, ".png lies outside the root");
    }
    twotri_map *map = NULL;
    assert_succeeds(map = try_files(NULL, "everything.tmx", &(twotri_load_options){.root = "."}, &error));
    twotri_map_destroy(map);
}

static void names_from_a_file_cannot_break_the_line_or_crowd_out_the_cause(void **state) {
    (void)state;
    assert_refused(tmj(1, 1, "{'name': 'a\\n\\u001b[2J'}"), TWOTRI_ERROR_FORMAT,
                   "layer \"a\\x0a\\x1b[2J\": the data is missing");
    assert_refused(tmj(1, 1, text("{'name': '%s'}", repeated("\\t", 5000))), TWOTRI_ERROR_FORMAT,
                   "the data is missing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_values_in_xml_are_named_with_their_line),
        cmocka_unit_test(bad_values_in_json_are_named_with_their_layer_or_line),
        cmocka_unit_test(a_file_that_is_no_map_says_what_it_is),
        cmocka_unit_test(what_twotri_does_not_know_is_unsupported),
        cmocka_unit_test(a_missing_file_names_the_path_that_was_tried),
        cmocka_unit_test(a_file_that_includes_itself_is_refused),
        cmocka_unit_test(no_entity_is_expanded_and_no_url_is_followed),
        cmocka_unit_test(a_root_confines_a_readers_paths),
        cmocka_unit_test(names_from_a_file_cannot_break_the_line_or_crowd_out_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
